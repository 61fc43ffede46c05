// Finds where a layer of hexes changes, without asking each hex about its neighbours.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/layer.hpp"

namespace realmgen::hexes {

/// Calls visit(hex), row by row, for each hex that has a neighbour of another value, and for a few beside those. A row
/// is looked over before any of it is visited.
template <class Value, class Visit>
void for_each_near_a_seam(const Layer<Value>& values, Visit visit) {
    const auto [width, height] = values.extent();
    // By column, from -1: not 0 if it changes within a row of this one, or from the column before.
    std::vector<std::uint8_t> columns(width + 2);
    std::uint8_t* const changes = columns.data() + 1;
    for (int y = 0; y < height; ++y) {
        const std::span<const Value> above = values.row(std::max(y - 1, 0));
        const std::span<const Value> row = values.row(y);
        const std::span<const Value> below = values.row(std::min(y + 1, height - 1));
        // A sum has no branches, so it is taken for many columns at once.
        const auto unlike = [&](Value other, int x) { return other != row[x] ? 1 : 0; };
        const auto changes_at = [&](int x, int before) {
            return static_cast<std::uint8_t>(unlike(above[x], x) + unlike(below[x], x) + unlike(row[before], x));
        };
        changes[0] = changes_at(0, 0);
        for (int x = 1; x < width; ++x) changes[x] = changes_at(x, x - 1);
        for (int x = 0; x < width; ++x) {
            if ((changes[x - 1] | changes[x] | changes[x + 1]) != 0) visit(Point{x, y});
        }
    }
}

}  // namespace realmgen::hexes
