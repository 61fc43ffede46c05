// As much of Unicode as labels need, with no locale.
#pragma once

#include <string>
#include <string_view>

namespace realmgen {

/// Removes the first character of UTF-8 `text`, which is not empty. A stray byte gives U+FFFF, which no font has.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

constexpr bool is_control(char32_t character) { return character < 0x20 || (character >= 0x7F && character < 0xA0); }
/// Knows Latin, Greek and Cyrillic letters, and returns others as they are.
char32_t capital_of(char32_t character);

}  // namespace realmgen
