// The links between road tiles: adding a path to them, and finding the way along them.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <functional>
#include <vector>

#include "world/world_data.hpp"

namespace realmgen {

using TilePath = std::vector<Point>;

template <class Matches>
int count_where(const TilePath& path, Matches matches) {
    return static_cast<int>(std::count_if(path.begin(), path.end(), matches));
}

/// The two sides at right angles to `side`.
constexpr std::array<int, 2> flanks_of(int side) { return {(side + 1) % 4, (side + 3) % 4}; }

/// False off the grid.
inline bool has_link(const Layer<std::uint8_t>& links, Point at, int side) {
    return links.extent().contains(at) && (links[at] & side_bit(side)) != 0;
}

/// Next to a road, but not on one.
inline bool is_beside_road(const Layer<std::uint8_t>& links, Point at) {
    bool beside = false;
    for_each_side(links.extent(), at, [&](Point next, int /*side*/) { beside = beside || links[next] != 0; });
    return beside && links[at] == 0;
}

inline bool is_near_road(const WorldData& world, Point at) {
    return world.road[at] != 0 || is_beside_road(world.road, at);
}

inline void add_link(Layer<std::uint8_t>& links, Point a, Point b) {
    links[a] |= side_bit(side_toward(a, b));
    links[b] |= side_bit(side_toward(b, a));
}

/// Where it comes back to a tile, the tiles in between are left out.
TilePath without_loops(Extent extent, const TilePath& path);

/// Makes `path` a road: of `kind` on land and a ferry on water. Gives the path as laid, which has no loop, and goes
/// round by the other three links wherever one of its own would close a square.
TilePath pave(WorldData& world, const TilePath& path, RoadKind kind);

/// Whether paving `path` would leave two roads on neighbouring rows or columns for two links. `road` ends as it began.
bool would_run_side_by_side(Layer<std::uint8_t>& road, const TilePath& path);

/// What a new link costs for the old ones alongside it, where a tile of grassland costs 20. A fork off a diagonal road
/// cannot help having one.
int parallel_cost(const Layer<std::uint8_t>& road, Point at, int side);

/// The fewest steps along road links from `from` to a goal. Empty if none is within `most_steps`.
TilePath follow_roads(const WorldData& world, Point from, const std::function<bool(Point)>& is_goal,
                      int most_steps = INT_MAX);

}  // namespace realmgen
