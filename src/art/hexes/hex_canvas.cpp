#include "art/hexes/hex_canvas.hpp"

namespace realmgen {

HexCanvas::HexCanvas(Image& scratch, const Image& squares, HexTop top)
    : TileCanvas(scratch, 0, town_side), squares_(squares) {
    for (int side = 0; side < hexes::hex_sides; ++side) corners_[side] = hex_corner(top, pixel_hex, side) * hex_pixels;
    for (int side = 0; side < hexes::hex_sides; ++side) {
        const Vec2 along = corner(side + 1) - corner(side);
        inwards_[side] = Vec2{-along.y, along.x} * (1 / length(along));
    }
}

float HexCanvas::inset_of(int sides, Vec2 at) const {
    float least = hex_pixels;
    for (int side = 0; side < hexes::hex_sides; ++side) {
        if ((sides >> side & 1) != 0) least = std::min(least, inset(side, at));
    }
    return least;
}

void HexCanvas::shade_hex(FunctionRef<Rgba(Point, Vec2)> color_at) {
    for_each_point({hex_length, hex_length}, [&](Point step) {
        const Point pixel = middle + step - Point{hex_length / 2, hex_length / 2};
        const Vec2 at = middle_of(pixel - middle);
        if (inset_of(hex_masks - 1, at) > 0) dot(pixel, color_at(pixel, at));
    });
}

void HexCanvas::lay_ground(Ground ground, int variant) {
    // The rim is lit from the north-west, so that each hex can be told from the next.
    const int rim = ground >= Ground::shallows ? 12 : 26;
    shade_hex([&](Point pixel, Vec2 at) {
        const int square = 3 * variant + pixel.x / tile_pixels + town_side * (pixel.y / tile_pixels);
        const Rgba color = squares_[sheet_corner(ground_tiles.id(ground, 0, square)) +
                                    Point{pixel.x % tile_pixels, pixel.y % tile_pixels}];
        if (inset_of(hex_masks - 1, at) > 0.9F) return color;
        return at.x + 2 * at.y < 0 ? mix(color, palette::white, rim) : mix(color, palette::ink, 2 * rim);
    });
}

void HexCanvas::lay_square(TileId first, int side, int stride, Point offset) {
    const int pixels = side * tile_pixels;
    for_each_point({pixels, pixels}, [&](Point at) {
        const int id = first + (at.y / tile_pixels * side + at.x / tile_pixels) * stride;
        dot(middle + offset + at - Point{pixels / 2, pixels / 2},
            squares_[sheet_corner(id) + Point{at.x % tile_pixels, at.y % tile_pixels}]);
    });
}

}  // namespace realmgen
