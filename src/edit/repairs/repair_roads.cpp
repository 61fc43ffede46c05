// Roads whose ground has changed, and the routes along them.
#include "base/lists.hpp"
#include "edit/repairs/repairs.hpp"
#include "edit/tools/roadworks.hpp"

namespace realmgen::editing {
namespace {

/// The road from the last good tile before the first break to the first after the last. Empty if there is none.
TilePath mended(const WorldData& world, const Route& route) {
    TilePath path{world.settlements[route.from].at};
    path.insert(path.end(), route.path.begin(), route.path.end());
    path.push_back(world.settlements[route.to].at);

    const auto leads = [&](Point at, Point next) { return has_link(world.road, at, side_toward(at, next)); };
    // A world that was changed by hand can have a link on only one of its tiles.
    const auto is_break = [&](Point at, Point next) {
        return at != next && (manhattan_distance(at, next) != 1 || !leads(at, next) || !leads(next, at));
    };
    const auto first = std::adjacent_find(path.begin(), path.end(), is_break);
    if (first == path.end()) return without_loops(world.extent, path);
    const auto last = std::adjacent_find(path.rbegin(), path.rend(), is_break).base() - 1;

    const TilePath detour = follow_roads(world, *first, [&](Point at) { return at == *last; });
    if (detour.empty()) return {};
    path.insert(path.erase(first, last + 1), detour.begin(), detour.end());
    return without_loops(world.extent, path);
}

bool passes_through(const TilePath& path, Area area) {
    for (int step = 0; step < count_of(path);) {
        const Point nearest = area.corner + Extent{area.width, area.height}.clamp(path[step] - area.corner);
        if (nearest == path[step]) return true;
        step += manhattan_distance(nearest, path[step]);  // It cannot get there any sooner.
    }
    return false;
}

}  // namespace

void repair_roads(Job& job) {
    WorldData& world = job.world;
    std::vector<Point> broken;
    for (const Point at : job.touched_where([&](Point tile, const TileState&before) {
             return world.road[tile] != 0 && before.type != world.typed_terrain()[tile];
         })) {
        const TileState before = job.before(at);
        const bool wet = is_water(world.terrain[at]);
        const bool blocked = world.type_of(before.type).passable && !world.type_at(at).passable;
        if (wet == is_water(before.terrain) && (wet || !blocked)) continue;

        // The way to a site ends on it, whatever that stands on.
        if (!job.is_occupied(at)) broken.push_back(at);
        world.road_kind[at] = wet                                   ? RoadKind::ferry
                              : before.road_kind == RoadKind::trail ? RoadKind::trail
                                                                    : RoadKind::highway;
    }
    if (broken.empty()) return;
    job.tell_repair("The roads ", whereabouts(world, broken[broken.size() / 2]), " are laid anew");
    relay_roads(job, broken);
}

void repair_routes(Job& job) {
    const WorldData& world = job.world;
    Area lifted;
    for (const Point at :
         job.touched_where([&](Point tile, const TileState&before) { return (before.road & ~world.road[tile]) != 0; }))
        lifted = widened(lifted, at);
    for (const Point at : job.marked_places()) lifted = widened(lifted, at);
    if (lifted.width == 0) return;

    for (int index = 0; index < count_of(world.routes); ++index) {
        const Route& route = world.routes[index];
        if (!passes_through(route.path, lifted)) continue;
        TilePath path = mended(world, route);
        if (path.empty())
            job.tell_repair("No road joins ", world.settlements[route.from].name, " and ",
                            world.settlements[route.to].name, " any more");
        if (path != route.path) job.row(&WorldData::routes, index).path = std::move(path);
    }
    job.erase_where(&WorldData::routes, [](const Route& route) { return route.path.empty(); });
}

}  // namespace realmgen::editing
