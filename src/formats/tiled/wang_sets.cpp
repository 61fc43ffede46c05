// All our transitions are to transparency, so each colour borders on no colour.
// Water, rivers and roads have one colour each, since their kinds meet freely on a map and the brush must join them
// all.
#include "formats/tiled/wang_sets.hpp"

#include <bit>

#include "art/tiles/tile_canvas.hpp"
#include "formats/text/literals.hpp"

namespace realmgen::tiled {
namespace {

/// By Ground.
constexpr std::array<std::string_view, ground_count> ground_names{
    "marsh",      "sand",   "pale sand",    "steppe", "pale steppe", "lush grass", "grass", "dry grass",
    "dry upland", "upland", "forest floor", "scree",  "rock",        "old snow",   "snow",  "shallows",
    "shoal",      "shelf",  "slope",        "sea",    "deep",        "abyss"};

WangTile corner_tile(int id, int corners, int color) {
    const auto at = [&](int corner) { return (corners & corner) != 0 ? color : 0; };
    return {id, {0, at(north_east), 0, at(south_east), 0, at(south_west), 0, at(north_west)}};
}

/// The shape whose outline runs smoothly between these corners, with no bulge around the centre.
int smooth_shape(int corners) { return corners | (std::popcount(static_cast<unsigned>(corners)) > 2 ? centre_bit : 0); }

WangColor color_like(std::string_view name, const Image& sheet, int id) {
    const Rgba middle = sheet[sheet_corner(id) + Point{tile_pixels / 2, tile_pixels / 2}];
    return {std::string(name), color_text({middle.red, middle.green, middle.blue}), id};
}

void add_ground(MapTileset& tileset, const Image& sheet) {
    WangSet set{"ground", "corner"};
    for (int ground = 0; ground < ground_count; ++ground) {
        set.colors.push_back(color_like(ground_names[ground], sheet, ground_tiles.id(ground, 0)));
        for (int corners = 1; corners < all_corners; ++corners) {
            for (int variant = 0; variant < edge_tiles.variants; ++variant)
                set.tiles.push_back(
                    corner_tile(edge_tiles.id(ground, smooth_shape(corners), variant), corners, ground + 1));
        }
        for (int variant = 0; variant < ground_tiles.variants; ++variant)
            set.tiles.push_back(corner_tile(ground_tiles.id(ground, 0, variant), all_corners, ground + 1));
    }
    tileset.wang_sets.push_back(std::move(set));
}

void add_water(MapTileset& tileset, const Image& sheet) {
    WangSet set{"water", "corner", {color_like("water", sheet, brush_water_tiles.id(0, 0))}};
    const auto add = [&](int id, int corners, bool picked) {
        set.tiles.push_back(corner_tile(id, corners, 1));
        if (!picked) tileset.tiles.push_back({.id = id, .unpicked = true});
    };
    add(open_water_tile, all_corners, false);
    for (int variant = 0; variant < brush_water_tiles.variants; ++variant)
        add(brush_water_tiles.id(0, 0, variant), all_corners, true);
    for_each_point({shore_tiles.shapes, shore_tiles.kinds}, [&](Point at) {
        const int corners = at.x & all_corners;
        if (corners == 0) return;
        const bool picked =
            static_cast<Shore>(at.y) == Shore::sandy && at.x == smooth_shape(corners) && corners != all_corners;
        for (int variant = 0; variant < shore_tiles.variants; ++variant)
            add(shore_tiles.id(at.y, at.x, variant), corners, picked);
    });
    tileset.wang_sets.push_back(std::move(set));
}

void add_ways(MapTileset& tileset, const Image& sheet, std::string_view name, Way first, Way last, Way picked) {
    WangSet set{std::string(name), "edge", {color_like(name, sheet, way_tiles.id(picked, way_tiles.shapes - 1))}};
    for (int way = static_cast<int>(first); way <= static_cast<int>(last); ++way) {
        for_each_point({way_tiles.variants, way_tiles.shapes}, [&](Point at) {
            if (at.y == 0) return;
            const int id = way_tiles.id(way, at.y, at.x);
            set.tiles.push_back(edge_tile(id, at.y));
            if (way != static_cast<int>(picked)) tileset.tiles.push_back({.id = id, .unpicked = true});
        });
    }
    tileset.wang_sets.push_back(std::move(set));
}

}  // namespace

void add_wang_sets(MapTileset& tileset, const Image& sheet) {
    add_ground(tileset, sheet);
    add_water(tileset, sheet);
    add_ways(tileset, sheet, "rivers", Way::brook, Way::river_mouth, Way::stream);
    add_ways(tileset, sheet, "roads", Way::trail, Way::ferry, Way::highway);
}

WangTile edge_tile(int id, int links) {
    WangTile tile{id};
    for (int side = 0; side < 4; ++side) tile.colors[2 * side] = (links & side_bit(side)) != 0 ? 1 : 0;
    return tile;
}

}  // namespace realmgen::tiled
