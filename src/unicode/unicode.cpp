#include "unicode/unicode.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <array>
#include <iterator>

#include "base/lists.hpp"

namespace realmgen {
namespace {

constexpr char32_t not_a_character = 0xFFFF;
constexpr char32_t replacement_character = 0xFFFD;

/// Unicode's White_Space, and three characters of no width that come along when text is pasted.
constexpr auto spaces = std::to_array<std::string_view>(
    {" ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\xC2\x85", "\u00A0", "\u1680", "\u2000",
     "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",   "\u2008", "\u2009", "\u200A",
     "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\u200B", "\u2060",   "\uFEFF"});

constexpr bool is_ascii(char byte) { return (byte & 0x80) == 0; }
constexpr bool is_visible_ascii(char byte) { return is_ascii(byte) && byte > ' '; }

}  // namespace

std::string_view trim_spaces(std::string_view text) {
    for (std::size_t before = 0; before != text.size() && !text.empty();) {
        if (is_visible_ascii(text.front()) && is_visible_ascii(text.back())) break;
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string name_key(std::string_view name) {
    std::string key(trim_spaces(name));
    if (!all_of(key, is_ascii)) return in_capitals(key);
    // An order is compared with every name of a world, and nearly all of those are plain.
    for (char& letter : key) letter = static_cast<char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    return key;
}

std::string sort_key(std::string_view name) {
    std::u32string letters = characters_of(decomposed(name_key(name)));
    std::erase_if(letters, [](char32_t letter) { return letter >= 0x300 && letter < 0x370; });
    return text_of(letters);
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto stray = utf8::find_invalid(text.begin(), text.end());
        utf8::unchecked::utf8to32(text.begin(), stray, std::back_inserter(characters));
        if (stray == text.end()) break;
        characters += not_a_character;
        text.remove_prefix(stray - text.begin() + 1);
    }
    return characters;
}

std::string text_of(std::u32string_view characters) {
    std::string text;
    utf8::unchecked::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char32_t character : characters_of(text)) {
        if (is_control(character)) {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
        } else {
            utf8::unchecked::append(character == not_a_character ? replacement_character : character,
                                    std::back_inserter(shown));
        }
    }
    return shown;
}

}  // namespace realmgen
