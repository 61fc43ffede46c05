// Pictures on hexes.
#pragma once

#include "art/hexes/hex_frame.hpp"
#include "hex/hex_data.hpp"
#include "render/artwork/brush.hpp"
#include "render/map_scene.hpp"
#include "render/picture.hpp"

namespace realmgen {

inline bool knows_hex(const MapScene& scene, const hexes::HexData& map, Point hex) {
    return scene.is_known(map.tile[hex]);
}

HexFrame frame_hexes(const HexMap& map, const PictureOptions& options, const View& view);

/// In the tiles or the hexcrawl look, with the names of the scene's world.
void draw_hex_picture(Brush& brush, const MapScene& scene, const HexMap& map, const HexFrame& frame);
/// A title and a key to what the frame shows, below the page.
void add_hexcrawl_key(Brush& brush, const MapScene& scene, const hexes::HexData& map, const HexFrame& frame);

/// Lines round the hexes, and their numbers if there is room.
void draw_hex_grid(Brush& brush, const Style& style, const HexFrame& frame);

}  // namespace realmgen
