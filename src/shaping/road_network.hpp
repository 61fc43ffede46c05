// The links between road tiles: adding a path to them, and finding the way along them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/function_ref.hpp"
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

/// Calls visit(tile) for each on the grid that a link leads to. It is quicker than asking of each side.
inline void for_each_link(const Layer<std::uint8_t>& links, Point at, auto visit) {
    for (unsigned sides = links[at] & 15U; sides != 0; sides &= sides - 1) {
        const Point next = at + side_steps[std::countr_zero(sides)];
        if (links.extent().contains(next)) visit(next);
    }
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

/// The link masks of the two tiles at the ends of a step.
struct StepEnds {
    std::int16_t from = 0;
    std::int16_t to = 0;
};

/// What a new link toward `side` costs for an old one on `flank`, where a tile of grassland costs 20. A fork off a
/// diagonal road cannot help having one. It has no branches, so that a loop over it vectorises.
constexpr std::int16_t flank_cost(StepEnds step, StepEnds beside, int side, int flank) {
    constexpr std::int16_t tight_fork_cost = 160;
    constexpr std::int16_t side_by_side_cost = 1400;
    const auto goes_on =
        static_cast<std::int16_t>((beside.from & side_bit(opposite_side(side))) | (beside.to & side_bit(side)));
    const auto is_no_fork = static_cast<std::int16_t>(~(step.from ^ step.to) & side_bit(flank));
    const std::int16_t cost =
        static_cast<std::int16_t>(goes_on | is_no_fork) != 0 ? side_by_side_cost : tight_fork_cost;
    return static_cast<std::int16_t>(beside.from & side_bit(side)) != 0 ? cost : std::int16_t{0};
}

/// The flank_cost of both flanks.
int parallel_cost(const Layer<std::uint8_t>& road, Point at, int side);

/// The fewest steps along road links from `from` to a goal. Empty if none is within `most_steps`.
TilePath follow_roads(const WorldData& world, Point from, FunctionRef<bool(Point)> is_goal, int most_steps = INT_MAX);

/// How many steps follow_roads would take to one tile, if at most `most_steps`. It heads for the tile, so it is
/// quicker.
std::optional<int> count_road_steps(const WorldData& world, Point from, Point to, int most_steps = INT_MAX);

}  // namespace realmgen
