#include "art/tiles/tileset.hpp"

#include "art/tiles/art.hpp"

namespace realmgen {

Image draw_tileset(std::span<const Nation> nations, const OwnTiles& own) {
    const int liveries = std::min(count_of(nations), most_liveries);
    const int tiles = std::max(fixed_tile_count + liveries * livery_tile_count, own.end());
    const int rows = (tiles + sheet_columns - 1) / sheet_columns;
    Image sheet({sheet_columns * tile_pixels, rows * tile_pixels});
    paint_ground(sheet);
    paint_ways(sheet);
    paint_stands(sheet);
    paint_details(sheet);
    paint_ruins(sheet);
    for (int nation = 0; nation < liveries; ++nation) {
        const auto [red, green, blue] = nations[nation].color;
        paint_towns(sheet, livery_of(nation).towns, {red, green, blue});
        paint_borders(sheet, livery_of(nation).borders, {red, green, blue});
    }
    own.paint(sheet);
    return sheet;
}

}  // namespace realmgen
