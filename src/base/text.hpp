// Text helpers that ignore the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "realmgen/point.hpp"

namespace realmgen {

inline void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, Point at);

template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
void append(std::string& text, Number number) {
    static_assert(sizeof(Number) > 1, "pass a character as a string, and a byte as an int");
    text += std::to_string(number);
}

/// Joins strings, whole numbers and points.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

/// "a, b or c".
std::string list_alternatives(std::span<const std::string_view> words);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);
bool is_utf8(std::string_view text);

/// Decimal digits and nothing else, below 2^64.
std::optional<std::uint64_t> parse_digits(std::string_view text);

/// The candidate that takes the fewest edits to reach from `word`; the first of equals.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace realmgen
