// Values from C to C++. Each take() checks one, and returns false if it has refused the call.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "capi/call.hpp"
#include "world/fields.hpp"

namespace realmgen::capi {

template <class T>
bool take(Call& call, std::conditional_t<std::is_enum_v<T>, std::int32_t, T> from, std::string_view name,
          T& to) requires std::is_arithmetic_v<T> || std::is_enum_v<T> {
    to = static_cast<T>(from);
    if constexpr (std::is_enum_v<T>) return call.between(from, 0, count_of(value_names(T{})) - 1, name);
    return true;
}

inline bool take(Call& call, std::int32_t from, std::string_view name, bool& to) {
    to = from == 1;
    return call.between(from, 0, 1, name);
}

inline bool take(Call& call, std::int32_t from, std::string_view name, Color& to) {
    const auto channel = [from](int shift) { return static_cast<std::uint8_t>(from >> shift); };
    to = {channel(16), channel(8), channel(0)};
    return call.between(from, 0, 0xffffff, name);
}

/// Null leaves the default.
template <class Text>
bool take(Call& call, const char* from, std::string_view name, Text& to) {
    if (from != nullptr) to = from;
    return is_utf8(to) || call.refuse(bad_input(name, " is not UTF-8 text"));
}

/// Null leaves the default.
template <class From, class T>
bool take(Call& call, const From* from, std::string_view name, T& to) {
    if (from == nullptr) return true;
    if constexpr (is_optional<T>) {
        return take(call, *from, name, to.emplace());
    } else {
        return take(call, *from, name, to);
    }
}

template <class From, class T>
bool take(Call& call, From from, std::string_view name, std::optional<T>& to) requires std::is_arithmetic_v<From> {
    return from == REALMGEN_NONE || take(call, from, name, to.emplace());
}

inline bool take(Call& /*call*/, realmgen_point from, std::string_view /*name*/, std::optional<Point>& to) {
    if (from.x != REALMGEN_NONE || from.y != REALMGEN_NONE) to = Point{from.x, from.y};
    return true;
}

template <class T>
bool take(Call& call, const void* first, std::size_t count, std::string_view name, std::span<const T>& to) {
    if (!call.array(first, count, name)) return false;
    to = {static_cast<const T*>(first), count};
    return true;
}

template <class T>
bool take(Call& call, const void* first, std::size_t count, std::string_view name, std::optional<T>& to) {
    return (first == nullptr && count == 0) || take(call, first, count, name, to.emplace());
}

template <class From, class T>
bool take(Call& call, const From* first, std::size_t count, std::string_view name, std::vector<T>& to) {
    bool sound = call.array(first, count, name);
    for (std::size_t at = 0; sound && at < count; ++at) sound = take(call, first[at], name, to.emplace_back());
    return sound;
}

inline bool take(Call& call, const char* const* keys, const char* const* values, std::int32_t count,
                 std::string_view /*name*/, std::map<std::string, std::string>& to) {
    bool sound = call.between(count, 0, INT32_MAX, "count") && call.array(keys, count, "keys") &&
                 call.array(values, count, "values");
    for (int at = 0; sound && at < count; ++at) {
        std::string key;
        sound = call.has(keys[at], "a key") && call.has(values[at], "a value") && take(call, keys[at], "a key", key) &&
                take(call, values[at], "a value", to[lower_case(trim(key))]);
    }
    return sound;
}

}  // namespace realmgen::capi
