// What follows a hex's sides or crosses them: shores, borders, rivers and roads.
#include <bit>
#include <vector>

#include "art/hexes/hex_canvas.hpp"
#include "art/hexes/hex_course.hpp"
#include "art/tiles/art.hpp"

namespace realmgen {
namespace {

/// The nearest point of a stretch, from 0 at its start to 1 at its end.
float share_along(Vec2 from, Vec2 to, Vec2 at) {
    return std::clamp(dot(at - from, to - from) / std::max(dot(to - from, to - from), 0.01F), 0.F, 1.F);
}

/// Land fills the corners between two of its sides. Toward open sides this is the plain distance, so that tiles meet.
float distance_to_land(const HexCanvas& canvas, int land, Vec2 at) {
    constexpr float rounding = 9;
    std::array<float, 2> nearest{hex_pixels, hex_pixels};
    for (int side = 0; side < hexes::hex_sides; ++side) {
        if ((land >> side & 1) == 0) continue;
        const Vec2 from = canvas.corner(side);
        const Vec2 to = canvas.corner(side + 1);
        const float distance = length(at - from - (to - from) * share_along(from, to, at));
        nearest = {std::min(nearest[0], distance), std::clamp(distance, nearest[0], nearest[1])};
    }
    const float overlap = std::max(rounding - (nearest[1] - nearest[0]), 0.F);
    const float freedom = std::min(canvas.inset_of(~land, at) / 5, 1.F);
    return nearest[0] -
           freedom * (overlap * overlap / (4 * rounding) + 1.3F * ripple(land, (at + Vec2{32, 32}) * 0.22F));
}

WayPlace place_by(const std::vector<HexArm>& arms, Vec2 at) {
    WayPlace place;
    for (const auto& [side, arm] : arms) {
        for (int step = 0; step + 1 < count_of(arm); ++step) {
            const float share = share_along(arm[step], arm[step + 1], at);
            const Vec2 offset = at - arm[step] - (arm[step + 1] - arm[step]) * share;
            if (dot(offset, offset) >= place.across * place.across) continue;
            place = {length(offset), (static_cast<float>(step) + share) / static_cast<float>(arm.size() - 1),
                     offset.x / 2 + offset.y < 0};
        }
    }
    return place;
}

}  // namespace

void draw_hex_shore(HexCanvas& canvas, Shore shore, int land) {
    using namespace palette;
    /// By Shore: the strand, and its wet edge.
    constexpr std::array<std::array<Rgba, 2>, hex_shores.kinds> strands{
        {{sand[3], sand[1]}, {rock[3], rock[1]}, {snow[4], snow[1]}, {grass[1], marsh[0]}}};
    const Rgba dry = strands[static_cast<int>(shore)][0];
    const Rgba wet = strands[static_cast<int>(shore)][1];
    const float breadth = shore == Shore::sandy ? 2.8F : 1.8F;
    canvas.shade_hex([&](Point pixel, Vec2 at) {
        const float out = distance_to_land(canvas, land, at) - breadth;
        if (out < 0) return speckle(land, pixel) > 0.7F ? mix(dry, wet, 100) : dry;
        if (out < 1) return wet;
        if (out < 2) return faded(foam, shore == Shore::grassy ? 120 : 235);
        return faded(lagoon, out < 4.5F ? 190 : out + speckle(1, pixel) < 7 ? 90 : 0);
    });
}

void draw_hex_eaves(HexCanvas& canvas, int sides) {
    canvas.shade_hex([&](Point /*pixel*/, Vec2 at) {
        const float inset = canvas.inset_of(sides, at);
        if (inset < 1.2F) return palette::ink;
        // Where a step south leaves the building, its wall shows.
        if (canvas.inset_of(sides, at + Vec2{1, 4}) < 0.5F) return palette::faded(palette::ink, 130);
        return palette::faded(palette::white, inset < 2.4F ? 110 : 0);
    });
}

void draw_hex_way(HexCanvas& canvas, Way way, int links) {
    const std::vector<HexArm> arms = arms_of(canvas.corners(), links, way <= Way::river_mouth, 4);
    const bool is_end = std::has_single_bit(static_cast<unsigned>(links));
    canvas.shade_hex([&](Point pixel, Vec2 at) {
        WayPlace place = place_by(arms, at);
        if (way == Way::stream_mouth && place.along > 0.6F) return palette::clear;
        // An arm is as long as a square tile, which has one dash or six planks.
        if (way == Way::ferry || way == Way::causeway) place.along = 1 - std::abs(2 * place.along - 1);
        return way_color(way, place, is_end, speckle(links, pixel));
    });
}

void draw_hex_border(HexCanvas& canvas, int sides, Rgba color) {
    canvas.shade_hex([&](Point /*pixel*/, Vec2 at) {
        const float inset = canvas.inset_of(sides, at);
        if (inset < 2.2F) return inset < 0.5F ? mix(color, palette::ink, 130) : color;
        return palette::faded(color, inset < 4.5F ? 70 : 0);
    });
}

}  // namespace realmgen
