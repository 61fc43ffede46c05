// Pictures on hexes.
#pragma once

#include "art/hexes/hex_frame.hpp"
#include "hex/hex_data.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// Whether the hexes are drawn in place of the tiles, rather than as a grid over them.
inline bool draws_hexes(const PictureOptions& options) {
    return options.hex && options.look != Look::atlas && !options.raw;
}

HexFrame frame_hexes(const HexMap& map, const PictureOptions& options, const View& view);

/// In the tiles or the hexcrawl look. `world` has the names to show.
Image draw_hex_picture(const WorldData& world, const HexMap& map, Look look, const HexFrame& frame);
/// With a title and a key below it.
Image with_hexcrawl_key(Image picture, const HexMap& hexes, const HexFrame& frame);

/// Lines round the hexes, and their numbers if there is room.
void draw_hex_grid(Image& image, const HexFrame& frame, bool is_on_art);

}  // namespace realmgen
