#include "formats/tiled/own_sheet.hpp"

#include <cassert>

#include "art/tiles/tile_canvas.hpp"
#include "base/text.hpp"

namespace realmgen::tiled {
namespace {

/// Of a sheet with no art, whose tiles may be large.
constexpr int narrow_columns = 16;

/// With `columns` if the tiles then fit, or else as wide as may be. With more_tilesets it may have room for fewer.
SheetGrid grid_for(int count, Extent tile, int columns, Overflow overflow) {
    Extent most{longest_sheet_side / tile.width, longest_sheet_side / tile.height};
    if (count > most.area() && overflow == Overflow::larger_image) most = {columns, count};
    if (columns > most.width || count > columns * most.height) columns = std::min(most.width, count);
    const int rows = std::min((count + columns - 1) / columns, most.height);
    return {{columns * tile.width, rows * tile.height}, tile};
}

Point corner_in(const SheetGrid& grid, int id) {
    return {id % grid.columns() * grid.tile.width, id / grid.columns() * grid.tile.height};
}

void copy_art_tile(const Image& art, int id, const SheetGrid& grid, Image& sheet) {
    const Point from = corner_in({art.extent(), grid.tile}, id);
    const Point to = corner_in(grid, id);
    for (int y = 0; y < grid.tile.height; ++y)
        std::copy_n(&art[from + Point{0, y}], grid.tile.width, &sheet[to + Point{0, y}]);
}

}  // namespace

OwnSheet make_own_sheet(MapTileset first, Extent tile, const Image& art, std::span<const Swatch> swatches,
                        Overflow overflow) {
    const int art_count = art.extent().area() / tile.area();
    const int count = art_count + count_of(swatches);
    const SheetGrid grid =
        grid_for(count, tile, art_count > 0 ? art.extent().width / tile.width : narrow_columns, overflow);
    const int room = grid.tile_count();
    // Smaller swatches would fit, but some readers give a wall the size of its tile. So further tilesets use the same
    // image, which is then plain, since no colour would suit them all.
    const bool is_shared = count > room;
    assert(art_count == 0 || !is_shared);

    first.grid = grid;
    OwnSheet sheet{Image(grid.image), {first}};
    for (int start = room; start < count; start += room)
        sheet.tilesets.push_back(
            {concat(first.name, "_", start / room + 1), first.image, grid, first.first_gid + start});
    for (int id = 0; id < art_count; ++id) copy_art_tile(art, id, grid, sheet.image);
    for (int id = art_count; id < count; ++id) {
        const Swatch& swatch = swatches[id - art_count];
        sheet.tilesets[id / room].tiles.push_back({id % room, swatch.properties, swatch.solid});
        if (id < room) paint(sheet.image, {corner_in(grid, id), tile}, is_shared ? Rgba{128, 128, 128} : swatch.color);
    }
    return sheet;
}

}  // namespace realmgen::tiled
