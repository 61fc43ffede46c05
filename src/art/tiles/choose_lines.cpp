// Rivers, roads and borders.
#include "art/tiles/choosers.hpp"

namespace realmgen {
namespace {

Way road_for(const WorldData& world, Point at) {
    const RoadKind kind = world.road_kind[at];
    if (is_water(world.terrain[at])) return kind == RoadKind::ferry ? Way::ferry : Way::causeway;
    if (world.river[at] != 0) return kind == RoadKind::trail ? Way::trail_bridge : Way::highway_bridge;
    if (world.terrain[at] == Terrain::mountain) return Way::pass;
    return kind == RoadKind::trail ? Way::trail : Way::highway;
}

/// The links on which a road meets a ferry lane.
int quay_links(const WorldData& world, Point at) {
    const bool afloat = road_for(world, at) == Way::ferry;
    int links = 0;
    for_each_side(world.extent, at, [&](Point next, int side) {
        if ((road_for(world, next) == Way::ferry) != afloat) links |= side_bit(side);
    });
    return links & world.road[at];
}

}  // namespace

Way river_for(int width, bool at_water) {
    constexpr int widest_brook = 2;
    constexpr int widest_stream = 7;
    if (width <= widest_brook) return at_water ? Way::brook_mouth : Way::brook;
    if (width <= widest_stream) return at_water ? Way::stream_mouth : Way::stream;
    return at_water ? Way::river_mouth : Way::river;
}

void choose_ways(const Landscape& land, Point at, TileStack& stack) {
    constexpr int boat_spacing = 19;
    const WorldData& world = land.world();
    if (world.river[at] != 0) {
        const Way river = river_for(world.river_width[at], land.wet(at) || stack[TileLayer::shore] != no_tile);
        stack[TileLayer::rivers] = way_tiles.id(river, world.river[at], roll(Dice::way, at));
    }
    if (world.road[at] == 0) return;
    const Way road = road_for(world, at);
    stack[TileLayer::roads] = way_tiles.id(road, world.road[at], roll(Dice::way, at));
    if (const int quays = quay_links(world, at); quays != 0) {
        stack[TileLayer::jetties] = way_tiles.id(road == Way::ferry ? Way::jetty : Way::landing, quays);
    } else if (road == Way::ferry && (at.x + 2 * at.y) % boat_spacing == 0) {
        stack[TileLayer::jetties] = detail_tiles.id(Detail::boat, 0, roll(Dice::way, at));
    }
}

void choose_borders(const WorldData& world, Point at, TileStack& stack) {
    if (world.region[at] == no_region || world.terrain[at] == Terrain::sea) return;
    if (all_around(world.region, at, [own = world.region[at]](int region) { return region == own; })) return;
    Around<int> owners{};
    for_each_point({3, 3}, [&](Point step) {
        owners[step.y * 3 + step.x] = owner_at(world, world.extent.clamp(at + step - Point{1, 1})).value_or(-1);
    });

    std::array<int, 4> corners{};
    for (int corner = 0; corner < 4; ++corner) {
        const std::array<int, 4> four = meeting_at(owners, corner);
        corners[corner] = four[2] < 0 ? four[3] : four[2];
    }
    const auto [under, over] = std::minmax({corners[0], corners[1], corners[2], corners[3]});
    if (under == over) return;
    const auto piece = [&](int nation, BorderSide side) {
        return livery_of(nation).borders.id(side, corners_where([&](int corner) { return corners[corner] == nation; }));
    };
    stack[TileLayer::borders] = piece(under, BorderSide::under);
    stack[TileLayer::borders_2] = piece(over, BorderSide::over);
}

}  // namespace realmgen
