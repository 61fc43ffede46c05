#include "art/field/field_sheet.hpp"

#include <cassert>
#include <cstdlib>
#include <limits>

#include "art/tiles/tileset.hpp"
#include "base/lists.hpp"

namespace realmgen {

FieldSheet::FieldSheet(int most_tiles) : most_tiles_(most_tiles), fixed_(draw_tileset({})) {
    assert(most_tiles > fixed_tile_count);
}

int FieldSheet::paint(PatchArt art, Patch patch, const Dye& dye) {
    const auto [entry, is_new] = by_recipe_.try_emplace(
        {reinterpret_cast<std::uintptr_t>(art), patch.cells, patch.fullness, patch.style, patch.variant});
    if (!is_new) return entry->second;
    patch.tileset = &fixed_;
    Pixels pixels;
    for_each_point(tile_extent, [&](Point at) { pixels[tile_extent.index(at)] = dye(art(patch, at)); });
    return entry->second = add(pixels);
}

int FieldSheet::cut(const Sketch& sketch, Point tile, const Dye& dye) {
    Pixels pixels;
    for_each_point(tile_extent, [&](Point at) { pixels[tile_extent.index(at)] = dye(sketch.pixel(tile, at)); });
    return add(pixels);
}

int FieldSheet::borrow(TileId id, const Dye& dye) {
    if (!dye) return id;
    Pixels pixels;
    for_each_point(tile_extent, [&](Point at) { pixels[tile_extent.index(at)] = dye(fixed_[sheet_corner(id) + at]); });
    return add(pixels);
}

int FieldSheet::add(const Pixels& pixels) {
    if (all_of(pixels, [](Rgba pixel) { return pixel.alpha == 0; })) return no_tile;
    const int next_id = fixed_tile_count + count_of(added_);
    const auto [entry, is_new] =
        by_bytes_.try_emplace({reinterpret_cast<const char*>(pixels.data()), sizeof(pixels)}, next_id);
    if (!is_new) return entry->second;
    if (next_id == most_tiles_) return entry->second = most_like(pixels);
    added_.push_back(pixels);
    return next_id;
}

int FieldSheet::most_like(const Pixels& pixels) const {
    int best = 0;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < count_of(added_); ++index) {
        int difference = 0;
        for (int at = 0; at < count_of(pixels) && difference < least; ++at) {
            const Rgba a = pixels[at];
            const Rgba b = added_[index][at];
            difference += std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) +
                          3 * std::abs(a.alpha - b.alpha);
        }
        if (difference >= least) continue;
        least = difference;
        best = index;
    }
    return fixed_tile_count + best;
}

Image FieldSheet::image() const {
    const int rows = (fixed_tile_count + count_of(added_) + sheet_columns - 1) / sheet_columns;
    Image sheet({sheet_columns * tile_pixels, rows * tile_pixels});
    std::copy_n(fixed_.data(), fixed_.size(), sheet.data());
    for (int index = 0; index < count_of(added_); ++index) {
        const Point corner = sheet_corner(fixed_tile_count + index);
        for_each_point(tile_extent, [&](Point at) { sheet[corner + at] = added_[index][tile_extent.index(at)]; });
    }
    return sheet;
}

}  // namespace realmgen
