// One call from C: the checks on its arguments, and the report of its first mistake.
#pragma once

#include <cstring>
#include <string_view>
#include <type_traits>

#include "base/errors.hpp"

// A host that hides symbols by default must still get a shared library that has some.
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#include "realmgen/realmgen.h"
#pragma GCC visibility pop
#else
#include "realmgen/realmgen.h"
#endif

namespace realmgen::capi {

/// Each check returns true if it passes. Otherwise the caller returns status().
class Call {
public:
    explicit Call(realmgen_error* error);

    realmgen_status status() const { return status_; }
    /// Always false.
    bool refuse(const Error& error);

    template <class Outcome>
    bool succeeded(const Outcome& outcome) {
        return outcome || refuse(outcome.error());
    }

    bool has(const void* pointer, std::string_view name);
    /// Check this first, since it clears a pointer that the caller will be given.
    template <class T>
    bool gives(T* out) {
        return may_give(out) && has(out, "the pointer for the result");
    }

    /// For a result that the caller need not take.
    template <class T>
    static bool may_give(T* out) {
        if constexpr (std::is_pointer_v<T>) {
            if (out != nullptr) *out = nullptr;
        }
        return true;
    }

    bool between(std::int64_t value, std::int64_t least, std::int64_t most, std::string_view name);
    /// An empty array may be null.
    bool array(const void* first, std::size_t count, std::string_view name);

    /// A form from an older header is shorter.
    template <class Form>
    bool form(const Form* form, std::string_view name) {
        return has(form, name) && sized(form->struct_size, sizeof(Form), name);
    }

    /// The fields that `given` lacks keep the values that `whole` has.
    template <class Form>
    bool copy_form(const Form& given, Form& whole, std::string_view name) {
        if (!form(&given, name)) return false;
        std::memcpy(&whole, &given, given.struct_size);
        return true;
    }

    realmgen_status refuse_without_io();

private:
    bool sized(std::size_t size, std::size_t known, std::string_view name);

    realmgen_error* error_;
    realmgen_status status_ = REALMGEN_OK;
};

}  // namespace realmgen::capi
