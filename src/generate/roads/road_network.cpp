#include "generate/roads/road_network.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <unordered_map>
#include <utility>

namespace realmgen {
namespace {

/// The flank on which three links already lead from `at` to its neighbour on `side`.
std::optional<int> way_round(const Layer<std::uint8_t>& road, Point at, int side) {
    for (const int flank : flanks_of(side)) {
        if (has_link(road, at, flank) && has_link(road, at + side_steps[flank], side) &&
            has_link(road, at + side_steps[side], flank))
            return flank;
    }
    return std::nullopt;
}

/// The path's own links count too, so they are laid on trial.
TilePath without_squares(Layer<std::uint8_t>& road, const TilePath& path) {
    std::vector<std::uint8_t> before;
    before.reserve(path.size());
    for (const Point at : path) before.push_back(road[at]);
    TilePath way{path.front()};
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Point at = path[step - 1];
        const Point next = path[step];
        if (const std::optional<int> flank = way_round(road, at, side_toward(at, next))) {
            way.insert(way.end(), {at + side_steps[*flank], next + side_steps[*flank]});
        } else {
            add_link(road, at, next);
        }
        way.push_back(next);
    }
    for (std::size_t step = 0; step < path.size(); ++step) road[path[step]] = before[step];
    return way;
}

TilePath without_loops(Extent extent, const TilePath& path) {
    std::unordered_map<int, std::size_t> last_visit(path.size());
    for (std::size_t step = 0; step < path.size(); ++step) last_visit[extent.index(path[step])] = step;
    TilePath way;
    for (std::size_t step = 0; step < path.size(); step = last_visit[extent.index(path[step])] + 1)
        way.push_back(path[step]);
    return way;
}

}  // namespace

TilePath pave(WorldData& world, const TilePath& path, RoadKind kind) {
    TilePath way = without_loops(world.extent, without_squares(world.road, path));
    for (std::size_t step = 1; step < way.size(); ++step) add_link(world.road, way[step - 1], way[step]);
    for (const Point at : way) {
        if (world.road_kind[at] != RoadKind::none) continue;
        world.road_kind[at] = is_water(world.terrain[at]) ? RoadKind::ferry : kind;
    }
    return way;
}

TilePath follow_roads(const WorldData& world, Point from, const std::function<bool(Point)>& is_goal) {
    std::unordered_map<int, Point> came_from{{world.extent.index(from), from}};
    std::vector<Point> seen{from};
    std::size_t head = 0;
    for (; !is_goal(seen[head]); ++head) {
        const Point at = seen[head];
        for_each_side(world.extent, at, [&](Point next, int side) {
            if (has_link(world.road, at, side) && came_from.try_emplace(world.extent.index(next), at).second)
                seen.push_back(next);
        });
        assert(head + 1 < seen.size());
    }
    TilePath path{seen[head]};
    while (path.back() != from) path.push_back(came_from[world.extent.index(path.back())]);
    std::reverse(path.begin(), path.end());
    return path;
}

}  // namespace realmgen
