// The painters of the sheet's blocks.
#pragma once

#include "art/tiles/tile_canvas.hpp"
#include "realmgen/battlefield.hpp"

namespace realmgen {

/// The colour of a ground between its flecks.
Rgba usual_color(Ground ground);

/// Where a pixel lies, seen from a way's middle line.
struct WayPlace {
    float across = tile_pixels;
    float along = 0;  ///< 0 on a side of the tile and 1 where the arms meet.
    bool north_west_of_line = false;
};

/// `grain` is a speckle.
Rgba way_color(Way way, WayPlace place, bool is_end, float grain);

// On a canvas of town_side tiles, within a hex at its middle.
void draw_small_town(TileCanvas& canvas, Town town, Rgba color);
/// The sign of a tower, a keep or a gate.
void draw_field_building(TileCanvas& canvas, FieldTerrain terrain, Rgba color);

/// Ground, edges and shores.
void paint_ground(Image& sheet);
void paint_ways(Image& sheet);
void paint_stands(Image& sheet);
void paint_details(Image& sheet);
void paint_towns(Image& sheet, TileBlock block, Rgba color);
void paint_ruins(Image& sheet);
void paint_borders(Image& sheet, TileBlock block, Rgba color);

}  // namespace realmgen
