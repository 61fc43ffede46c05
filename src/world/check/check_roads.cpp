// Road links, routes, and what can be reached by road and on foot.
#include "world/check/audit.hpp"

namespace realmgen {
namespace {

void check_links(Audit& audit) {
    const WorldData& world = audit.world;
    Layer<bool> settled(world.extent, Use::sparse);
    for (const Settlement& settlement : world.settlements) settled[settlement.at] = true;
    const auto is_road = [&](Point at) { return world.road_kind[at] != RoadKind::none; };
    for_each_point(world.extent, [&](Point at) {
        if (world.road[at] == 0 && !is_road(at)) return;
        if (!is_road(at) && !settled[at]) audit.report("road links", at, at, " has road links, but no kind of road");
        if (world.road[at] == 0) audit.report("road links", at, "the road at ", at, " has no link");
        for (int side = 0; side < 4; ++side) {
            const Point next = at + side_steps[side];
            const bool linked = (world.road[at] & side_bit(side)) != 0;
            const bool on_map = world.extent.contains(next);
            if (linked && (!on_map || (world.road[next] & side_bit(opposite_side(side))) == 0)) {
                audit.report("road links", at, "the road at ", at, " is linked to ", next,
                             ", which does not link back");
            }
            if (!linked && on_map && is_road(at) && (is_road(next) || settled[next])) {
                audit.report("road links", at, "the road at ", at, " is not linked to ", next, " beside it");
            }
        }
    });
}

void check_route(Audit& audit, const Route& route) {
    const WorldData& world = audit.world;
    const Settlement& from = world.settlements[route.from];
    const Settlement& to = world.settlements[route.to];
    const auto report = [&](Point at, const auto&... problem) {
        audit.report("routes", at, "the route from ", from, " to ", to, problem...);
    };
    if (route.path.front() != from.at || route.path.back() != to.at) report(from.at, " does not end at both");
    if (count_of(route.path) != manhattan_distance(from.at, to.at) + 1) report(from.at, " is not a shortest path");
    for (std::size_t step = 1; step < route.path.size(); ++step) {
        const Point at = route.path[step - 1];
        const Point next = route.path[step];
        if (manhattan_distance(at, next) != 1 || (world.road[at] & side_bit(side_toward(at, next))) == 0) {
            return report(at, " leaves the road at ", at);
        }
    }
}

void check_network(Audit& audit) {
    const WorldData& world = audit.world;
    const Settlement& hub = world.settlements[world.nations.front().capital];
    Layer<bool> reached(world.extent, Use::sparse);
    flood(reached, hub.at, [&](Point at, Point /*next*/, int side) { return (world.road[at] & side_bit(side)) != 0; });
    for (const Settlement& settlement : world.settlements) {
        const bool promised = static_cast<int>(settlement.kind) <= static_cast<int>(audit.settings.connect);
        if (promised && !reached[settlement.at])
            audit.report("roads", settlement.at, settlement, " has no road to ", hub);
    }
}

}  // namespace

void check_roads(Audit& audit) {
    check_links(audit);
    for (const Route& route : audit.world.routes) check_route(audit, route);
    check_network(audit);
}

void check_reachability(Audit& audit) {
    const WorldData& world = audit.world;
    const Settlement& hub = world.settlements[world.nations.front().capital];
    Layer<bool> reached(world.extent);
    flood(reached, hub.at, [&](Point /*at*/, Point next, int /*side*/) {
        return world.type_of(world.terrain[next]).passable || world.road[next] != 0;
    });
    for (const Settlement& settlement : world.settlements) {
        if (!reached[settlement.at])
            audit.report("reachable", settlement.at, settlement, " cannot be reached from ", hub);
    }
}

}  // namespace realmgen
