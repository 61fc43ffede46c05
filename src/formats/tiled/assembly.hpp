// What the maps of worlds and of battlefields share: the tilesets, and the hidden layers of facts.
#pragma once

#include <memory>

#include "formats/tiled/document.hpp"
#include "formats/tiled/tiled.hpp"
#include "world/world_data.hpp"

namespace realmgen::tiled {

/// Elevation has 16 bits, and no reader would take 65,536 tiles. So each byte has a layer.
inline constexpr int byte_values = 256;
inline constexpr int elevation_tile_count = 2 * byte_values;

/// A tile of the terrain layer.
struct TerrainTile {
    std::string_view terrain;
    int cost = 0;  ///< 0 if it is not walkable.
    Properties more;
};

/// The art cannot tell what a cell is: one tile serves several terrains, and a peak rises over its neighbours.
struct Facts {
    Extent size;
    std::vector<TerrainTile> kinds;
    std::function<int(int cell)> kind_of;
    std::span<const std::uint16_t> elevation;
};

/// A world's cost follows from its terrain, its road and whether it has a river. Each such case has a tile.
std::vector<TerrainTile> world_terrain_tiles(const WorldData& world);
constexpr int world_case(int terrain, RoadKind road, bool river) {
    return (terrain * count_through(RoadKind::ferry) + static_cast<int>(road)) * 2 + (river ? 1 : 0);
}
/// By FieldTerrain.
std::vector<TerrainTile> field_terrain_tiles();
ObjectLayer deployment_layer(const Document& map, std::span<const Point> attackers, std::span<const Point> defenders);

/// A map with its tilesets and its layers of facts. Those lie lowest, so a game that draws hidden layers looks right.
struct Assembly {
    /// `art` is our own sheet, and is empty with a mapping. The tiles of the facts follow it.
    Assembly(const TiledOptions& options, const Facts& facts, const Image& art, std::optional<HexTop> hexes = {});

    Document map;
    Image sheet;
    std::shared_ptr<const void> source;  ///< Keeps alive whatever the layers read, if the caller does not.
};

/// For a tile of our own sheet.
constexpr Gid art_gid(int id) { return id == no_tile ? 0 : id + 1; }

/// In pixels.
Point corner_of(const Document& map, Point cell);
Point centre_of(const Document& map, Point cell);

std::vector<StreamedFile> files_of(Assembly assembly, const std::string& name);

}  // namespace realmgen::tiled
