// Rivers, roads, bridges and ferry lanes: all that follows a mask of links.
#include <bit>
#include <vector>

#include "art/tiles/art.hpp"

namespace realmgen {
namespace {

using namespace palette;

constexpr float half_tile = tile_pixels / 2.F;
constexpr Vec2 tile_centre{half_tile, half_tile};

/// An arm from each linked side to one hub. A bend cuts its corner, so a staircase of bends runs nearly straight.
class Course {
public:
    Course(int links, int variant, float sway) {
        constexpr float corner_cut = 0.43F;
        std::vector<Vec2> ends;
        Vec2 hub = tile_centre;
        for (int side = 0; side < 4; ++side) {
            if ((links & side_bit(side)) == 0) continue;
            const Vec2 step = (middle_of(side_steps[side]) - middle_of({})) * half_tile;
            ends.push_back(tile_centre + step);
            if (std::popcount(static_cast<unsigned>(links)) == 2) hub = hub + step * corner_cut;
        }
        if (links == (link_north | link_south) || links == (link_east | link_west))
            hub = hub + Vec2{sway, sway} * static_cast<float>(variant - 1);
        if (ends.empty()) ends.push_back(tile_centre + Vec2{1, 0});
        for_each_point(tile_extent, [&](Point at) {
            for (const Vec2 end : ends) measure(at, end, hub);
        });
    }

    WayPlace operator[](Point at) const { return places_[tile_extent.index(at)]; }

private:
    void measure(Point at, Vec2 end, Vec2 hub) {
        const Vec2 arm = hub - end;
        const float along = std::clamp(dot(middle_of(at) - end, arm) / dot(arm, arm), 0.F, 1.F);
        const Vec2 offset = middle_of(at) - (end + arm * along);
        WayPlace& place = places_[tile_extent.index(at)];
        if (length(offset) < place.across) place = {length(offset), along, offset.x / 2 + offset.y < 0};
    }

    std::array<WayPlace, tile_extent.area()> places_{};
};

Rgba river_color(Way way, WayPlace place, bool is_end, float grain) {
    constexpr std::array<float, 3> half_widths{1.5F, 2.6F, 4.2F};
    const bool is_mouth = way >= Way::brook_mouth;
    float half = half_widths[static_cast<int>(way) % half_widths.size()];
    if (is_mouth) return place.across < half + 0.6F ? water[4] : clear;
    if (is_end) half *= 1 - place.along / 2;
    if (place.across > half + 1) return clear;
    if (place.across > half) return place.north_west_of_line ? faded(marsh[0], 200) : faded(sand[3], 150);
    if (grain > 0.86F) return lagoon;
    return place.across > half - 1 && place.north_west_of_line ? water[3] : water[4];
}

Rgba trail_color(WayPlace place, float grain) {
    if (place.across + grain * 0.4F < 1.4F) return grain > 0.4F ? wood[3] : mix(wood[4], wood[3], 70);
    return place.across < 2.2F ? faded(wood[1], 140) : clear;
}

Rgba highway_color(WayPlace place, float grain) {
    if (place.across < 2.2F) return grain > 0.6F ? wood[4] : sand[grain < -0.7F ? 4 : 3];
    return place.across < 3.1F + grain * 0.3F ? faded(wood[1], place.north_west_of_line ? 170 : 230) : clear;
}

Rgba deck_color(const Ramp& ramp, WayPlace place, float half) {
    if (place.across < half) return ramp[static_cast<int>(place.along * 6) % 2 == 0 ? 3 : 2];
    if (place.across < half + 1) return ramp[4];
    if (place.across < half + 2) return ramp[0];
    return place.across < half + 3 && !place.north_west_of_line ? shadow : clear;
}

/// Boulders line a pass, wherever one fits beside the road.
void strew_boulders(TileCanvas& canvas, const Course& course, std::uint32_t seed) {
    constexpr std::array<Sprite, 2> boulders{".zy.. zyyxv yyxwv .vvv.", ".z.. zyxv .vv."};
    constexpr float odds = 0.09F;
    for_each_point({tile_pixels - 4, tile_pixels - 3}, [&](Point step) {
        const Point foot = step + Point{2, 3};
        const float across = course[foot - Point{0, 1}].across;
        if (across > 4.5F && across < 8 && speckle(seed, foot) > 1 - 2 * odds) canvas.stamp(boulders[foot.x % 2], foot);
    });
}

}  // namespace

Rgba way_color(Way way, WayPlace place, bool is_end, float grain) {
    constexpr float ramp_length = 0.15F;
    const bool on_span = place.along > ramp_length;
    switch (way) {
        case Way::trail: return trail_color(place, grain);
        case Way::pass:
        case Way::highway: return highway_color(place, grain);
        case Way::trail_bridge: return on_span ? deck_color(wood, place, 1.2F) : trail_color(place, grain);
        case Way::highway_bridge: return on_span ? deck_color(stone, place, 2.2F) : highway_color(place, grain);
        case Way::causeway: return deck_color(wood, place, 2.2F);

        case Way::ferry: return place.across < 1.1F && place.along > 0.5F ? faded(foam, 220) : clear;
        case Way::jetty: return place.along < 0.9F ? deck_color(wood, place, 1.2F) : clear;
        case Way::landing: return place.along < 0.8F ? deck_color(wood, place, 1.2F) : clear;
        default: return river_color(way, place, is_end, grain);
    }
}

void paint_ways(Image& sheet) {
    paint_block<Way>(sheet, way_tiles, [](TileCanvas& canvas, Way way, int links, int variant) {
        const float sway = way <= Way::river_mouth ? 1.6F : way <= Way::highway ? 0.7F : 0;
        const Course course(links, variant, sway);
        if (way == Way::pass) strew_boulders(canvas, course, links * way_tiles.variants + variant + 1);
        const bool is_end = std::has_single_bit(static_cast<unsigned>(links));
        canvas.shade([&](Point at) { return way_color(way, course[at], is_end, speckle(links * 3 + variant, at)); });
    });
}

}  // namespace realmgen
