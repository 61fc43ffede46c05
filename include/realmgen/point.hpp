// Places on the tile grid.
#pragma once

#include <cstdint>

namespace realmgen {

/// A tile's position. x grows east and y south from (0, 0).
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

/// A rectangle of tiles.
struct Area {
    Point corner;  ///< North-west.
    int width = 0;
    int height = 0;
};

enum class Side : std::uint8_t { north, east, south, west };

/// The bits of a road or river mask: which edge neighbours the tile is linked to.
inline constexpr std::uint8_t link_north = 1;
inline constexpr std::uint8_t link_east = 2;
inline constexpr std::uint8_t link_south = 4;
inline constexpr std::uint8_t link_west = 8;

}  // namespace realmgen
