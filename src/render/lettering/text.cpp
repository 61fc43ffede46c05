#include "render/lettering/text.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

constexpr float phases = 3;           // Level letters start on thirds of a pixel, so that few masks serve them all.
constexpr float most_darkening = 85;  // In percent, up to small_type. There is none at twice that size.
constexpr float small_type = 20;
constexpr float most_kerning = 0.05F;  // Before an ellipsis, in ems.
constexpr std::size_t most_stamps = 4096;
constexpr std::string_view ellipsis = "\u2026";

struct Stamp {
    Mask ink;
    Mask halo;
};

/// Each thread keeps its own, so pictures can be drawn side by side.
struct Cache {
    std::map<std::pair<Face, char32_t>, Glyph> glyphs;
    std::map<std::tuple<Face, int, Face, int>, float> kernings;
    std::map<std::tuple<Face, int, float, float, float, float>, Stamp> stamps;
};

Cache& cache() {
    thread_local Cache kept;
    return kept;
}

template <class Map, class Make>
const typename Map::mapped_type& remembered(Map& map, const typename Map::key_type& key, Make make) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : map.emplace(key, make()).first->second;
}

/// Grows a mask by `radius` pixels, with a smooth edge.
Mask widened(const Mask& mask, float radius) {
    if (radius <= 0 || mask.coverage.empty()) return {};
    const int reach = static_cast<int>(std::ceil(radius));
    const Extent from = mask.box.size;
    const Extent size{from.width + 2 * reach, from.height + 2 * reach};
    Mask wide{{mask.box.corner - Point{reach, reach}, size}, std::vector<std::uint8_t>(size.area())};
    // Rows are laid out at the wider pitch, so that each shift is one long loop.
    std::vector<std::uint8_t> source(size.index({from.width, from.height - 1}));
    for_each_point(from, [&](Point at) { source[size.index(at)] = mask.coverage[from.index(at)]; });
    for_each_point({2 * reach + 1, 2 * reach + 1}, [&](Point shift) {
        const float distance = std::sqrt(static_cast<float>(distance_squared(shift, {reach, reach})));
        // Moving a soft edge by part of a pixel is the same as fading the copy that is moved by a whole one.
        const auto fade = static_cast<std::uint8_t>(255 * std::clamp(distance - radius, 0.0F, 1.0F));
        if (fade == 255) return;
        std::uint8_t* target = &wide.coverage[size.index(shift)];
        std::transform(source.begin(), source.end(), target, target, [fade](std::uint8_t ink, std::uint8_t old) {
            return std::max<std::uint8_t>(old, ink - std::min(ink, fade));
        });
    });
    return wide;
}

Stamp make_stamp(const Glyph& glyph, Vec2 origin, Vec2 direction, const TextStyle& style) {
    Stamp stamp{rasterize(glyph, origin, direction * style.size), {}};
    // Garamond's hairlines are thinner than a pixel, and would fade away unless part-covered pixels were darkened.
    const auto darken = static_cast<int>(most_darkening * std::clamp(2 - style.size / small_type, 0.0F, 1.0F));
    for (std::uint8_t& value : stamp.ink.coverage)
        value = static_cast<std::uint8_t>(value + value * (255 - value) * darken / (255 * 100));
    stamp.halo = widened(stamp.ink, style.halo);
    if (style.weight > 0) stamp.ink = widened(stamp.ink, style.weight);
    return stamp;
}

void cover(Brush& brush, const Mask& mask, Point offset) {
    const std::uint8_t* next = mask.coverage.data();
    for_each_point(mask.box.size, [&](Point at) {
        if (const int value = *next++; value > 0) brush.cover(at + mask.box.corner + offset, value);
    });
}

}  // namespace

TextLine set_text(std::string_view text, const TextStyle& style) {
    TextLine line;
    for (char32_t character : characters_of(composed(text))) {
        if (is_control(character)) character = U' ';
        const Glyph glyph =
            remembered(cache().glyphs, {style.face, character}, [&] { return find_glyph(style.face, character); });
        // A combining accent has no advance, and stays on its letter.
        if (!line.letters.empty() && glyph.advance > 0) {
            const Glyph& last = line.letters.back().glyph;
            const float kern = remembered(cache().kernings, {last.face, last.index, glyph.face, glyph.index},
                                          [&] { return kerning(last, glyph); });
            // Wide spacing hides the gaps that kerning mends, so it takes less.
            line.width += (kern * std::max(1 - 2 * style.spacing, 0.0F) + style.spacing) * style.size;
        }
        line.letters.push_back({glyph, {line.width, 0}});
        line.width += glyph.advance * style.size;
    }
    return line;
}

float measure_text(std::string_view text, const TextStyle& style) { return set_text(text, style).width; }

std::string shorten_text(std::string_view text, const TextStyle& style, float width) {
    const TextLine line = set_text(text, style);
    if (line.width <= width) return std::string(text);
    const float room = width - measure_text(ellipsis, style) - (style.spacing + most_kerning) * style.size;
    const auto is_cut = [&](const Letter& letter) {
        return letter.origin.x + letter.glyph.advance * style.size > room;
    };
    const auto kept = std::find_if(line.letters.begin(), line.letters.end(), is_cut) - line.letters.begin();
    return room < 0 ? std::string() : text_of(characters_of(composed(text)).substr(0, kept)).append(ellipsis);
}

Rect bounds_of(const Letter& letter, const TextStyle& style) {
    // The extra pixel is for the soft edge, and for the snap of level letters to the grid.
    return turned_bounds(letter.glyph.ink, letter.direction * style.size)
        .moved(letter.origin)
        .grown(std::max(style.halo, style.weight) + 1);
}

void draw_letters(Brush& brush, std::span<const Letter> letters, const TextStyle& style) {
    auto& stamps = cache().stamps;
    if (stamps.size() > most_stamps) stamps.clear();
    std::vector<Stamp> turned_stamps;
    turned_stamps.reserve(letters.size());
    std::vector<std::pair<const Stamp*, Point>> placed;
    for (const Letter& letter : letters) {
        const Glyph& glyph = letter.glyph;
        if (letter.direction.x < 1) {
            turned_stamps.push_back(make_stamp(glyph, letter.origin, letter.direction, style));
            placed.emplace_back(&turned_stamps.back(), Point{});
            continue;
        }
        const float step = std::round(letter.origin.x * phases);
        const float column = std::floor(step / phases);
        const float phase = (step - column * phases) / phases;
        const Stamp& stamp =
            remembered(stamps, {glyph.face, glyph.index, style.size, style.halo, style.weight, phase}, [&] {
                return make_stamp(glyph, {phase, 0}, {1, 0}, style);
            });
        placed.emplace_back(&stamp, Point{static_cast<int>(column), static_cast<int>(std::lround(letter.origin.y))});
    }
    for (const auto& [stamp, offset] : placed) cover(brush, stamp->halo, offset);
    brush.paint(style.halo_color);
    for (const auto& [stamp, offset] : placed) cover(brush, stamp->ink, offset);
    brush.paint(style.color);
}

void draw_text(Brush& brush, std::string_view text, Vec2 baseline_start, const TextStyle& style) {
    TextLine line = set_text(text, style);
    for (Letter& letter : line.letters) letter.origin = letter.origin + baseline_start;
    draw_letters(brush, line.letters, style);
}

}  // namespace realmgen
