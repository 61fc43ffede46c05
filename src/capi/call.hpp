// One call from C: the checks on its arguments, and the report of its first mistake.
#pragma once

#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "realmgen/world.hpp"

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
    /// Check this first, since it clears what the caller will be given.
    template <class T>
    bool gives(T** out) {
        if (out != nullptr) *out = nullptr;
        return has(out, "the pointer for the result");
    }
    bool gives_value(const void* out) { return has(out, "the pointer for the result"); }

    bool text(const char* text, std::string_view name);
    bool text_or_null(const char* text, std::string_view name);
    bool between(std::int64_t value, std::int64_t least, std::int64_t most, std::string_view name);
    bool index(std::int32_t index, std::size_t count, std::string_view kind);
    /// An empty array may be null.
    bool array(const void* first, std::size_t count, std::string_view name);
    bool on_map(const World& world, Point at);

    /// When a form grows, its earlier sizes must be accepted here too.
    template <class Form>
    bool form(const Form* form, std::string_view name) {
        static_assert(std::has_unique_object_representations_v<Form>, "a new field could hide in the padding");
        return has(form, name) && sized(form->struct_size, sizeof(Form), name);
    }

    template <class Record>
    realmgen_status lend(const std::vector<Record>& table, std::int32_t at, std::string_view kind, const Record** out) {
        if (gives(out) && index(at, table.size(), kind)) *out = &table[at];
        return status_;
    }

    /// Gives a new handle that holds the result's value.
    template <class Value, class Handle>
    realmgen_status hand_over(Result<Value> result, Handle** out) {
        if (succeeded(result)) *out = new Handle(*std::move(result));
        return status_;
    }

private:
    bool sized(std::size_t size, std::size_t known, std::string_view name);

    realmgen_error* error_;
    realmgen_status status_ = REALMGEN_OK;
};

}  // namespace realmgen::capi
