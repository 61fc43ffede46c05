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
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) {
              return static_cast<Returned>(
                  (*static_cast<const Callable*>(target))(static_cast<Arguments&&>(arguments)...));
          }) {}

    explicit operator bool() const { return call_ != nullptr; }

    Returned operator()(Arguments... arguments) const {
        return call_(callable_, static_cast<Arguments&&>(arguments)...);
    }

private:
    const void* callable_ = nullptr;
    Returned (*call_)(const void* target, Arguments... arguments) = nullptr;
};

}  // namespace realmgen
