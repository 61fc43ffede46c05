#include "formats/tiled/assembly.hpp"

#include "art/tiles/palette.hpp"
#include "base/errors.hpp"
#include "base/lists.hpp"
#include "formats/images/png.hpp"
#include "formats/tiled/importers.hpp"
#include "formats/tiled/mapping.hpp"
#include "formats/tiled/own_sheet.hpp"
#include "formats/tiled/wang_sets.hpp"

namespace realmgen {
namespace tiled {
namespace {

bool is_json_name(std::string_view name) { return lower_case(name).ends_with(".tmj"); }

/// From green for the cheapest ground to brown for the dearest, and red for none.
Rgba swatch_color(int cost) {
    constexpr int dearest = 40;
    return cost == 0 ? palette::poppy
                     : mix(palette::grass[4], palette::wood[1], std::min(cost, dearest) * 255 / dearest);
}

std::vector<Swatch> swatches_of(const Facts& facts) {
    std::vector<Swatch> swatches;
    for (const int step : {byte_values, 1}) {
        for (int value = 0; value < byte_values; ++value) {
            const auto grey = static_cast<std::uint8_t>(value);
            swatches.push_back({{grey, grey, grey}, {{"elevation", value * step}}});
        }
    }
    for (const TerrainTile& kind : facts.kinds) {
        Properties properties{
            {"terrain", std::string(kind.terrain)}, {"walkable", kind.cost != 0}, {"cost", kind.cost}};
        properties.insert(properties.end(), kind.more.begin(), kind.more.end());
        swatches.push_back({swatch_color(kind.cost), std::move(properties), kind.cost == 0});
    }
    return swatches;
}

void add_fact_layers(Document& map, const Facts& facts, Gid first) {
    const auto add = [&](std::string_view name, Gid start, auto value_of) {
        const auto cell_at = [=, size = facts.size](Point at) { return start + value_of(size.index(at)); };
        map.layers.push_back(layer_of(name, cell_at, false));
        map.layers.back().holds_facts = true;
    };
    const std::span<const std::uint16_t> elevation = facts.elevation;
    add("elevation", first, [elevation](int cell) { return elevation[cell] / byte_values; });
    add("elevation_fine", first + byte_values, [elevation](int cell) { return elevation[cell] % byte_values; });
    add("terrain", first + elevation_tile_count, facts.kind_of);
}

}  // namespace

Assembly::Assembly(const TiledOptions& options, const Facts& facts, const Image& art, std::optional<HexTop> hexes)
    : map{.size = facts.size,
          .tile = hexes ? hex_tile_extent(*hexes) : Extent{tile_pixels, tile_pixels},
          .hexes = hexes,
          .workers = options.workers} {
    if (options.mapping != nullptr) map.tile = options.mapping->grid.tile;
    MapTileset own{"realmgen", tileset_image_name(options.name)};
    if (options.mapping != nullptr) {
        map.tilesets.push_back(mapped_tileset(*options.mapping));
        own.first_gid += options.mapping->grid.tile_count();
    } else if (!hexes) {
        add_wang_sets(own, art);
    }
    add_fact_layers(map, facts, own.first_gid + art.extent().area() / map.tile.area());
    // Unity reads only TMX. Art cannot be shared between tilesets, and that of hexes can pass its limit.
    const Overflow overflow = is_json_name(options.name) || hexes ? Overflow::larger_image : Overflow::more_tilesets;
    OwnSheet made = make_own_sheet(std::move(own), map.tile, art, swatches_of(facts), overflow);
    sheet = std::move(made.image);
    map.tilesets.insert(map.tilesets.end(), made.tilesets.begin(), made.tilesets.end());
    for (MapTileset& tileset : map.tilesets) {
        // Tiled would read what comes before a colon as the scheme of a URL.
        if (tileset.image.find(':') < tileset.image.find('/') && tileset.image.find(":/") != 1)
            tileset.image.insert(0, "./");
    }
}

Point corner_of(const Document& map, Point cell) { return {cell.x * map.tile.width, cell.y * map.tile.height}; }

Point centre_of(const Document& map, Point cell) {
    constexpr int pitch = (hex_length + hex_side_pixels) / 2;
    Point corner = corner_of(map, cell);
    if (map.hexes == HexTop::pointy) corner = {corner.x + cell.y % 2 * hex_pixels / 2, cell.y * pitch};
    if (map.hexes == HexTop::flat) corner = {cell.x * pitch, corner.y + cell.x % 2 * hex_pixels / 2};
    return corner + Point{map.tile.width / 2, map.tile.height / 2};
}

std::vector<StreamedFile> files_of(Assembly assembly, const std::string& name) {
    prepare_for_godot(assembly.map);
    if (!is_json_name(name)) prepare_for_unity(assembly.map);
    const auto shared = std::make_shared<const Assembly>(std::move(assembly));
    const auto write_map = is_json_name(name) ? write_tmj : write_tmx;
    return {{name, [=](std::ostream& out) { write_map(out, shared->map); }},
            {tileset_image_name(name), [=](std::ostream& out) { write_png(out, shared->sheet, shared->map.workers); }}};
}

}  // namespace tiled

Status check_nameable(const std::string& name) {
    const auto is_control = [](char letter) { return static_cast<std::uint8_t>(letter) < ' '; };
    if (is_utf8(name) && none_of(name, is_control)) return {};
    return bad_input(name, ": a Tiled map cannot refer to this name; use UTF-8 with no control characters");
}

}  // namespace realmgen
