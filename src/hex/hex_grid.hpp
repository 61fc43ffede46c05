// The geometry of hexes, after Amit Patel's "Hexagonal Grids": offset coordinates outside, and axial ones for sums.
#pragma once

#include <array>
#include <cstdint>

#include "base/grid.hpp"
#include "realmgen/hexes.hpp"

namespace realmgen::hexes {

inline constexpr int hex_sides = 6;
inline constexpr int largest_span = 256;

constexpr int facing_side(int side) { return (side + hex_sides / 2) % hex_sides; }

/// To each neighbour: from an even and an odd row of pointy tops, and then an even and an odd column of flat ones.
inline constexpr auto hex_steps = [] {
    constexpr std::array<Point, hex_sides> axial{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
    std::array<std::array<Point, hex_sides>, 4> steps{};
    for (const int odd : {0, 1}) {
        for (int side = 0; side < hex_sides; ++side) {
            const Point step = axial[side];
            steps[odd][side] = {step.x + ((odd + step.y) >> 1), step.y};
            steps[2 + odd][(side + 1) % hex_sides] = {step.x, step.y + ((odd + step.x) >> 1)};
        }
    }
    return steps;
}();

/// Side `n` is bit `n` of a mask.
struct HexGrid {
    Extent size;
    HexTop top = HexTop::pointy;

    constexpr bool is_flat() const { return top == HexTop::flat; }
    constexpr Point to_axial(Point at) const {
        return is_flat() ? Point{at.x, at.y - (at.x >> 1)} : Point{at.x - (at.y >> 1), at.y};
    }

    constexpr const std::array<Point, hex_sides>& steps_from(Point at) const {
        return hex_steps[is_flat() ? 2 + (at.x & 1) : at.y & 1];
    }
    /// It may be off the map.
    constexpr Point beside(Point at, int side) const { return at + steps_from(at)[side]; }

    /// -1 unless they are neighbours.
    constexpr int side_toward(Point from, Point to) const {
        for (int side = 0; side < hex_sides; ++side) {
            if (beside(from, side) == to) return side;
        }
        return -1;
    }

    int distance(Point from, Point to) const {
        const Point way = to_axial(to) - to_axial(from);
        return (std::abs(way.x) + std::abs(way.y) + std::abs(way.x + way.y)) / 2;
    }

    /// Calls visit(neighbour, side) for each that is on the map.
    template <class Visit>
    void for_each_neighbour(Point at, Visit visit) const {
        const std::array<Point, hex_sides>& steps = steps_from(at);
        for (int side = 0; side < hex_sides; ++side) {
            if (const Point next = at + steps[side]; size.contains(next)) visit(next, side);
        }
    }

    template <class Holds>
    bool any_neighbour(Point at, Holds holds) const {
        bool found = false;
        for_each_neighbour(at, [&](Point next, int /*side*/) { found = found || holds(next); });
        return found;
    }
};

/// Hexes laid over a map of tiles. Positions are in 1024ths of a tile, from the map's north-west corner.
struct HexOverlay : HexGrid {
    static constexpr int unit = 1024;
    /// Half the square root of three: how far apart rows of hexes are, where hexes are one apart.
    static constexpr int row_pitch = 887;

    HexOverlay() = default;
    HexOverlay(Extent tiles, HexOptions options);

    Point centre_of(Point hex) const;
    /// The hex whose middle is nearest to that of the tile.
    Point hex_over(Point tile) const;
    /// The square of the distance between their middles.
    std::int64_t gap(Point hex, Point tile) const { return gap_from(centre_of(hex), tile); }
    static constexpr std::int64_t gap_from(Point centre, Point tile) {
        const Point way = centre - Point{tile.x * unit + unit / 2, tile.y * unit + unit / 2};
        return std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y;
    }
    /// The tile under its middle, or the nearest on the map.
    Point tile_under(Point hex) const { return map.clamp({centre_of(hex).x / unit, centre_of(hex).y / unit}); }

    Extent map;
    int span = 1;  ///< Tiles from the middle of a hex to that of the next.
};

}  // namespace realmgen::hexes
