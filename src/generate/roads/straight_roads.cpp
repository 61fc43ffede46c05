// The classic roads: shortest paths that ignore the terrain.
#include <utility>

#include "algo/staircase.hpp"
#include "generate/roads/road_plan.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

void link_to_roads_beside(WorldData& world, Point at) {
    for_each_side(world.extent, at, [&](Point next, int side) {
        if (world.road_kind[next] == RoadKind::none) return;
        world.road[at] |= side_bit(side);
        world.road[next] |= side_bit(opposite_side(side));
    });
}

}  // namespace

Status lay_straight_roads(WorldDraft& draft) {
    WorldData& world = draft.world;
    StaircaseNetwork network(world.extent);
    const auto lay = [&](Link link, RoadKind kind) {
        std::vector<Point> path = network.connect(world.settlements[link.from].at, world.settlements[link.to].at);
        for (const Point at : path) {
            if (world.road_kind[at] != RoadKind::none) continue;
            world.road_kind[at] = world.terrain[at] == Terrain::sea ? RoadKind::ferry : kind;
            link_to_roads_beside(world, at);
        }
        draft.recorder.add(StepKind::route, count_of(world.routes));
        world.routes.push_back({link.from, link.to, std::move(path)});
    };
    for (const Link link : capital_pairs(draft)) lay(link, RoadKind::highway);
    for (const Link link : trail_links(draft)) lay(link, RoadKind::trail);
    for (const Settlement& settlement : world.settlements) link_to_roads_beside(world, settlement.at);
    return {};
}

}  // namespace realmgen
