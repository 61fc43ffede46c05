// Roads that follow the land: highways, then the trails that roads.connect asks for and their cross links, then
// ferries to what is left, and a planet's sea lanes.
#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "generate/roads/road_builder.hpp"
#include "generate/stages.hpp"
#include "recipe/latitude.hpp"

namespace realmgen {
namespace {

/// A trail ends at the first road that it meets. Its route goes on from there to the nearest settlement.
void lay_trails(const WorldDraft& draft, RoadBuilder& builder) {
    const WorldData& world = draft.world;
    const std::vector<Link> links = trail_links(draft);
    if (links.empty()) return;
    NearestIndex settlements(world.extent, count_of(world.settlements));
    for (int id = 0; id < count_of(world.settlements); ++id) settlements.insert(world.settlements[id].at, id);
    for (const Link link : links) {
        const Point from = world.settlements[link.from].at;
        if (world.road[from] != 0) continue;
        TilePath path = builder.find(from, world.settlements[link.to].at, {.ends_at_a_road = true});
        const TilePath onward = follow_roads(world, path.back(), [&](Point at) { return settlements.find(at) >= 0; });
        path.insert(path.end(), onward.begin() + 1, onward.end());
        builder.lay({link.from, settlements.find(path.back())}, path, RoadKind::trail);
    }
}

/// Lays a trail if the roads between the two take more than `bearable_detour` times the straight line.
void shorten(WorldData& world, RoadBuilder& builder, Link link, int bearable_detour) {
    constexpr int least_gain_percent = 135;
    const Point from = world.settlements[link.from].at;
    const Point to = world.settlements[link.to].at;
    const auto has_road_of = [&](int steps) {
        return !follow_roads(
                    world, from, [to](Point at) { return at == to; }, steps)
                    .empty();
    };
    if (has_road_of(bearable_detour * square_root(distance_squared(from, to)))) return;
    const TilePath path = builder.find(from, to, {.reuse_percent = 90, .water_cost = 40});
    if (has_road_of(count_of(path) * least_gain_percent / 100) || would_run_side_by_side(world.road, path)) return;
    builder.lay(link, path, RoadKind::trail);
}

/// Trails alone make a tree, in which two neighbours can be at the tips of far-apart branches.
void lay_cross_links(WorldDraft& draft, RoadBuilder& builder) {
    constexpr int most_neighbours = 3;
    WorldData& world = draft.world;
    const Connect connect = draft.settings.connect;
    if (!draft.settings.edition.cross_links || connect == Connect::capitals) return;
    const int count = connect == Connect::all ? count_of(world.settlements) : draft.seat_count();
    if (count < 2) return;
    NearestIndex linked(world.extent, count);
    for (int id = 0; id < count; ++id) linked.insert(world.settlements[id].at, id);
    for (int id = 0; id < count; ++id) {
        const Point from = world.settlements[id].at;
        const Point nearest = world.settlements[linked.nearest(from, id)].at;
        // On foot, any that is nearly as close may be the nearest. The first in the list is the settlement itself.
        const std::vector<int> near = linked.within(from, distance_squared(from, nearest) * 2);
        for (int rank = 1; rank < std::min(count_of(near), 1 + most_neighbours); ++rank)
            shorten(world, builder, {id, near[rank]}, rank == 1 ? 3 : 4);
    }
}

}  // namespace

Status lay_terrain_roads(WorldDraft& draft) {
    RoadBuilder builder(draft);
    lay_highways(draft, builder);
    lay_trails(draft, builder);
    lay_cross_links(draft, builder);
    lay_ferries(draft, builder);
    if (shows_whole_planet(draft.settings)) lay_sea_lanes(draft, builder);
    return {};
}

}  // namespace realmgen
