// The sheet of hex tiles as one picture.
#include "art/field/field_art.hpp"
#include "art/field/field_look.hpp"
#include "art/hexes/hex_art.hpp"
#include "art/hexes/hex_canvas.hpp"
#include "art/ice.hpp"
#include "art/tiles/art.hpp"
#include "art/tiles/dye.hpp"
#include "art/tiles/tileset.hpp"
#include "base/function_ref.hpp"

namespace realmgen {
namespace {

class HexSheetPainter {
public:
    HexSheetPainter(HexTop top, int tiles)
        : top_(top),
          sheet_({hex_sheet_columns * hex_tile_extent(top).width,
                  ((tiles - 1) / hex_sheet_columns + 1) * hex_tile_extent(top).height}) {}

    using Draw = FunctionRef<void(HexCanvas&, int kind, int shape, int variant)>;

    /// `dyes` is by kind, if there are any.
    void paint(TileBlock block, Draw draw, std::span<const Dye> dyes = {}) {
        const Extent tile = hex_tile_extent(top_);
        for (int id = block.first; id < block.end(); ++id) {
            const int index = id - block.first;
            const int kind = index / block.variants / block.shapes;
            scratch_.fill(palette::clear);
            HexCanvas canvas(scratch_, squares_, top_);
            draw(canvas, kind, index / block.variants % block.shapes, index % block.variants);
            const Dye dye = dyes.empty() ? Dye() : dyes[kind];
            for_each_point(tile, [&](Point at) {
                sheet_[hex_sheet_corner(top_, id) + at] =
                    dye(canvas.pixel_at(HexCanvas::middle + at - Point{tile.width / 2, tile.height / 2}));
            });
        }
    }

    Image finish() && { return std::move(sheet_); }

private:
    HexTop top_;
    Image sheet_;
    Image squares_ = draw_tileset({});
    Image scratch_{{town_side * town_side * tile_pixels, tile_pixels}};
};

void paint_fixed_tiles(HexSheetPainter& painter) {
    painter.paint(hex_grounds, [](HexCanvas& canvas, int kind, int, int variant) {
        canvas.lay_ground(static_cast<Ground>(kind), variant);
    });
    painter.paint(hex_shores, [](HexCanvas& canvas, int kind, int land, int) {
        draw_hex_shore(canvas, static_cast<Shore>(kind), land);
    });
    painter.paint(hex_eaves, [](HexCanvas& canvas, int, int sides, int) { draw_hex_eaves(canvas, sides); });
    painter.paint(hex_way_tiles,
                  [](HexCanvas& canvas, int kind, int links, int) { draw_hex_way(canvas, hex_ways[kind], links); });
    painter.paint(hex_stands, [](HexCanvas& canvas, int kind, int shape, int variant) {
        draw_hex_stand(canvas, static_cast<Stand>(kind), shape, variant);
    });
    painter.paint(hex_details, [](HexCanvas& canvas, int kind, int, int variant) {
        draw_hex_details(canvas, static_cast<Detail>(kind), variant);
    });
    painter.paint(hex_ruins, [](HexCanvas& canvas, int kind, int, int) {
        canvas.lay_square(ruin_tiles.id(kind, 0), town_side, 1, {});
    });
    painter.paint(hex_sites,
                  [](HexCanvas& canvas, int, int, int) { canvas.lay_square(site_tiles.id(0, 0), 1, 1, {}); });
}

Rgba rgba_of(Color color) { return {color.red, color.green, color.blue}; }

void paint_own_types(HexSheetPainter& painter, const HexBlocks& blocks, std::span<const TerrainType> types) {
    const auto base_of = [&](int kind) { return looks_of(types[kind], 0); };
    std::vector<Dye> dyes(types.size());
    for (int kind = 0; kind < count_of(types); ++kind) {
        if (const std::optional<Color> color = types[kind].color)
            dyes[kind] = {*color, usual_color(base_art(base_of(kind)).ground)};
    }
    painter.paint(
        blocks.grounds,
        [&](HexCanvas& canvas, int kind, int, int variant) {
            canvas.lay_ground(base_art(base_of(kind)).ground, variant);
        },
        dyes);
    const auto draw_feature = [&](HexCanvas& canvas, int kind, int, int variant) {
        const Terrain base = base_of(kind);
        const bool has_stand =
            base == Terrain::forest || base == Terrain::mountain || base == Terrain::hills || base == Terrain::desert;
        has_stand ? draw_hex_stand(canvas, base_art(base).stands[0], full_stand, variant)
                  : draw_hex_details(canvas, base_art(base).details[0], variant);
    };
    painter.paint(blocks.features, draw_feature, dyes);
}

void paint_field_types(HexSheetPainter& painter, const HexBlocks& blocks, const Battlefield& field) {
    std::vector<Dye> dyes(blocks.grounds.kinds);
    if (field.ground_color)
        std::fill_n(dyes.begin(), count_through(FieldTerrain::cliff),
                    Dye(*field.ground_color, usual_color(base_art(field.biome).ground)));
    painter.paint(
        blocks.grounds,
        [&](HexCanvas& canvas, int kind, int, int variant) {
            draw_field_hex_ground(canvas, static_cast<FieldTerrain>(kind), field.biome, variant, livery_of(field));
        },
        dyes);
    painter.paint(
        blocks.features,
        [&](HexCanvas& canvas, int kind, int, int variant) {
            draw_field_hex_feature(canvas, static_cast<FieldTerrain>(kind), field.biome, variant, livery_of(field));
        },
        dyes);
}

}  // namespace

HexBlocks hex_blocks_of(const hexes::HexData& map) {
    const int types = count_of(map.terrain_types);
    return map.world ? hex_blocks(types - terrain_count, std::min(count_of(map.nations), most_liveries))
                     : hex_blocks(types, 2);
}

Image draw_hex_sheet(const hexes::HexData& map, const Battlefield* field) {
    const HexBlocks blocks = hex_blocks_of(map);
    HexSheetPainter painter(map.grid.top, blocks.borders.end());
    paint_fixed_tiles(painter);
    field != nullptr ? paint_field_types(painter, blocks, *field)
                     : paint_own_types(painter, blocks, std::span(map.terrain_types).subspan(terrain_count));
    const auto color_of = [&](int livery) {
        return field == nullptr ? rgba_of(map.nations[livery].color) : livery == 0 ? attacker_color : defender_color;
    };
    painter.paint(blocks.towns, [&](HexCanvas& canvas, int livery, int town, int) {
        draw_small_town(canvas, static_cast<Town>(town), color_of(livery));
    });
    painter.paint(blocks.borders, [&](HexCanvas& canvas, int livery, int shape, int) {
        constexpr int masks = 1 << border_half_sides;
        draw_hex_border(canvas, shape % masks << shape / masks * border_half_sides, color_of(livery));
    });
    return std::move(painter).finish();
}

}  // namespace realmgen
