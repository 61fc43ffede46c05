// Where each tile lies in the sheet. Exported maps hold these ids, so new blocks go after the last fixed one.
#pragma once

#include <cassert>
#include <cstdint>

namespace realmgen {

inline constexpr int tile_pixels = 16;

/// Counts along the sheet's rows.
using TileId = std::uint16_t;
/// The sheet's first tile, which is transparent.
inline constexpr TileId no_tile = 0;

/// What the ground is made of. Each laps over those before it. Shades of a terrain run from low to high.
enum class Ground : std::uint8_t {
    marsh,
    sand,
    pale_sand,
    steppe,
    pale_steppe,
    lush_grass,
    grass,
    dry_grass,
    dry_upland,
    upland,
    forest_floor,
    scree,
    rock,
    old_snow,
    snow,
    shallows,
    shoal,
    shelf,
    slope,
    sea,
    deep,
    abyss
};
inline constexpr int ground_count = static_cast<int>(Ground::abyss) + 1;

enum class Shore : std::uint8_t { sandy, rocky, icy, grassy };

/// The pieces that follow a mask of links. A mouth is a river where it meets open water.
enum class Way : std::uint8_t {
    brook,
    stream,
    river,
    brook_mouth,
    stream_mouth,
    river_mouth,
    trail,
    highway,
    trail_bridge,
    highway_bridge,
    causeway,
    pass,
    ferry,
    jetty,
    landing
};

/// What stands on the land, in squares of one to three tiles a side that overlap like scales.
enum class Stand : std::uint8_t {
    oaks,
    firs,
    snowy_firs,
    palms,
    hills,
    dry_hills,
    snowy_hills,
    dunes,
    crags,
    peaks,
    snowy_peaks,
};

/// Small things that are strewn on single tiles.
enum class Detail : std::uint8_t { tuft, flowers, bush, stones, dry_tuft, cactus, reeds, pool, drift, wave, boat };

enum class Town : std::uint8_t { capital, castle, village, hamlet, great_camp, camp };
enum class Ruin : std::uint8_t { castle, village };

/// The bits of a mask of corners, and of the tile's centre.
inline constexpr int north_west = 1, north_east = 2, south_west = 4, south_east = 8, all_corners = 15, centre_bit = 16;

/// A run of tiles: so many kinds, each in so many shapes, each in so many variants.
struct TileBlock {
    int first;
    int kinds;
    int shapes;
    int variants;

    constexpr int end() const { return first + kinds * shapes * variants; }

    /// Any number picks a variant.
    template <class Kind>
    constexpr TileId id(Kind kind, int shape, std::uint32_t variant = 0) const {
        assert(static_cast<int>(kind) < kinds && shape < shapes);
        return static_cast<TileId>(first + (static_cast<int>(kind) * shapes + shape) * variants + variant % variants);
    }
};

template <class Kind>
constexpr int count_through(Kind last) {
    return static_cast<int>(last) + 1;
}

inline constexpr int largest_stand = 3;
/// The shape of a stand's first tile, which follows those of all smaller squares. The rest go row by row.
constexpr int first_part(int side) { return (side - 1) * side * (2 * side - 1) / 6; }

/// In the first variants of a one-tile wood, a lone tree stands in the middle.
inline constexpr int lone_variants = 3;

inline constexpr int town_side = 3;
/// Nations past this many share the tiles of earlier ones.
inline constexpr int most_liveries = 64;

inline constexpr TileBlock ground_tiles{1, ground_count, 1, 8};
/// A shape is the corners, and the centre, that the ground covers.
inline constexpr TileBlock edge_tiles{ground_tiles.end(), ground_count, 32, 3};
/// A shape is the corners, and the centre, that the water covers.
inline constexpr TileBlock shore_tiles{edge_tiles.end(), count_through(Shore::grassy), 32, 4};
/// A shape is a mask of links.
inline constexpr TileBlock way_tiles{shore_tiles.end(), count_through(Way::landing), 16, 3};
inline constexpr TileBlock stand_tiles{way_tiles.end(), count_through(Stand::snowy_peaks),
                                       first_part(largest_stand + 1), 10};
inline constexpr TileBlock detail_tiles{stand_tiles.end(), count_through(Detail::boat), 1, 8};
inline constexpr TileBlock site_tiles{detail_tiles.end(), 1, 1, 1};
/// The shallows again, for the terrain brush. In Godot a tile can be in only one of its sets.
inline constexpr TileBlock brush_water_tiles{site_tiles.end(), 1, 1, ground_tiles.variants};
/// A shape is a tile of the square around the ruin, row by row.
inline constexpr TileBlock ruin_tiles{brush_water_tiles.end(), count_through(Ruin::village), town_side* town_side, 1};

/// Of an exported sheet, in pixels. Unity shrinks a larger image, and its importer then makes no tiles from it.
inline constexpr int longest_sheet_side = 2048;
inline constexpr int sheet_capacity = (longest_sheet_side / tile_pixels) * (longest_sheet_side / tile_pixels);

inline constexpr int sheet_columns = 64;
/// The tiles of the nations start on a fresh row.
inline constexpr int fixed_tile_count = (ruin_tiles.end() / sheet_columns + 1) * sheet_columns;

/// Of the two nations at a border, the one with the higher id laps over the other.
enum class BorderSide : std::uint8_t { over, under };

/// The tiles in one nation's colour.
struct Livery {
    TileBlock towns;    ///< A shape is a tile of the square around the settlement, row by row.
    TileBlock borders;  ///< A shape is the corners that the nation holds.
};

constexpr Livery livery_from(int first) {
    const TileBlock towns{first, count_through(Town::camp), town_side * town_side, 1};
    return {towns, {towns.end(), count_through(BorderSide::under), 16, 1}};
}
inline constexpr int livery_tile_count = livery_from(0).borders.end();
constexpr Livery livery_of(int nation) {
    return livery_from(fixed_tile_count + nation % most_liveries * livery_tile_count);
}

}  // namespace realmgen
