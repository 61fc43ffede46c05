#include "render/atlas/plane.hpp"

#include <cmath>

namespace realmgen::atlas {

// Smoothing under the constraint that no cell changes side, after Lempitsky, "Surface extraction from binary volumes
// with higher-order smoothness" (2010).
Plane outline(const Layer<bool>& inside) {
    constexpr int rounds = 3;
    constexpr float clearance = 0.07F;
    constexpr float rebound = 0.9F;  // A cell that the blur drowns is lifted further, so that islets keep some size.
    Plane level = tabulate(inside.extent(), [&](Point cell) { return inside[cell] ? 1.0F : -1.0F; });
    float* values = level.data();
    const bool* sides = inside.data();
    for (int round = 0; round < rounds; ++round) {
        blur(level, 1);
        for (int cell = 0; cell < inside.extent().area(); ++cell) {
            const float side = sides[cell] ? 1.0F : -1.0F;
            const float depth = values[cell] * side;
            values[cell] = side * std::max(depth, clearance + rebound * (clearance - depth));
        }
    }
    return level;
}

Plane distance_to(const Layer<bool>& cells, bool target, int reach) {
    const auto [width, height] = cells.extent();
    Plane upright = tabulate(cells.extent(), [&](Point cell) { return cells[cell] == target ? 0 : real(reach); });
    const auto spread = [&](int from_row, int to_row) {
        const float* from = upright.row(from_row).data();
        const std::span<float> to = upright.row(to_row);
        for (std::size_t x = 0; x < to.size(); ++x) to[x] = std::min(to[x], from[x] + 1);
    };
    for (int y = 1; y < height; ++y) spread(y - 1, y);
    for (int y = height - 1; y > 0; --y) spread(y, y - 1);

    Plane distance(cells.extent());
    distance.fill(real(reach * reach));
    for (int y = 0; y < height; ++y) {
        const float* column = upright.row(y).data();
        float* row = distance.row(y).data();
        for (int shift = 1 - reach; shift < reach; ++shift) {
            for (int x = std::max(-shift, 0); x < std::min(width - shift, width); ++x)
                row[x] = std::min(row[x], column[x + shift] * column[x + shift] + real(shift * shift));
        }
        for (int x = 0; x < width; ++x) row[x] = std::sqrt(row[x]);
    }
    blur(distance, 1);
    return distance;
}

}  // namespace realmgen::atlas
