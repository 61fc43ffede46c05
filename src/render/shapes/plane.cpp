#include "render/shapes/plane.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "render/raster/wide_vectors.hpp"

namespace realmgen {
namespace {

/// A distance or its square. It is narrow, so that a vector holds many.
using Cells = std::int16_t;
constexpr int distance_block = 64;

/// For a block of a row, from the squared distances within each column to those in the plane.
void find_nearest(const Cells* squares, Cells* nearest) {
    std::array<Cells, distance_block> best{};
    Cells worst = 0;
    for (int x = 0; x < distance_block; ++x) {
        best[x] = squares[x];
        worst = std::max(worst, best[x]);
    }
    for (int shift = 1; shift * shift < worst; ++shift) {
        const auto aside = static_cast<Cells>(shift * shift);
        for (int x = 0; x < distance_block; ++x) {
            const Cells west = squares[x - shift];
            const Cells east = squares[x + shift];
            const auto square = static_cast<Cells>((west < east ? west : east) + aside);
            best[x] = square < best[x] ? square : best[x];
        }
    }
    std::copy(best.begin(), best.end(), nearest);
}

}  // namespace

// Smoothing under the constraint that no cell changes side, after Lempitsky, "Surface extraction from binary volumes
// with higher-order smoothness" (2010).
REALMGEN_WIDE_VECTORS Plane outline(const Layer<bool>& inside) {
    constexpr int rounds = 3;
    constexpr float clearance = 0.07F;
    constexpr float rebound = 0.9F;  // A cell that the blur drowns is lifted further, so that islets keep some size.
    const Plane signs = mapped(inside, [](bool is_inside) { return real(2 * int{is_inside} - 1); });
    Plane level(signs);
    float* values = level.data();
    const float* sides = signs.data();
    for (int round = 0; round < rounds; ++round) {
        blur(level, 1);
        for (int cell = 0; cell < inside.extent().area(); ++cell) {
            const float side = sides[cell];
            const float depth = values[cell] * side;
            values[cell] = side * std::max(depth, clearance + rebound * (clearance - depth));
        }
    }
    return level;
}

REALMGEN_WIDE_VECTORS Plane distance_to(const Layer<bool>& cells, bool target, int reach) {
    assert(2 * reach * reach <= std::numeric_limits<Cells>::max());
    const auto [width, height] = cells.extent();
    Layer<Cells> upright = mapped(cells, [=](bool cell) { return static_cast<Cells>(int{cell != target} * reach); });
    const auto spread = [&](int from_row, int to_row) {
        const Cells* from = upright.row(from_row).data();
        const std::span<Cells> to = upright.row(to_row);
        for (std::size_t x = 0; x < to.size(); ++x) to[x] = std::min(to[x], static_cast<Cells>(from[x] + 1));
    };
    for (int y = 1; y < height; ++y) spread(y - 1, y);
    for (int y = height - 1; y > 0; --y) spread(y, y - 1);

    Plane distance(cells.extent());
    // With a margin in which nothing is in reach.
    std::vector<Cells> squares(width + distance_block + 2 * reach, static_cast<Cells>(reach * reach));
    std::vector<Cells> nearest(width + distance_block);
    for (int y = 0; y < height; ++y) {
        const std::span<const Cells> column = upright.row(y);
        std::transform(column.begin(), column.end(), &squares[reach],
                       [](Cells one) { return static_cast<Cells>(one * one); });
        for (int x = 0; x < width; x += distance_block) find_nearest(&squares[reach + x], &nearest[x]);
        std::transform(nearest.begin(), nearest.begin() + width, distance.row(y).begin(),
                       [](Cells square) { return std::sqrt(real(square)); });
    }
    blur(distance, 1);
    return distance;
}

}  // namespace realmgen
