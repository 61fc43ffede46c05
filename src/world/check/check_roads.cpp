// Road links, routes, and what can be reached by road and on foot.
#include "world/check/audit.hpp"

namespace realmgen {
namespace {

bool follows_terrain(const Audit& audit) { return audit.settings.road_method == RoadMethod::terrain; }

/// The classic rules bind until an edit lays roads that follow the land.
bool runs_straight(const Audit& audit) { return !follows_terrain(audit) && !audit.is_edited; }

bool is_linked(const WorldData& world, Point at, int side) {
    return world.extent.contains(at) && (world.road[at] & side_bit(side)) != 0;
}

void check_links(Audit& audit, const Layer<bool>& settled) {
    const WorldData& world = audit.world;
    const auto is_road = [&](Point at) { return world.road_kind[at] != RoadKind::none; };
    const auto any_road = [&](int tile) { return (world.road[tile] | static_cast<int>(world.road_kind[tile])) != 0; };
    for_each_suspect(world.extent, any_road, [&](Point at) {
        if (!is_road(at) && !settled[at]) audit.report("road links", at, at, " has road links, but no kind of road");
        if (world.road[at] == 0) audit.report("road links", at, "the road at ", at, " has no link");
        for (int side = 0; side < 4; ++side) {
            const Point next = at + side_steps[side];
            const bool linked = is_linked(world, at, side);
            const bool on_map = world.extent.contains(next);
            if (linked && !is_linked(world, next, opposite_side(side))) {
                audit.report("road links", at, "the road at ", at, " is linked to ", next,
                             ", which does not link back");
            }
            if (runs_straight(audit) && !linked && on_map && is_road(at) && (is_road(next) || settled[next])) {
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
    if (runs_straight(audit) && count_of(route.path) != manhattan_distance(from.at, to.at) + 1)
        report(from.at, " is not a shortest path");
    for (std::size_t step = 1; step < route.path.size(); ++step) {
        const Point at = route.path[step - 1];
        const Point next = route.path[step];
        if (manhattan_distance(at, next) != 1 || !is_linked(world, at, side_toward(at, next))) {
            return report(at, " leaves the road at ", at);
        }
    }
}

void check_network(Audit& audit) {
    // A capital may have moved to a castle that was promised no road.
    if (audit.settings.connect == Connect::capitals && audit.is_of_a_campaign) return;
    if (audit.is_edited && audit.gave_way(cut_road_concession)) return;
    const WorldData& world = audit.world;
    const Settlement& hub = world.settlements[world.nations.front().capital];
    Layer<bool> reached(world.extent);
    flood(reached, hub.at, [&](Point at, Point /*next*/, int side) { return is_linked(world, at, side); });
    for (const Settlement& settlement : world.settlements) {
        const bool promised = static_cast<int>(settlement.kind) <= static_cast<int>(audit.settings.connect);
        if (promised && !reached[settlement.at])
            audit.report("roads", settlement.at, settlement, " has no road to ", hub);
    }
}

/// Whether two roads on neighbouring tiles both go on for two links toward `side`. One such link is a mere fork, and
/// among crowded settlements and sites there may be no room for anything else.
bool runs_side_by_side(const WorldData& world, const Layer<bool>& settled, Point at, int side, int across) {
    for (const Point start : {at, at + side_steps[across]}) {
        const Point middle = start + side_steps[side];
        const Point end = middle + side_steps[side];
        if (!is_linked(world, start, side) || !is_linked(world, middle, side) || !world.extent.contains(end))
            return false;
        if (settled[start] || settled[middle] || settled[end]) return false;
    }
    return true;
}

void check_shapes(Audit& audit, const Layer<bool>& settled) {
    constexpr int east = 1;
    constexpr int south = 2;
    const WorldData& world = audit.world;
    const auto has_links = [&](int tile) { return world.road[tile] != 0; };
    for_each_suspect(world.extent, has_links, [&](Point at) {
        if (is_linked(world, at, east) && is_linked(world, at, south) &&
            is_linked(world, at + side_steps[east], south) && is_linked(world, at + side_steps[south], east))
            audit.report("road squares", at, "four road links form a square at ", at);
        if (!audit.is_edited &&
            (runs_side_by_side(world, settled, at, east, south) || runs_side_by_side(world, settled, at, south, east)))
            audit.report("side by side", at, "two roads run side by side from ", at);
        if (is_water(world.terrain[at]) != (world.road_kind[at] == RoadKind::ferry)) {
            audit.report("ferries", at, "the road at ", at, " is a ", name_of(world.road_kind[at]), " on ",
                         name_of(world.terrain[at]));
        }
    });
}

void check_links_serve_routes(Audit& audit) {
    const WorldData& world = audit.world;
    Layer<std::uint8_t> used(world.extent);
    for (const Route& route : world.routes) {
        for (std::size_t step = 1; step < route.path.size(); ++step) {
            used[route.path[step - 1]] |= side_bit(side_toward(route.path[step - 1], route.path[step]));
            used[route.path[step]] |= side_bit(side_toward(route.path[step], route.path[step - 1]));
        }
    }
    Layer<bool> leads_to_site(world.extent);
    for (const Site& site : world.sites) {
        flood(leads_to_site, site.at,
              [&](Point at, Point /*next*/, int side) { return (world.road[at] & ~used[at] & side_bit(side)) != 0; });
    }
    const auto has_spare_link = [&](int tile) { return (world.road[tile] & ~used[tile]) != 0; };
    for_each_suspect(world.extent, has_spare_link, [&](Point at) {
        if (!leads_to_site[at]) audit.report("routes", at, "the road at ", at, " has a link that no route uses");
    });
}

/// A ferry must land on an island. To sail past its shore is not enough.
void check_islands(Audit& audit) {
    const WorldData& world = audit.world;
    const Settlement& hub = world.settlements[world.nations.front().capital];
    Layer<bool> reached(world.extent);
    flood(reached, hub.at, [&](Point at, Point next, int side) {
        return is_linked(world, at, side) || (!is_water(world.terrain[at]) && !is_water(world.terrain[next]));
    });
    for (const Settlement& settlement : world.settlements) {
        if (!reached[settlement.at] && !is_ruin(settlement))
            audit.report("ferries", settlement.at, settlement, " is on land that no ferry joins to ", hub);
    }
}

void check_openings(Audit& audit) {
    for (const CarvedTile& tile : audit.world.carved) {
        const Terrain opened = audit.world.terrain[tile.at];
        if (tile.former == Terrain::mountain && opened == Terrain::hills) continue;
        audit.report(is_water(tile.former) ? "causeways" : "carved", tile.at, tile.at, " went from ",
                     name_of(tile.former), " to ", name_of(opened), ", but only mountains may be opened, as hills");
    }
}

}  // namespace

void check_roads(Audit& audit) {
    Layer<bool> settled(audit.world.extent);
    for (const Settlement& settlement : audit.world.settlements) settled[settlement.at] = true;
    check_links(audit, settled);
    for (const Route& route : audit.world.routes) check_route(audit, route);
    check_network(audit);
    if (!follows_terrain(audit)) return;
    for (const Site& site : audit.world.sites) settled[site.at] = true;
    check_shapes(audit, settled);
    if (!audit.is_edited) check_links_serve_routes(audit);
    check_islands(audit);
    check_openings(audit);
}

void check_reachability(Audit& audit) {
    const WorldData& world = audit.world;
    const Settlement& hub = world.settlements[world.nations.front().capital];
    Layer<bool> reached(world.extent);
    flood(reached, hub.at, [&](Point /*at*/, Point next, int /*side*/) {
        return world.type_at(next).passable || world.road[next] != 0;
    });
    for (const Settlement& settlement : world.settlements) {
        if (!reached[settlement.at] && !is_ruin(settlement))
            audit.report("reachable", settlement.at, settlement, " cannot be reached from ", hub);
    }
    for (const Site& site : world.sites) {
        if (!reached[site.at])
            audit.report("reachable", site.at, site.name, " at ", site.at, " cannot be reached from ", hub);
    }
}

}  // namespace realmgen
