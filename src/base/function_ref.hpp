// A parameter that is called, and not kept. Unlike std::function it never allocates, and is quick to compile.
#pragma once

#include <type_traits>

namespace realmgen {

template <class Signature>
class FunctionRef;

/// It only refers to the callable, as a string_view does to its text. So keep a lambda in a variable of its own type.
template <class Returned, class... Arguments>
class FunctionRef<Returned(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable, std::enable_if_t<!std::is_same_v<Callable, FunctionRef>, int> = 0>
    FunctionRef(const Callable& callable) : target_{.object = &callable}, call_(call_object<Callable>) {}
    FunctionRef(Returned (&function)(Arguments...)) : target_{.function = &function}, call_(call_function) {}

    explicit operator bool() const { return call_ != nullptr; }

    Returned operator()(Arguments... arguments) const { return call_(target_, static_cast<Arguments&&>(arguments)...); }

private:
    union Target {
        const void* object;
        Returned (*function)(Arguments...);
    };

    template <class Callable>
    static Returned call_object(Target target, Arguments... arguments) {
        const Callable& callable = *static_cast<const Callable*>(target.object);
        return static_cast<Returned>(callable(static_cast<Arguments&&>(arguments)...));
    }

    static Returned call_function(Target target, Arguments... arguments) {
        return target.function(static_cast<Arguments&&>(arguments)...);
    }

    Target target_{};
    Returned (*call_)(Target target, Arguments... arguments) = nullptr;
};

}  // namespace realmgen
