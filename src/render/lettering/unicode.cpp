#include "render/lettering/unicode.hpp"

#include <array>
#include <bit>

#include "base/text.hpp"

namespace realmgen {
namespace {

constexpr char32_t not_a_character = 0xFFFF;

/// Every `step`th character from `first` to `last` is a small letter, whose capital is `shift` before it.
struct CaseRun {
    char32_t first;
    char32_t last;
    int step;
    int shift;
};

constexpr auto case_runs = std::to_array<CaseRun>({
    {U'a', U'z', 1, 32},  {U'à', U'ö', 1, 32}, {U'ø', U'þ', 1, 32}, {U'ÿ', U'ÿ', 1, -121}, {U'ā', U'į', 2, 1},
    {U'ı', U'ı', 1, 232}, {U'ĳ', U'ķ', 2, 1},  {U'ĺ', U'ň', 2, 1},  {U'ŋ', U'ŷ', 2, 1},    {U'ź', U'ž', 2, 1},
    {U'ơ', U'ơ', 1, 1},   {U'ư', U'ư', 1, 1},  {U'ǎ', U'ǜ', 2, 1},  {U'ǟ', U'ǯ', 2, 1},    {U'ǹ', U'ȟ', 2, 1},
    {U'ά', U'ά', 1, 38},  {U'έ', U'ί', 1, 37}, {U'α', U'ρ', 1, 32}, {U'ς', U'ς', 1, 31},   {U'σ', U'ϋ', 1, 32},
    {U'ό', U'ό', 1, 64},  {U'ύ', U'ώ', 1, 63}, {U'а', U'я', 1, 32}, {U'ѐ', U'џ', 1, 80},   {U'ҋ', U'ҿ', 2, 1},
    {U'ḁ', U'ẕ', 2, 1},   {U'ạ', U'ỿ', 2, 1},
});

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const int ones = std::countl_one(lead);
    const std::string_view bytes = text.substr(0, ones == 0 ? 1 : ones);
    if (ones > 0 && !is_utf8(bytes)) {
        text.remove_prefix(1);
        return not_a_character;
    }
    text.remove_prefix(bytes.size());
    char32_t character = lead & (0x7FU >> ones);
    for (const char byte : bytes.substr(1)) character = character << 6 | (byte & 0x3F);
    return character;
}

void append_character(std::string& text, char32_t character) {
    const int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text += static_cast<char>(tail == 0 ? character : 0xFF80U >> tail | character >> 6 * tail);
    for (int k = tail - 1; k >= 0; --k) text += static_cast<char>(0x80 | (character >> 6 * k & 0x3F));
}

char32_t capital_of(char32_t character) {
    for (const CaseRun& run : case_runs) {
        if (character >= run.first && character <= run.last && (character - run.first) % run.step == 0)
            return character - run.shift;
    }
    return character;
}

}  // namespace realmgen
