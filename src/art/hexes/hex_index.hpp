// The size of a hex tile, and where each lies in its sheet.
#pragma once

#include "art/hexes/hex_frame.hpp"
#include "art/tiles/tile_index.hpp"
#include "realmgen/battlefield.hpp"

namespace realmgen {

/// In pixels: from flat side to flat side, from point to point, and along a flat side.
inline constexpr int hex_pixels = 32, hex_length = 36, hex_side_pixels = 20;
/// A hundredth longer than a regular hex, so that its slopes are an even two pixels to one.
inline constexpr HexForm pixel_hex{(hex_length + hex_side_pixels) / 2.F / hex_pixels, hex_length / 2.F / hex_pixels};
inline constexpr int hex_sheet_columns = 56;

constexpr Extent hex_tile_extent(HexTop top) {
    return top == HexTop::flat ? Extent{hex_length, hex_pixels} : Extent{hex_pixels, hex_length};
}

constexpr Point hex_sheet_corner(HexTop top, int id) {
    return {id % hex_sheet_columns * hex_tile_extent(top).width, id / hex_sheet_columns * hex_tile_extent(top).height};
}

inline constexpr int hex_masks = 1 << hexes::hex_sides;
inline constexpr int hex_variants = 4;

/// Those of the square art's ways that hexes have.
inline constexpr std::array hex_ways{Way::brook, Way::stream,  Way::river,    Way::stream_mouth,
                                     Way::trail, Way::highway, Way::causeway, Way::ferry};
constexpr int kind_of(Way way) {
    return static_cast<int>(std::find(hex_ways.begin(), hex_ways.end(), way) - hex_ways.begin());
}

/// The shapes of a stand. An open one leaves room for a road or a river.
inline constexpr int full_stand = 0, open_stand = 1;

inline constexpr TileBlock hex_grounds{1, ground_count, 1, hex_variants};
/// On water. A shape is the mask of the sides that have land.
inline constexpr TileBlock hex_shores{hex_grounds.end(), count_through(Shore::grassy), hex_masks, 1};
/// The edge of a building or a wall. A shape is the mask of its outer sides.
inline constexpr TileBlock hex_eaves{hex_shores.end(), 1, hex_masks, 1};
inline constexpr TileBlock hex_way_tiles{hex_eaves.end(), count_of(hex_ways), hex_masks, 1};
inline constexpr TileBlock hex_stands{hex_way_tiles.end(), count_through(Stand::snowy_peaks), 2, hex_variants};
inline constexpr TileBlock hex_details{hex_stands.end(), count_through(Detail::boat), 1, hex_variants};
inline constexpr TileBlock hex_ruins{hex_details.end(), count_through(Ruin::village), 1, 1};
inline constexpr TileBlock hex_sites{hex_ruins.end(), 1, 1, 1};

/// A border's six sides come in two layers of three, or each nation would need 64 tiles.
inline constexpr int border_half_sides = 3;

/// The tiles that differ from map to map. They follow the fixed ones.
struct HexBlocks {
    /// By terrain type. A battlefield has them for all its types, and a world for the game's own.
    TileBlock grounds;
    TileBlock features;
    TileBlock towns;  ///< By nation. A shape is a Town.
    TileBlock
        borders;  ///< By nation, or the attackers and the defenders. A shape is a half, and the mask of its sides.
};

constexpr HexBlocks hex_blocks(int types, int liveries) {
    const TileBlock grounds{hex_sites.end(), types, 1, hex_variants};
    const TileBlock features{grounds.end(), types, 1, hex_variants};
    const TileBlock towns{features.end(), liveries, count_through(Town::camp), 1};
    return {grounds, features, towns, {towns.end(), liveries, 2 << border_half_sides, 1}};
}

}  // namespace realmgen
