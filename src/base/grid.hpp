// Geometry of the tile grid.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "realmgen/point.hpp"

namespace realmgen {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

/// North, east, south, west. Side `n` is bit `n` of a link mask.
inline constexpr std::array<Point, 4> side_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr int opposite_side(int side) { return side ^ 2; }
constexpr std::uint8_t side_bit(int side) { return static_cast<std::uint8_t>(1 << side); }

/// The side of `from` on which its edge neighbour `to` lies.
constexpr int side_toward(Point from, Point to) {
    if (from.x == to.x) return to.y < from.y ? 0 : 2;
    return to.x > from.x ? 1 : 3;
}

/// Fits an int for any two tiles of a map.
constexpr int distance_squared(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
inline int manhattan_distance(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }
inline int chessboard_distance(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// The size of a grid, and the row-by-row numbering of its tiles.
struct Extent {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height; }
    /// Whether a rectangle is all inside, and not empty. No size can make it overflow.
    constexpr bool contains(Point corner, Extent part) const {
        return contains(corner) && part.width > 0 && part.height > 0 && part.width <= width - corner.x &&
               part.height <= height - corner.y;
    }
    constexpr bool on_edge(Point at) const { return at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1; }
    constexpr int index(Point at) const { return at.y * width + at.x; }
    constexpr Point point(int index) const { return {index % width, index / width}; }
    constexpr Point clamp(Point at) const { return {std::clamp(at.x, 0, width - 1), std::clamp(at.y, 0, height - 1)}; }
    /// The same for a map whose east edge meets its west edge.
    constexpr Point wrap(Point at) const { return clamp({(at.x % width + width) % width, at.y}); }

    friend constexpr bool operator==(Extent, Extent) = default;
};

/// Calls visit(point) for every tile, row by row.
template <class Visit>
void for_each_point(Extent extent, Visit visit) {
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < extent.width; ++x) visit(Point{x, y});
    }
}

/// Calls visit(neighbour, side) for each edge neighbour that is on the grid.
template <class Visit>
void for_each_side(Extent extent, Point at, Visit visit) {
    if (at.y > 0) visit(Point{at.x, at.y - 1}, 0);
    if (at.x + 1 < extent.width) visit(Point{at.x + 1, at.y}, 1);
    if (at.y + 1 < extent.height) visit(Point{at.x, at.y + 1}, 2);
    if (at.x > 0) visit(Point{at.x - 1, at.y}, 3);
}

/// Calls visit(tile, distance_squared) for each tile of the grid within `radius` of `centre`.
template <class Visit>
void for_each_within(Extent extent, Point centre, int radius, Visit visit) {
    for (int y = std::max(centre.y - radius, 0); y <= std::min(centre.y + radius, extent.height - 1); ++y) {
        for (int x = std::max(centre.x - radius, 0); x <= std::min(centre.x + radius, extent.width - 1); ++x) {
            if (const int distance = distance_squared({x, y}, centre); distance <= radius * radius)
                visit(Point{x, y}, distance);
        }
    }
}

constexpr bool lies_in(Point at, Area area) { return Extent{area.width, area.height}.contains(at - area.corner); }

/// The least area that holds both. One with no width holds nothing.
constexpr Area widened(Area area, Point at) {
    if (area.width == 0) return {at, 1, 1};
    const Point corner{std::min(area.corner.x, at.x), std::min(area.corner.y, at.y)};
    return {corner, std::max(area.corner.x + area.width, at.x + 1) - corner.x,
            std::max(area.corner.y + area.height, at.y + 1) - corner.y};
}

/// Whether they share a tile. Neither is empty.
constexpr bool have_overlap(Area a, Area b) {
    return a.corner.x < b.corner.x + b.width && b.corner.x < a.corner.x + a.width &&
           a.corner.y < b.corner.y + b.height && b.corner.y < a.corner.y + a.height;
}

/// A container's size as the int that ids and tile numbers are.
template <class Container>
constexpr int count_of(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace realmgen
