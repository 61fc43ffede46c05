#include "base/text.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/tiled/document.hpp"

namespace realmgen::tiled {
namespace {

void write_list(JsonWriter& json, Layout layout, const auto& items, const auto& write_keys) {
    json.array(layout, [&] {
        for (const auto& item : items) json.object(Layout::one_line, [&] { write_keys(item); });
    });
}

void write_size(JsonWriter& json, std::string_view prefix, Extent size) {
    json.key(concat(prefix, "width")).value(size.width);
    json.key(concat(prefix, "height")).value(size.height);
}

void write_properties(JsonWriter& json, const Properties& properties) {
    constexpr std::array<std::string_view, 3> type_names{"bool", "int", "string"};
    if (properties.empty()) return;
    write_list(json.key("properties"), Layout::one_line, properties, [&](const Property& property) {
        json.key("name").value(property.name);
        json.key("type").value(type_names[property.value.index()]);
        std::visit([&](const auto& value) { json.key("value").value(value); }, property.value);
    });
}

void write_layer_head(JsonWriter& json, std::string_view type, int id, std::string_view name, bool visible) {
    json.key("type").value(type);
    json.key("id").value(id);
    json.key("name").value(name);
    json.key("visible").value(visible);
    json.key("opacity").value(1);
    json.place({0, 0});
}

void write_object(JsonWriter& json, const Object& object, int id) {
    json.key("id").value(id);
    json.key("name").value(object.name);
    json.key("type").value(object.type);
    json.place(object.at);
    write_size(json, "", object.size);
    json.key("rotation").value(0);
    json.key("visible").value(true);
    write_properties(json, object.properties);
    if (!object.outline.empty()) {
        write_list(json.key("polygon"), Layout::one_line, object.outline, [&](Point at) { json.place(at); });
    } else if (object.is_point()) {
        json.key("point").value(true);
    }
}

void write_object_layer(JsonWriter& json, const ObjectLayer& layer, int id, int first_object_id) {
    write_layer_head(json, "objectgroup", id, layer.name, layer.visible);
    json.key("draworder").value("topdown");
    write_list(json.key("objects"), Layout::item_a_line, layer.objects,
               [&](const Object& object) { write_object(json, object, first_object_id++); });
}

void write_tile(JsonWriter& json, const TileFacts& tile, Extent size) {
    json.key("id").value(tile.id);
    if (tile.unpicked) json.key("probability").value(0);
    write_properties(json, tile.properties);
    if (!tile.solid) return;
    const ObjectLayer shapes{"", {Object{"", "", {0, 0}, {}, size}}};
    json.key("objectgroup").object(Layout::one_line, [&] { write_object_layer(json, shapes, 1, 1); });
}

void write_wang_set(JsonWriter& json, const WangSet& set) {
    json.key("name").value(set.name);
    json.key("type").value(set.type);
    json.key("tile").value(set.colors.front().tile);
    write_list(json.key("colors"), Layout::item_a_line, set.colors, [&](const WangColor& color) {
        json.key("name").value(color.name);
        json.key("color").value(color.color);
        json.key("tile").value(color.tile);
        json.key("probability").value(1);
    });
    write_list(json.key("wangtiles"), Layout::item_a_line, set.tiles, [&](const WangTile& tile) {
        json.key("tileid").value(tile.id);
        json.key("wangid").array(Layout::one_line,
                                 [&] { json.numbers<int>(tile.colors, [](int color) { return color; }); });
    });
}

void write_tileset(JsonWriter& json, const MapTileset& tileset) {
    const SheetGrid& grid = tileset.grid;
    json.key("firstgid").value(static_cast<int>(tileset.first_gid));
    json.key("name").value(tileset.name);
    json.key("image").value(tileset.image);
    write_size(json, "image", grid.image);
    write_size(json, "tile", grid.tile);
    json.key("margin").value(grid.margin);
    json.key("spacing").value(grid.spacing);
    json.key("tilecount").value(grid.tile_count());
    json.key("columns").value(grid.columns());
    write_list(json.key("tiles"), Layout::item_a_line, tileset.tiles,
               [&](const TileFacts& tile) { write_tile(json, tile, grid.tile); });
    write_list(json.key("wangsets"), Layout::item_a_line, tileset.wang_sets,
               [&](const WangSet& set) { write_wang_set(json, set); });
}

void write_layer(JsonWriter& json, const CellLayer& layer, int id, Extent size) {
    write_layer_head(json, "tilelayer", id, layer.name, layer.visible);
    write_size(json, "", size);
    json.key("data").array(Layout::item_a_line, [&] {
        std::vector<Gid> cells(size.width);
        for (int y = 0; y < size.height; ++y) {
            layer.row(y, cells);
            json.numbers<Gid>(cells, [](Gid gid) { return static_cast<int>(gid); });
        }
    });
}

void write_layers(JsonWriter& json, const Document& map) {
    int layer_id = 0;
    int object_id = 1;
    for (const CellLayer& layer : map.layers)
        json.object(Layout::one_line, [&] { write_layer(json, layer, ++layer_id, map.size); });
    for (const ObjectLayer& layer : map.object_layers) {
        json.object(Layout::one_line, [&] { write_object_layer(json, layer, ++layer_id, object_id); });
        object_id += count_of(layer.objects);
    }
}

}  // namespace

void write_tmj(std::ostream& out, const Document& map) {
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        json.key("type").value("map");
        json.key("version").value(format_version);
        json.key("orientation").value(map.orientation());
        if (map.hexes) {
            json.key("hexsidelength").value(hex_side_pixels);
            json.key("staggeraxis").value(map.stagger_axis());
            json.key("staggerindex").value("odd");
        }
        json.key("renderorder").value("right-down");
        json.key("infinite").value(false);
        write_size(json, "", map.size);
        write_size(json, "tile", map.tile);
        json.key("nextlayerid").value(map.next_layer_id());
        json.key("nextobjectid").value(map.next_object_id());
        write_properties(json, map.properties);
        write_list(json.key("tilesets"), Layout::item_a_line, map.tilesets,
                   [&](const MapTileset& tileset) { write_tileset(json, tileset); });
        json.key("layers").array(Layout::item_a_line, [&] { write_layers(json, map); });
    });
}

}  // namespace realmgen::tiled
