#include "render/field/field_sheet.hpp"

#include "render/tiles/tileset.hpp"

namespace realmgen {

FieldSheet::FieldSheet() : fixed_(draw_tileset({})) {}

int FieldSheet::paint(PatchArt art, Patch patch) {
    const auto [entry, is_new] = by_recipe_.try_emplace(
        {reinterpret_cast<std::uintptr_t>(art), patch.cells, patch.fullness, patch.style, patch.variant});
    if (!is_new) return entry->second;
    patch.tileset = &fixed_;
    Pixels pixels;
    for_each_point(tile_extent, [&](Point at) { pixels[tile_extent.index(at)] = art(patch, at); });
    return entry->second = add(pixels);
}

int FieldSheet::cut(const Sketch& sketch, Point tile) {
    Pixels pixels;
    for_each_point(tile_extent, [&](Point at) { pixels[tile_extent.index(at)] = sketch.pixel(tile, at); });
    return add(pixels);
}

int FieldSheet::add(const Pixels& pixels) {
    if (std::all_of(pixels.begin(), pixels.end(), [](Rgba pixel) { return pixel.alpha == 0; })) return no_tile;
    const auto [entry, is_new] = by_bytes_.try_emplace({reinterpret_cast<const char*>(pixels.data()), sizeof(pixels)},
                                                       fixed_tile_count + count_of(added_));
    if (is_new) added_.push_back(pixels);
    return entry->second;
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
