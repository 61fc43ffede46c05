// A world's hexes while they are being made, and the steps of that, by the file that holds each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "algo/components.hpp"
#include "base/function_ref.hpp"
#include "hex/cover.hpp"
#include "hex/hex_data.hpp"
#include "hex/hex_search.hpp"

namespace realmgen::hexes {

/// In place of a landmass.
inline constexpr int open_water = -1;

/// A settlement or a site.
struct Landmark {
    const std::string* name = nullptr;
    Point tile;
    int landmass = open_water;
    Point hex{};
    bool is_in_the_way = false;  ///< Of a region that could not be joined.
    std::optional<int> nudge{};  ///< The side that it moves to, if it can.
};

/// How firmly a hex is land or water.
enum class Hold : std::uint8_t { loose, kept, landmark };

struct Derivation {
    Derivation(const WorldData& source, const Components& masses, const HexOverlay& overlay);

    bool is_land(Point hex) const { return landmass[hex] != open_water; }
    bool is_passable(Point hex) const { return hexes.type_at(hex).passable; }
    bool is_land_tile(Point tile) const { return !is_water(world.terrain[tile]); }
    bool is_passable_tile(Point tile) const { return world.type_at(tile).passable; }

    const WorldData& world;
    const Components& landmasses;  ///< Of tiles. Roads over water join none.
    Cover cover;
    const HexOverlay& grid = cover.grid();
    HexSearch search;
    HexData hexes;
    Layer<int> landmass;
    Layer<Hold> hold;
    std::vector<Landmark> landmarks;  ///< The settlements, and then the sites.
};

/// What does not fit at this size, as the end of a sentence. Nothing if all is well.
using Misfit = std::optional<std::string>;

// coasts.cpp
void vote_on_land(Derivation& job);
Misfit place_landmarks(Derivation& job);
/// Landmasses come apart or together as they are on the tiles.
Misfit mend_coasts(Derivation& job);

// necks.cpp
enum class Neck : std::uint8_t { strait, isthmus, pass };
/// Narrow ways that the vote has closed, and that there is no short way round. Each goes to open(hexes), from one open
/// hex to another, which may turn it down.
void open_necks(Derivation& job, Neck kind, FunctionRef<void(const std::vector<Point>&)> open);

// ground.cpp
/// Gives each hex the terrain, the elevation and the region of the tiles that are what it is.
void choose_ground(Derivation& job);
/// Opens passes, and then whatever else stands between places that the world joins.
Misfit open_ways(Derivation& job);

// roads.cpp and rivers.cpp
void trace_roads(Derivation& job);
void trace_rivers(Derivation& job);

// regions.cpp
Misfit mend_regions(Derivation& job);

}  // namespace realmgen::hexes
