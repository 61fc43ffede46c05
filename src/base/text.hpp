// Text helpers that ignore the locale.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "realmgen/point.hpp"

namespace realmgen {

/// One argument of concat(). Nearly every file builds messages, so the work is kept out of line, where it is compiled
/// once.
class TextPart {
public:
    TextPart(std::string_view text) : characters(text) {}
    TextPart(const std::string& text) : characters(text) {}
    TextPart(const char* text) : characters(text) {}
    TextPart(Point at) : kind_(Kind::point), place(at) {}

    template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
    TextPart(Number number)
        : kind_(std::is_signed_v<Number> ? Kind::signed_number : Kind::unsigned_number),
          bits(static_cast<std::uint64_t>(number)) {
        static_assert(sizeof(Number) > 1, "pass a character as a string, and a byte as an int");
    }

    void append_to(std::string& text) const;

private:
    enum class Kind : std::uint8_t { text, signed_number, unsigned_number, point };

    Kind kind_ = Kind::text;
    union {
        std::string_view characters;
        std::uint64_t bits;
        Point place;
    };
};

std::string join_parts(std::initializer_list<TextPart> parts);

/// Any other type needs a function append(text, value).
template <class Part>
decltype(auto) as_text(const Part& part) {
    if constexpr (std::is_constructible_v<TextPart, const Part&>) {
        return part;
    } else {
        std::string text;
        append(text, part);
        return text;
    }
}

/// Joins strings, whole numbers and points.
template <class... Parts>
std::string concat(const Parts&... parts) {
    return join_parts({TextPart(as_text(parts))...});
}

/// "1 castle", "2 castles".
std::string counted(std::int64_t count, std::string_view noun);
/// "a, b or c".
std::string list_alternatives(std::span<const std::string_view> words);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);
bool is_utf8(std::string_view text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
/// Every byte of a character that is not ASCII counts as part of a word.
constexpr bool is_in_word(char byte) { return (byte & 0x80) != 0 || is_digit(byte) || is_ascii_letter(byte); }

/// Decimal digits and nothing else, below 2^64.
std::optional<std::uint64_t> parse_digits(std::string_view text);

/// The candidate that takes the fewest edits to reach from `word`; the first of equals.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace realmgen
