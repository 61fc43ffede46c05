// What the tileset is drawn with: single pixels, text sprites and noise.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "art/image.hpp"
#include "art/tiles/palette.hpp"
#include "art/tiles/tile_index.hpp"
#include "art/vec2.hpp"

namespace realmgen {

inline constexpr Extent tile_extent{tile_pixels, tile_pixels};

constexpr Point sheet_corner(int id) { return {id % sheet_columns * tile_pixels, id / sheet_columns * tile_pixels}; }

/// Rows of letters, parted by spaces; '.' is clear. letter_color() in tile_canvas.cpp is the key.
using Sprite = std::string_view;

/// A square of tiles in the sheet, drawn on as one picture. Whatever falls outside it is dropped.
class TileCanvas {
public:
    /// The square's tiles, row by row, are `stride` ids apart.
    TileCanvas(Image& sheet, TileId first, int side = 1, int stride = 1)
        : sheet_(sheet), first_(first), side_(side), stride_(stride) {}

    int pixels() const { return side_ * tile_pixels; }
    /// The pixel must be on the canvas.
    Rgba& pixel_at(Point pixel);
    /// Lays `color`, with its alpha, over what is there.
    void dot(Point at, Rgba color);
    /// `foot` is the middle of the sprite's lowest row. `livery` colours the letters 1 to 3.
    void stamp(Sprite sprite, Point foot, Rgba livery = palette::white);
    /// The same, inside a line of ink.
    void stamp_outlined(Sprite sprite, Point foot, Rgba livery = palette::white);

    void ellipse(Point centre, Extent radii, Rgba color);

    /// Lays color_at(pixel) over every pixel.
    template <class ColorAt>
    void shade(ColorAt color_at) {
        for_each_point({pixels(), pixels()}, [&](Point at) { dot(at, color_at(at)); });
    }

private:
    Image& sheet_;
    int first_;
    int side_;
    int stride_;
};

/// Calls paint(canvas, kind, shape, variant) for every tile of a block.
template <class Kind, class Paint>
void paint_block(Image& sheet, TileBlock block, Paint paint) {
    for (int kind = 0; kind < block.kinds; ++kind) {
        for_each_point({block.variants, block.shapes}, [&](Point at) {
            TileCanvas canvas(sheet, block.id(kind, at.y, at.x));
            paint(canvas, static_cast<Kind>(kind), at.y, at.x);
        });
    }
}

constexpr Vec2 middle_of(Point pixel) {
    return {static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F};
}

/// From -1 to 1, and unrelated from pixel to pixel.
float speckle(std::uint32_t seed, Point at);
/// From -1 to 1, and smooth. It repeats every `period` units.
float ripple(std::uint32_t seed, Vec2 at, int period = 256);
/// The nearest step of a ramp.
Rgba tone(const palette::Ramp& ramp, float step);

}  // namespace realmgen
