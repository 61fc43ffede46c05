// The classic roads: shortest paths that ignore the terrain.
//
// The pairs of capitals are joined nearest first. If that gives a ladder, a few shuffled orders are tried. The one that
// is kept has the shortest chain of 2x2 blocks, then the fewest blocks, then the least road.
#include <algorithm>
#include <utility>

#include "algo/staircase.hpp"
#include "generate/roads/road_plan.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

/// A fork fills a few 2x2 blocks in a row. More look like a ladder: two roads side by side, linked at every tile.
constexpr int harmless_blocks = 3;
constexpr int most_other_orders = 8;
/// The steps of all routes, summed over the other orders. Many capitals or a large map get fewer tries, or none.
constexpr int most_retried_steps = 40000;

/// Routes that are found, but not yet on the map.
struct PlannedRoutes {
    StaircaseNetwork network;
    std::vector<Route> routes{};
    std::vector<bool> adds_tiles{};  ///< By route.

    void add(const WorldData& world, const std::vector<Link>& links) {
        for (const auto [from, to] : links) {
            const int tiles = network.tile_count();
            routes.push_back({from, to, network.connect(world.settlements[from].at, world.settlements[to].at)});
            adds_tiles.push_back(network.tile_count() > tiles);
        }
    }
};

PlannedRoutes plan_routes(const WorldData& world, const std::vector<Link>& links) {
    PlannedRoutes planned{StaircaseNetwork(world.extent)};
    planned.add(world, links);
    return planned;
}

/// The rules leave the order of the pairs free, so others are tried when nearest first gives a ladder.
PlannedRoutes plan_straight_highways(const WorldDraft& draft) {
    std::vector<Link> pairs = capital_pairs(draft);
    PlannedRoutes best = plan_routes(draft.world, pairs);
    Crowding least = best.network.crowding();
    int steps = 1;
    for (const Route& route : best.routes) steps += count_of(route.path);
    const int tries = std::min(most_other_orders, most_retried_steps / steps);
    Random random = draft.random("road order");
    for (int tried = 0; tried < tries && least.longest_ladder > harmless_blocks; ++tried) {
        random.shuffle(pairs);
        PlannedRoutes other = plan_routes(draft.world, pairs);
        if (const Crowding found = other.network.crowding(); found < least) {
            least = found;
            best = std::move(other);
        }
    }
    return best;
}

void link_to_roads_beside(WorldData& world, Point at) {
    for_each_side(world.extent, at, [&](Point next, int side) {
        if (world.road_kind[next] == RoadKind::none) return;
        world.road[at] |= side_bit(side);
        world.road[next] |= side_bit(opposite_side(side));
    });
}

void pave_new_tiles(WorldData& world, const std::vector<Point>& path, RoadKind kind) {
    for (const Point at : path) {
        if (world.road_kind[at] != RoadKind::none) continue;
        world.road_kind[at] = world.terrain[at] == Terrain::sea ? RoadKind::ferry : kind;
        link_to_roads_beside(world, at);
    }
}

}  // namespace

Status lay_straight_roads(WorldDraft& draft) {
    WorldData& world = draft.world;
    PlannedRoutes planned = plan_straight_highways(draft);
    const int highways = count_of(planned.routes);
    planned.add(world, trail_links(draft));
    world.routes = std::move(planned.routes);
    for (int id = 0; id < count_of(world.routes); ++id) {
        if (planned.adds_tiles[id])
            pave_new_tiles(world, world.routes[id].path, id < highways ? RoadKind::highway : RoadKind::trail);
        draft.recorder.add(StepKind::route, id);
    }
    for (const Settlement& settlement : world.settlements) link_to_roads_beside(world, settlement.at);
    return {};
}

}  // namespace realmgen
