// The painters of the sheet's blocks.
#pragma once

#include "art/tiles/tile_canvas.hpp"

namespace realmgen {

/// The colour of a ground between its flecks.
Rgba usual_color(Ground ground);

/// Ground, edges and shores.
void paint_ground(Image& sheet);
void paint_ways(Image& sheet);
void paint_stands(Image& sheet);
void paint_details(Image& sheet);
void paint_towns(Image& sheet, TileBlock block, Rgba color);
void paint_ruins(Image& sheet);
void paint_borders(Image& sheet, TileBlock block, Rgba color);

}  // namespace realmgen
