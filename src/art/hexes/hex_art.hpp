// The pixel art of a hex map: its sheet, and the tiles that show each hex.
#pragma once

#include <string_view>

#include "art/hexes/hex_index.hpp"
#include "hex/hex_data.hpp"

namespace realmgen {

/// From the lowest up.
enum class HexLayer : std::uint8_t { ground, shore, features, rivers, roads, borders, borders_2, towns };
inline constexpr std::array<std::string_view, count_through(HexLayer::towns)> hex_layer_names{
    "ground", "shore", "features", "rivers", "roads", "borders", "borders_2", "towns"};

using HexStack = std::array<TileId, hex_layer_names.size()>;

struct HexArt {
    /// `field` is the one that the hexes were made of, or null for a world.
    HexArt(const hexes::HexData& map, const Battlefield* field);

    Image sheet;
    Layer<HexStack> stacks;
};

/// A battlefield's borders are its zones of deployment.
bool is_shown(HexLayer layer, Overlays overlays);

HexBlocks hex_blocks_of(const hexes::HexData& map);
Image draw_hex_sheet(const hexes::HexData& map, const Battlefield* field);

/// The frame must have the form pixel_hex.
Image draw_hex_tiles(const HexArt& art, const HexFrame& frame);

}  // namespace realmgen
