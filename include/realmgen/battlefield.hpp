// The tactical map of one world tile. The same tile always gives the same ground.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "realmgen/result.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

class Campaign;

/// What is on a cell. Also the index into field_terrain_types().
enum class FieldTerrain : std::uint8_t {
    grass,
    steppe,
    sand,
    dune,
    snow,
    marsh,
    scree,
    scrub,
    woods,
    rocks,
    cliff,
    shallows,
    deep_water,
    ford,
    road,
    bridge,
    deck,
    crops,
    yard,
    house,
    tent,
    wall,
    tower,
    keep,
    gate,
    palisade,
};

struct FieldTerrainType {
    std::string_view name;
    bool passable = true;
    int cost = 0;   ///< Of stepping onto it; grass is 10. 0 if impassable.
    int cover = 0;  ///< From 0 to 100.
};

std::span<const FieldTerrainType> field_terrain_types();

/// A house, tent, tower, keep or gate, or a ship's deck, for games that place models. It lies within this rectangle.
struct Structure {
    FieldTerrain kind = FieldTerrain::house;
    Point corner;  ///< North-west.
    int width = 0;
    int height = 0;
};

enum class Engagement : std::uint8_t { open, ambush, siege, boarding };

/// Layers run row by row. A field's outermost cells are the same ground as its neighbour's, so stitch them with an
/// overlap of one cell.
struct Battlefield {
    int width = 0;
    int height = 0;
    Point tile;
    Terrain biome = Terrain::grassland;  ///< The tile's terrain, or the base of the game's own type.
    Side from = Side::south;
    Engagement engagement = Engagement::open;

    std::vector<std::uint16_t> elevation;  ///< On the world's scale.
    std::vector<FieldTerrain> terrain;
    std::vector<RoadKind> road;
    std::vector<std::uint8_t> river;  ///< 1 where a river covers the cell.
    std::vector<Structure> structures;

    /// Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the defender.
    std::vector<Point> attackers;
    std::vector<Point> defenders;
    /// Of whoever holds the tile, for flags and roofs. The hash leaves it out.
    std::optional<Color> livery{};
    /// Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out.
    std::optional<Color> ground_color{};

    /// The cell must be on the field.
    const FieldTerrainType& type_at(Point cell) const;
    std::uint64_t hash() const;
};

/// Only `size` changes the ground.
struct BattlefieldOptions {
    /// Where the attackers come from. Without it, the side of a road or gate, or else of open land.
    std::optional<Side> from{};
    bool ambush = false;
    /// Cells a side, from 32 to 256. Without it, the world's setting battlefield.size.
    std::optional<int> size{};
};

/// Refuses a tile off the map, or in open water with no road.
Result<Battlefield> make_battlefield(const World& world, Point tile, const BattlefieldOptions& options = {});

/// The field of any tile, in the livery of whoever holds it now.
Result<Battlefield> make_battlefield(const Campaign& campaign, Point tile, const BattlefieldOptions& options);

/// The field of the campaign's pending battle.
Result<Battlefield> make_battlefield(const Campaign& campaign, std::optional<int> size = {});

}  // namespace realmgen
