#include "art/tiles/tile_canvas.hpp"

#include <cmath>

#include "base/hash.hpp"

namespace realmgen {
namespace {

Rgba letter_color(char letter, Rgba livery) {
    using namespace palette;
    constexpr int livery_contrast = 72;
    if (letter >= 'a' && letter <= 'e') return stone[letter - 'a'];
    if (letter >= 'f' && letter <= 'j') return wood[letter - 'f'];
    if (letter >= 'k' && letter <= 'o') return oak[letter - 'k'];
    if (letter >= 'p' && letter <= 't') return straw[letter - 'p'];
    if (letter >= 'v' && letter <= 'z') return rock[letter - 'v'];
    if (letter >= 'A' && letter <= 'E') return snow[letter - 'A'];
    if (letter >= 'F' && letter <= 'J') return marsh[letter - 'F'];
    switch (letter) {
        case '1': return mix(livery, ink, livery_contrast);
        case '2': return livery;
        case '3': return mix(livery, white, livery_contrast);
        case '#': return ink;
        case '_': return shadow;
        case '*': return gold;
        case '@': return poppy;
        case '~': return water[4];
        case '=': return lagoon;
        case '-': return faded(lagoon, 80);
        default: return white;
    }
}

/// Calls visit(pixel, letter) for each letter that is not clear.
template <class Visit>
void for_each_letter(Sprite sprite, Point foot, Visit visit) {
    const int width = static_cast<int>(std::min(sprite.find(' '), sprite.size()));
    const Extent size{width + 1, (count_of(sprite) + 1) / (width + 1)};
    const Point corner = foot - Point{width / 2, size.height - 1};
    for (int index = 0; index < count_of(sprite); ++index) {
        assert((sprite[index] == ' ') == (size.point(index).x == width));
        if (sprite[index] != ' ' && sprite[index] != '.') visit(corner + size.point(index), sprite[index]);
    }
}

}  // namespace

Rgba& TileCanvas::pixel_at(Point pixel) {
    const int id = first_ + (pixel.y / tile_pixels * side_ + pixel.x / tile_pixels) * stride_;
    return sheet_[sheet_corner(id) + Point{pixel.x % tile_pixels, pixel.y % tile_pixels}];
}

void TileCanvas::dot(Point at, Rgba color) {
    if (color.alpha == 0 || !Extent{pixels(), pixels()}.contains(at)) return;
    Rgba& pixel = pixel_at(at);
    if (color.alpha == 255) {
        pixel = color;
        return;
    }
    const int alpha = color.alpha + pixel.alpha * (255 - color.alpha) / 255;
    pixel = palette::faded(mix(pixel, color, color.alpha * 255 / alpha), alpha);
}

void TileCanvas::stamp(Sprite sprite, Point foot, Rgba livery) {
    for_each_letter(sprite, foot, [&](Point at, char letter) { dot(at, letter_color(letter, livery)); });
}

void TileCanvas::stamp_outlined(Sprite sprite, Point foot, Rgba livery) {
    for_each_letter(sprite, foot, [&](Point at, char /*letter*/) {
        for (const Point step : side_steps) dot(at + step, palette::ink);
    });
    stamp(sprite, foot, livery);
}

void TileCanvas::ellipse(Point centre, Extent radii, Rgba color) {
    for_each_point({2 * radii.width, 2 * radii.height}, [&](Point at) {
        const Vec2 unit{middle_of(at).x / static_cast<float>(radii.width) - 1,
                        middle_of(at).y / static_cast<float>(radii.height) - 1};
        if (realmgen::dot(unit, unit) <= 1) dot(centre + at - Point{radii.width, radii.height}, color);
    });
}

float speckle(std::uint32_t seed, Point at) {
    return static_cast<float>(hash_point(seed, at.x, at.y) >> 16) / 32768 - 1;
}

float ripple(std::uint32_t seed, Vec2 at, int period) {
    const Vec2 cell{std::floor(at.x), std::floor(at.y)};
    const auto knot = [&](int right, int down) {
        return speckle(seed, {(static_cast<int>(cell.x) + right) % period, (static_cast<int>(cell.y) + down) % period});
    };
    const auto ease = [](float from, float to, float part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    };
    const Vec2 part = at - cell;
    return ease(ease(knot(0, 0), knot(1, 0), part.x), ease(knot(0, 1), knot(1, 1), part.x), part.y);
}

Rgba tone(const palette::Ramp& ramp, float step) { return ramp[std::clamp(std::lround(step), 0L, 4L)]; }

}  // namespace realmgen
