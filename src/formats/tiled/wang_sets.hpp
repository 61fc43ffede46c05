// What Tiled's terrain brush needs to know of the tiles.
#pragma once

#include "art/image.hpp"
#include "art/tiles/tile_index.hpp"
#include "formats/tiled/document.hpp"

namespace realmgen::tiled {

/// On the shore layer, the clear tile marks open water. Without it the brush would take the sea for land.
inline constexpr TileId open_water_tile = no_tile;

/// Adds the sets "ground", "water", "rivers" and "roads" for a sheet that starts with the fixed tiles.
void add_wang_sets(MapTileset& tileset, const Image& sheet);

/// An empty layer for the set "ground". The brush cannot work among the edges, which are piled in no fixed layer.
inline CellLayer paint_layer() {
    return {"paint", [](int /*y*/, std::span<Gid> cells) { std::fill(cells.begin(), cells.end(), 0); }};
}

/// `links` is a mask of sides.
WangTile edge_tile(int id, int links);

}  // namespace realmgen::tiled
