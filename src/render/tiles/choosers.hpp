// The parts of the appearance pass. Each fills its own layers of one tile.
#pragma once

#include "base/hash.hpp"
#include "render/tiles/landscape.hpp"
#include "render/tiles/tile_stack.hpp"

namespace realmgen {

/// Something of a tile and its eight neighbours, row by row.
template <class T>
using Around = std::array<T, 9>;
inline constexpr int own_tile = 4;

/// The four values that meet at a corner, lowest first. Corner `n` is bit `n` of a mask of corners.
template <class T>
std::array<T, 4> meeting_at(const Around<T>& around, int corner) {
    const int first = corner / 2 * 3 + corner % 2;
    std::array<T, 4> four{around[first], around[first + 1], around[first + 3], around[first + 4]};
    std::sort(four.begin(), four.end());
    return four;
}

/// The mask of the corners for which holds(corner).
template <class Holds>
int corners_where(Holds holds) {
    int mask = 0;
    for (int corner = 0; corner < 4; ++corner) mask |= holds(corner) ? 1 << corner : 0;
    return mask;
}

/// Independent draws for each tile.
enum class Dice : std::uint8_t { ground, edge, way, stand, species, detail, town };
constexpr std::uint32_t roll(Dice dice, Point at) { return hash_point(static_cast<std::uint32_t>(dice), at.x, at.y); }

void choose_ground(const Landscape& land, Point at, const Around<Ground>& around, TileStack& stack);
/// These two come after the ground, since they ask whether the tile has a shore.
void choose_ways(const Landscape& land, Point at, TileStack& stack);
void choose_features(const Landscape& land, Point at, TileStack& stack);
void choose_borders(const WorldData& world, Point at, TileStack& stack);

}  // namespace realmgen
