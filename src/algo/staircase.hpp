// Shortest paths on an open grid that reuse as many tiles of earlier paths as they can.
#pragma once

#include <compare>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

/// Extends `path` from its last tile to `to` by edge steps, keeping to the straight line.
void extend_straight(std::vector<Point>& path, Point to);

/// Paths side by side fill 2x2 blocks of tiles.
struct Crowding {
    int longest_ladder = 0;  ///< The most blocks in a chain, each overlapping the last.
    int blocks = 0;
    int tiles = 0;

    auto operator<=>(const Crowding&) const = default;
};

/// With no obstacles, every path that never steps away from its goal is a shortest one. The most old tiles that such
/// a path can hold are a longest chain among them, which patience sorting finds. A* would have to visit the whole
/// box between the ends to settle the same ties.
class StaircaseNetwork {
public:
    explicit StaircaseNetwork(Extent extent) : rows_(extent.height) {}

    /// A shortest path with the most old tiles, and straight between them. It becomes part of the network.
    std::vector<Point> connect(Point from, Point to);

    Crowding crowding() const;

private:
    /// levels[k] holds the old tiles at which a longest chain from `from` has k + 1 tiles.
    std::vector<std::vector<Point>> chain_levels(Point from, Point to) const;

    std::vector<std::vector<int>> rows_;  ///< The x of each row's old tiles, sorted.
};

}  // namespace realmgen
