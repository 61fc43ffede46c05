#include "formats/json/hex_json.hpp"

#include "base/hash.hpp"
#include "formats/json/layer_json.hpp"
#include "formats/json/world_json.hpp"
#include "hex/hex_data.hpp"
#include "recipe/setting_values.hpp"
#include "recipe/tile_length.hpp"

namespace realmgen {
namespace {

void write_source(JsonWriter& json, const hexes::HexData& map, const World& world) {
    json.key("world_hash").value(hash_to_text(world.hash()));
    if (map.day) json.key("day").value(*map.day);
    if (const std::optional<TileLength> length = tile_length_of(data_of(world).recipe)) {
        json.key("hex_length").literal(spell_hundredths(std::int64_t{length->hundredths} * map.grid.span));
        json.key("length_unit").value(length->unit == LengthUnit::miles ? "miles" : "kilometres");
    }
}

void write_hex_layers(JsonWriter& json, const hexes::HexData& map) {
    write_layer(json, "terrain", map.terrain);
    write_layer(json, "elevation", map.elevation);
    write_layer(json, "road", map.road);
    write_layer(json, "road_kind", map.road_kind);
    write_layer(json, "river", map.river);
    write_layer(json, "river_width", map.river_width);
    write_layer(json, "region", map.region);
    Layer<int> numbers(map.grid.size);
    const auto write_worked_out = [&](std::string_view name, auto number_of) {
        for_each_point(map.grid.size, [&](Point hex) { numbers[hex] = number_of(hex); });
        write_layer(json, name, numbers);
    };
    write_worked_out("cost", [&](Point hex) { return map.cost(hex); });
    write_worked_out("tile_x", [&](Point hex) { return map.tile[hex].x; });
    write_worked_out("tile_y", [&](Point hex) { return map.tile[hex].y; });
}

}  // namespace

void write_hex_json(std::ostream& out, const HexMap& hexes) {
    const hexes::HexData& map = data_of(hexes);
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        json.key("format").value("realmgen-hexes");
        json.key("version").value(1);
        json.key("hash").value(hash_to_text(hexes.hash()));
        json.key("width").value(hexes.width());
        json.key("height").value(hexes.height());
        json.key("layout").value(map.grid.is_flat() ? "odd-q" : "odd-r");
        json.key("tiles").value(map.grid.span);
        if (map.world) write_source(json, map, *map.world);
        write_road_kinds(json);
        JsonFieldWriter tables(json, Layout::item_a_line);
        tables.member({"terrain_types"}, map.terrain_types);
        map.day ? write_nations_and_fates(json.key("nations"), map.nations)
                : tables.member({.name = "nations", .numbered = true}, map.nations);
        tables.member({.name = "settlements", .numbered = true}, map.settlements);
        tables.member({.name = "sites", .numbered = true}, map.sites);
        tables.member({.name = "regions", .numbered = true}, map.regions);
        if (!map.world) {
            json.key("deployment").object(Layout::item_a_line, [&] {
                tables.member({"attacker"}, map.attackers);
                tables.member({"defender"}, map.defenders);
            });
        }
        json.key("layers").object(Layout::item_a_line, [&] { write_hex_layers(json, map); });
    });
}

}  // namespace realmgen
