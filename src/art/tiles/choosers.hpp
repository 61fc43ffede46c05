// The parts of the appearance pass. Each fills its own layers of one tile.
#pragma once

#include "art/tiles/landscape.hpp"
#include "art/tiles/tile_stack.hpp"
#include "base/hash.hpp"

namespace realmgen {

/// Something of a tile and its eight neighbours, row by row.
template <class T>
using Around = std::array<T, 9>;
inline constexpr int own_tile = 4;

/// A network of exchanges, which has no branches to mispredict.
template <class T>
std::array<T, 4> sorted_four(T a, T b, T c, T d) {
    const auto order = [](T& low, T& high) {
        const T least = low < high ? low : high;
        high = low < high ? high : low;
        low = least;
    };
    order(a, b);
    order(c, d);
    order(a, c);
    order(b, d);
    order(b, c);
    return {a, b, c, d};
}

/// The four values that meet at a corner, lowest first. Corner `n` is bit `n` of a mask of corners.
template <class T>
std::array<T, 4> meeting_at(const Around<T>& around, int corner) {
    const int first = corner / 2 * 3 + corner % 2;
    return sorted_four(around[first], around[first + 1], around[first + 3], around[first + 4]);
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

/// The first tiles of the stands of side 2 and 3 whose north-west corner is one map tile, or no_tile.
using StandCorner = std::array<TileId, largest_stand - 1>;
StandCorner stands_from(const Landscape& land, Point corner);

/// How far north and west of a tile are the corners of the stands that may cover it.
inline constexpr int stand_reach = largest_stand - 1;
/// Those corners: the rows from the north, each from the west.
using StandsAround = std::array<const StandCorner*, largest_stand>;

/// What grows or rises on a tile whose terrain has stands.
Stand stand_at(const Landscape& land, Point at);
/// `width` is in sixteenths of a tile.
Way river_for(int width, bool at_water);

void choose_ground(const Landscape& land, Point at, const Around<Ground>& around, TileStack& stack);
/// Lays the game's own types over the ground that their bases were given.
void choose_own_ground(const Landscape& land, Point at, TileStack& stack);
/// These two come after the ground, since they ask whether the tile has a shore.
void choose_ways(const Landscape& land, Point at, TileStack& stack);
void choose_features(const Landscape& land, Point at, const StandsAround& stands, TileStack& stack);
void choose_borders(const WorldData& world, Point at, TileStack& stack);

}  // namespace realmgen
