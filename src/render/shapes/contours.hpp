// Smooth shapes from tiles. Each depends only on the tiles near it, so a crop has the same lines as the whole picture.
#pragma once

#include "base/function_ref.hpp"
#include "render/map_scene.hpp"
#include "render/raster/stencil.hpp"
#include "render/shapes/plane.hpp"

namespace realmgen {

/// Points that are fixed to the picture of the whole map, over the view and a margin.
struct Lattice {
    /// `spacing` and `margin` are in pixels. Little of the margin is kept where it is off the map.
    Lattice(const MapScene& scene, float spacing, float margin);

    /// In the picture of the whole map.
    Vec2 place_of(Point point) const { return vec2_of(point + first) * pitch; }
    Vec2 pixel_of(Point point) const { return place_of(point) + origin; }
    /// The nearest. It may be off the lattice.
    Point point_at(Vec2 pixel) const { return floor_of((pixel - origin) * (1 / pitch) + Vec2{0.5F, 0.5F}) - first; }

    float pitch;
    Vec2 origin;  ///< The pixel of the map's corner.
    Point first;
    Extent size;
};

/// The side of a cell that an outline runs along, with the cell on its right.
struct Crack {
    Point cell;
    int side = 0;
};

/// Each closed outline of the cells that are inside. Those at the edge of the grid must not be.
void for_each_outline(const Layer<bool>& inside, FunctionRef<void(std::span<const Crack>)> visit);

/// At each point: positive on the tiles that are inside, and negative on the others. `raggedness` is in tiles.
Plane level_of(const MapScene& scene, const Lattice& lattice, FunctionRef<bool(Point tile)> inside,
               float raggedness = 0);
/// Where the values are above `level`.
Shape shape_above(const Plane& values, const Lattice& lattice, float level = 0);

/// The tile at a place that may be off the map: its edge is repeated, or a planet goes round.
Point tile_beyond(const MapScene& scene, Point at);

}  // namespace realmgen
