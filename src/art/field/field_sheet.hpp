// The tileset of one battlefield: the world's fixed tiles, and after them each further tile that the field needs.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "art/field/patch.hpp"
#include "art/tiles/dye.hpp"

namespace realmgen {

/// A square of tiles to draw on freely, before FieldSheet::cut() takes them.
class Sketch {
public:
    explicit Sketch(int side)
        : side_(side), image_({sheet_columns * tile_pixels, (side * side / sheet_columns + 1) * tile_pixels}) {}

    TileCanvas canvas() { return {image_, 0, side_}; }
    Rgba pixel(Point tile, Point at) const { return image_[sheet_corner(tile.y * side_ + tile.x) + at]; }

private:
    int side_;
    Image image_;
};

/// Equal tiles get one id, and a clear tile gets no_tile. Once the sheet is full, a new tile gets the id of the
/// one that is most like it.
class FieldSheet {
public:
    explicit FieldSheet(int most_tiles);

    /// One art must always come with the same dye.
    int paint(PatchArt art, Patch patch, const Dye& dye = {});
    int cut(const Sketch& sketch, Point tile, const Dye& dye = {});
    /// One of the fixed tiles.
    int borrow(TileId id, const Dye& dye);

    Image image() const;

private:
    using Pixels = std::array<Rgba, tile_extent.area()>;
    using Recipe = std::tuple<std::uintptr_t, Around<std::uint8_t>, Around<std::uint8_t>, int, int>;

    int add(const Pixels& pixels);
    int most_like(const Pixels& pixels) const;

    int most_tiles_;
    Image fixed_;
    std::vector<Pixels> added_;
    std::map<std::string, int> by_bytes_;
    std::map<Recipe, int> by_recipe_;
};

}  // namespace realmgen
