// What the sheet of hex tiles is drawn with. It takes its colours, trees and buildings from the square tileset.
#pragma once

#include "art/hexes/hex_index.hpp"
#include "art/tiles/tile_canvas.hpp"
#include "base/function_ref.hpp"

namespace realmgen {

class HexCanvas : public TileCanvas {
public:
    /// Of the hex, as a corner between pixels.
    static constexpr Point middle{town_side * tile_pixels / 2, town_side* tile_pixels / 2};

    HexCanvas(Image& scratch, const Image& squares, HexTop top);

    /// The start of a side, from the middle.
    Vec2 corner(int side) const { return corners_[side % hexes::hex_sides]; }
    const std::array<Vec2, hexes::hex_sides>& corners() const { return corners_; }
    /// Toward the middle, and one long.
    Vec2 inward(int side) const { return inwards_[side]; }
    /// How far a point lies inside the line of a side.
    float inset(int side, Vec2 at) const { return realmgen::dot(at - corner(side), inward(side)); }
    /// The same for the nearest side of a mask.
    float inset_of(int sides, Vec2 at) const;

    /// Lays color_at(pixel, its place from the middle) over the hex alone.
    void shade_hex(FunctionRef<Rgba(Point, Vec2)> color_at);
    /// A ground of the square tileset.
    void lay_ground(Ground ground, int variant);
    /// A square of the square tileset, whose tiles are `stride` ids apart. Its middle goes `offset` from the hex's.
    void lay_square(TileId first, int side, int stride, Point offset);

private:
    const Image& squares_;
    std::array<Vec2, hexes::hex_sides> corners_{};
    std::array<Vec2, hexes::hex_sides> inwards_{};
};

// The painters. A mask has a bit for each side.

void draw_hex_shore(HexCanvas& canvas, Shore shore, int land);
void draw_hex_eaves(HexCanvas& canvas, int sides);
void draw_hex_way(HexCanvas& canvas, Way way, int links);
void draw_hex_border(HexCanvas& canvas, int sides, Rgba color);

void draw_hex_stand(HexCanvas& canvas, Stand stand, int shape, int variant);
void draw_hex_details(HexCanvas& canvas, Detail detail, int variant);

/// `height` is a variant, from the lowest of the field to the highest.
void draw_field_hex_ground(HexCanvas& canvas, FieldTerrain terrain, Terrain biome, int height, Rgba livery);
void draw_field_hex_feature(HexCanvas& canvas, FieldTerrain terrain, Terrain biome, int variant, Rgba livery);

}  // namespace realmgen
