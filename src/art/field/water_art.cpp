// Water with its banks and fords, and what is built over it: bridges and hulls.
#include "art/field/field_art.hpp"

namespace realmgen {
namespace {

using namespace palette;

Rgba bank_color(Shore shore, Rim rim, float grain) {
    const float dry = -rim.inside;
    if (shore == Shore::sandy) return dry < 2 + grain ? sand[1] : dry < 6 + 2 * grain ? sand[3] : clear;
    // The north bank shows its face.
    const float width = 1.6F + 2.4F * std::max(-rim.outward.y, 0.F);
    if (dry > width + 1) return clear;
    const Ramp& ramp = shore == Shore::icy ? snow : shore == Shore::rocky ? rock : wood;
    return tone(ramp, dry > width ? 3 : 0.8F + dry * 0.4F + grain * 0.5F);
}

/// One stone at most to each square of eight pixels. Clear between the stones.
Rgba stepping_stones(const Patch& patch, Point pixel) {
    constexpr int pitch = 8;
    const Point square{pixel.x / pitch, pixel.y / pitch};
    const auto draw = [&](int seed) { return speckle(patch.variant * 4 + seed, square); };
    const Point middle{square.x * pitch + pitch / 2, square.y * pitch + pitch / 2};
    if (patch.sample(middle, cells_of(Depth::ford)).value < 0.62F + 0.5F * draw(3)) return clear;
    const Vec2 offset = middle_of(pixel - middle) - Vec2{draw(0), draw(1) - 0.5F};
    const float out = length({offset.x, offset.y * 1.25F}) - 2.6F - draw(2) * 0.8F;
    if (out < 0) return tone(stone, 2.F - offset.x * 0.3F - offset.y * 0.6F);
    return out < 0.9F && offset.y > 0 ? foam : clear;
}

Rgba open_water(const Patch& patch, Point pixel) {
    constexpr std::array shades{Ground::shallows, Ground::shoal, Ground::shelf, Ground::slope};
    const float deep = patch.sample(pixel, cells_of(Depth::deep)).value + 0.1F * patch.grain(pixel);
    return patch.texture(shades[std::clamp(static_cast<int>(deep * 4), 0, 3)], pixel);
}

/// Boards that lie along x.
Rgba boards(Point at, float lightness) {
    constexpr int width = 4;
    const int row = at.y / width;
    const int along = at.x + row * 11;
    if (at.y % width == 0 || along % (2 * tile_pixels) == 0) return mix(wood[2], wood[3], 40);
    return mix(wood[3], wood[4], static_cast<int>(lightness + 40 * speckle(5, {0, row})));
}

constexpr Point turned(Point at, bool turn) { return turn ? Point{at.y, at.x} : at; }

Rgba span_color(const Patch& patch, Point pixel, Rim rim) {
    if (patch.sample(pixel, cells_of(Span::bridge)).value < 0.1F) return clear;
    const Point at = turned(patch.place(pixel), patch.style == 1);
    const bool post = at.y % 8 < 3;
    if (rim.inside < -1) {
        if (rim.inside > -5 * rim.outward.y && post) return wood[0];
        return rim.inside > 7 * rim.light() ? shadow : clear;
    }
    if (rim.inside < 0) return ink;
    if (rim.inside < 3) return post ? wood[4] : wood[2];
    return rim.inside < 4.2F ? wood[0] : boards(at, 70);
}

}  // namespace

Rgba water_art(const Patch& patch, Point pixel) {
    const auto shore = static_cast<Shore>(patch.style);
    const Rim rim = patch.smooth_rim(pixel, 2);
    const float grain = patch.grain(pixel);
    const float ford = patch.sample(pixel, cells_of(Depth::ford)).value;
    if (rim.inside < 0) return bank_color(ford > 0.25F ? Shore::sandy : shore, rim, grain);
    if (const Rgba step = stepping_stones(patch, pixel); step.alpha != 0) return step;
    const float swell = patch.wobble(6, pixel, 6);
    if (rim.inside < (shore == Shore::sandy ? 2 + swell : 0.6F + swell)) return foam;
    if (shore == Shore::sandy && std::abs(rim.inside - 6) < 0.6F && swell > -0.1F) return foam;
    const float shoal = ford + 0.15F * (swell + grain);
    if (shoal > 0.25F) return shoal > 0.7F ? mix(lagoon, sand[2], 50) : mix(lagoon, water[4], 110);
    if (rim.inside + grain < 5) return mix(lagoon, water[4], rim.inside > 3 ? 120 : 30);
    return open_water(patch, pixel);
}

Rgba bridge_art(const Patch& patch, Point pixel) { return span_color(patch, pixel, patch.smooth_rim(pixel, 0)); }

Rgba gangway_art(const Patch& patch, Point pixel) { return span_color(patch, pixel, patch.rim(pixel, any_cell)); }

Rgba hull_art(const Patch& patch, Point pixel) {
    const Rim rim = patch.smooth_rim(pixel, 0);
    const float side = 4 + 6 * std::max(rim.outward.y, 0.F);
    const float out = -rim.inside;
    if (out > side + 1) return out < side + 2.6F + patch.wobble(6, pixel, 8) * 1.5F ? faded(foam, 190) : clear;
    if (out > side) return ink;
    if (out > 0) return wood[static_cast<int>(out / 2) % 2 == 0 ? 1 : 0];
    if (out > -2.4F) return wood[rim.light() > 0 ? 3 : 2];
    if (out > -3.6F - 2 * std::max(-rim.outward.y, 0.F)) return wood[1];
    return boards(turned(patch.place(pixel), patch.style == 0), 110);
}

}  // namespace realmgen
