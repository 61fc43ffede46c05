#include "shaping/road_network.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "base/prefetch.hpp"
#include "base/tile_map.hpp"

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

std::vector<std::uint8_t> links_along(const Layer<std::uint8_t>& road, const TilePath& path) {
    std::vector<std::uint8_t> links;
    links.reserve(path.size());
    for (const Point at : path) links.push_back(road[at]);
    return links;
}

void restore_links(Layer<std::uint8_t>& road, const TilePath& path, const std::vector<std::uint8_t>& links) {
    for (std::size_t step = 0; step < path.size(); ++step) road[path[step]] = links[step];
}

/// The path's own links count too, so they are laid on trial.
TilePath without_squares(Layer<std::uint8_t>& road, const TilePath& path) {
    const std::vector<std::uint8_t> before = links_along(road, path);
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
    restore_links(road, path, before);
    return way;
}

}  // namespace

TilePath without_loops(Extent extent, const TilePath& path) {
    TileNumbers last_visit(path.size());
    for (int step = 0; step < count_of(path); ++step) last_visit[extent.index(path[step])] = step;
    TilePath way;
    for (int step = 0; step < count_of(path); step = last_visit[extent.index(path[step])] + 1)
        way.push_back(path[step]);
    return way;
}

TilePath pave(WorldData& world, const TilePath& path, RoadKind kind) {
    TilePath way = without_loops(world.extent, without_squares(world.road, path));
    for (std::size_t step = 1; step < way.size(); ++step) add_link(world.road, way[step - 1], way[step]);
    for (const Point at : way) {
        if (world.road_kind[at] != RoadKind::none) continue;
        world.road_kind[at] = is_water(world.terrain[at]) ? RoadKind::ferry : kind;
    }
    return way;
}

bool would_run_side_by_side(Layer<std::uint8_t>& road, const TilePath& path) {
    const TilePath way = without_loops(road.extent(), without_squares(road, path));
    const std::vector<std::uint8_t> before = links_along(road, way);
    for (std::size_t step = 1; step < way.size(); ++step) add_link(road, way[step - 1], way[step]);
    bool found = false;
    for (std::size_t step = 1; step < way.size(); ++step) {
        const Point at = way[step - 1];
        const int side = side_toward(at, way[step]);
        if ((before[step - 1] & side_bit(side)) != 0) continue;
        for (const int flank : flanks_of(side)) {
            const auto both_go_on = [&](Point from) {
                return has_link(road, from, side) && has_link(road, from + side_steps[flank], side);
            };
            found = found || (both_go_on(at) && (both_go_on(way[step]) || both_go_on(at - side_steps[side])));
        }
    }
    restore_links(road, way, before);
    return found;
}

int parallel_cost(const Layer<std::uint8_t>& road, Point at, int side) {
    const auto mask_at = [&](Point tile) { return road.extent().contains(tile) ? road[tile] : std::uint8_t{0}; };
    const auto ends_from = [&](Point tile) { return StepEnds{mask_at(tile), mask_at(tile + side_steps[side])}; };
    int cost = 0;
    for (const int flank : flanks_of(side))
        cost += flank_cost(ends_from(at), ends_from(at + side_steps[flank]), side, flank);
    return cost;
}

TilePath follow_roads(const WorldData& world, Point from, FunctionRef<bool(Point)> is_goal, int most_steps) {
    TileNumbers came_from(64);  // As places in `seen`.
    came_from[world.extent.index(from)] = 0;
    std::vector<Point> seen{from};
    int head = 0;
    for (int steps = 0, last_at_these_steps = 0; !is_goal(seen[head]); ++head) {
        for_each_link(world.road, seen[head], [&](Point next) {
            int& before = came_from[world.extent.index(next)];
            if (before != TileNumbers::none) return;
            before = head;
            seen.push_back(next);
            prefetch(&world.road[next]);
        });
        if (head < last_at_these_steps) continue;
        last_at_these_steps = count_of(seen) - 1;
        if (++steps > most_steps || head == last_at_these_steps) return {};
    }
    TilePath path{seen[head]};
    while (path.back() != from) path.push_back(seen[came_from[world.extent.index(path.back())]]);
    std::reverse(path.begin(), path.end());
    return path;
}

// A*, in which a step toward the goal leaves the estimate as it is, and any other adds two. So two lists are its queue.
std::optional<int> count_road_steps(const WorldData& world, Point from, Point to, int most_steps) {
    struct Walker {
        Point at;
        unsigned way_back = 0;  ///< The bit of a link.
    };
    std::vector<Walker> now{{from}};
    std::vector<Walker> later;
    TileNumbers passed(16);  // Every loop has a fork or the start, so no other tile needs a mark.
    for (int steps = manhattan_distance(from, to); steps <= most_steps && !now.empty(); steps += 2, now.swap(later)) {
        while (!now.empty()) {
            const auto [at, way_back] = now.back();
            now.pop_back();
            if (at == to) return steps;
            unsigned sides = world.road[at] & 15U & ~way_back;
            const bool forks = (sides & (sides - 1)) != 0 || at == from;
            if (forks && std::exchange(passed[world.extent.index(at)], 0) != TileNumbers::none) continue;
            for (; sides != 0; sides &= sides - 1) {
                const int side = std::countr_zero(sides);
                const Point next = at + side_steps[side];
                if (!world.extent.contains(next)) continue;
                std::vector<Walker>& list = manhattan_distance(next, to) < manhattan_distance(at, to) ? now : later;
                list.emplace_back() = {next, side_bit(opposite_side(side))};
            }
        }
    }
    return std::nullopt;
}

}  // namespace realmgen
