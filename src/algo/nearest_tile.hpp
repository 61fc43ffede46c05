// A search outward from one tile.
#pragma once

#include <optional>

#include "base/grid.hpp"

namespace realmgen {

/// The first tile, by edge steps from `from` and up to `farthest` of them, for which matches(tile) holds.
template <class Matches>
std::optional<Point> nearest_tile(Extent extent, Point from, int farthest, Matches matches) {
    for (int distance = 1; distance <= farthest; ++distance) {
        for (int along = 0; along < distance; ++along) {
            const int rest = distance - along;
            for (const Point offset :
                 {Point{along, -rest}, Point{rest, along}, Point{-along, rest}, Point{-rest, -along}}) {
                if (extent.contains(from + offset) && matches(from + offset)) return from + offset;
            }
        }
    }
    return std::nullopt;
}

}  // namespace realmgen
