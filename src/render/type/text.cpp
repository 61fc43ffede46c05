#include "render/type/text.hpp"

#include <algorithm>
#include <map>

#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

constexpr std::string_view ellipsis = "\u2026";

/// A layout tries each name at several sizes. Each thread keeps its own, so pictures can be drawn side by side.
const std::vector<ShapedGlyph>& shaped(std::string_view text, const TextStyle& style) {
    constexpr std::size_t most_lines = 4096;
    thread_local std::map<std::pair<std::vector<std::uint64_t>, std::string>, std::vector<ShapedGlyph>> lines;
    if (lines.size() > most_lines) lines.clear();
    const std::vector<const Typeface*> offered = typefaces_of(style.fonts, style.face);
    std::pair key{std::vector<std::uint64_t>(), std::string(text)};
    for (const Typeface* typeface : offered) key.first.push_back(serial_of(*typeface));
    if (const auto found = lines.find(key); found != lines.end()) return found->second;
    std::u32string characters = characters_of(composed(text));
    std::replace_if(characters.begin(), characters.end(), is_control, U' ');
    return lines.emplace(std::move(key), shape_line(characters, choose_typefaces(characters, offered))).first->second;
}

}  // namespace

void Inscription::move(Vec2 by) {
    for (Letter& letter : letters) letter.origin = letter.origin + by;
    for (TypedLine& line : lines) line.middle = line.middle + by;
}

TextLine set_text(std::string_view text, const TextStyle& style) {
    const std::vector<ShapedGlyph>& glyphs = shaped(text, style);
    TextLine line;
    // A mark has no advance. In a script that runs leftward it comes before its letter.
    for (std::size_t k = 1; k < glyphs.size(); ++k) {
        line.is_joined |= !glyphs[k].may_space && glyphs[k].glyph.advance > 0 && glyphs[k - 1].glyph.advance > 0;
    }
    for (const auto& [glyph, offset, may_space] : glyphs) {
        if (may_space && !line.is_joined && !line.letters.empty()) line.width += style.spacing * style.size;
        line.letters.push_back({glyph, Vec2{line.width, 0} + offset * style.size});
        line.width += glyph.advance * style.size;
    }
    return line;
}

float measure_text(std::string_view text, const TextStyle& style) { return set_text(text, style).width; }

std::string shorten_text(std::string_view text, const TextStyle& style, float width) {
    if (measure_text(text, style) <= width) return std::string(text);
    const std::u32string characters = characters_of(composed(text));
    const auto cut_to = [&](int kept) { return text_of(characters.substr(0, kept)).append(ellipsis); };
    int fits = -1;
    for (int too_many = count_of(characters); too_many - fits > 1;) {
        const int middle = (fits + too_many) / 2;
        (measure_text(cut_to(middle), style) <= width ? fits : too_many) = middle;
    }
    return fits < 0 ? std::string() : cut_to(fits);
}

Inscription inscribe(std::string_view text, const TextStyle& style, Vec2 at, float align) {
    TextLine line = set_text(text, style);
    Inscription inscription{
        style, std::move(line.letters), {{std::string(text), {line.width / 2, 0}, {1, 0}, line.is_joined}}};
    inscription.move(at - Vec2{line.width * align, 0});
    return inscription;
}

Rect bounds_of(const Letter& letter, const TextStyle& style) {
    // The extra pixel is for the soft edge, and for the snap of level letters to the grid.
    return turned_bounds(letter.glyph.ink, letter.direction * style.size)
        .moved(letter.origin)
        .grown(std::max(style.halo, style.weight) + 1);
}

}  // namespace realmgen
