#include "render/type/letter_masks.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

namespace realmgen {
namespace {

constexpr float phases = 3;           // Level letters start on thirds of a pixel, so that few masks serve them all.
constexpr float most_darkening = 85;  // In percent, up to small_type. There is none at twice that size.
constexpr float small_type = 20;
constexpr std::size_t most_stamps = 4096;

struct Stamp {
    Mask ink;
    Mask halo;
};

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

}  // namespace

void paint_letters(const Inscription& inscription, const Rect& sight, Stencil& stencil, Image& image) {
    thread_local std::map<std::tuple<std::uint64_t, int, float, float, float, float>, Stamp> stamps;
    if (stamps.size() > most_stamps) stamps.clear();
    const TextStyle& style = inscription.style;
    std::deque<Stamp> turned_stamps;
    std::vector<std::pair<const Stamp*, Point>> placed;
    for (const Letter& letter : inscription.letters) {
        if (!bounds_of(letter, style).overlaps(sight)) continue;
        const Glyph& glyph = letter.glyph;
        if (letter.direction.x < 1) {
            placed.emplace_back(&turned_stamps.emplace_back(make_stamp(glyph, letter.origin, letter.direction, style)),
                                Point{});
            continue;
        }
        const float step = std::round(letter.origin.x * phases);
        const float column = std::floor(step / phases);
        const float phase = (step - column * phases) / phases;
        const std::tuple key{serial_of(*glyph.typeface), glyph.index, style.size, style.halo, style.weight, phase};
        auto stamp = stamps.find(key);
        if (stamp == stamps.end()) stamp = stamps.emplace(key, make_stamp(glyph, {phase, 0}, {1, 0}, style)).first;
        placed.emplace_back(&stamp->second,
                            Point{static_cast<int>(column), static_cast<int>(std::lround(letter.origin.y))});
    }
    for (const auto& [stamp, offset] : placed) stencil.cover(stamp->halo, offset);
    stencil.paint(image, style.halo_color, nullptr);
    for (const auto& [stamp, offset] : placed) stencil.cover(stamp->ink, offset);
    stencil.paint(image, style.color, nullptr);
}

}  // namespace realmgen
