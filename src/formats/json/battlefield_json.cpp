#include "formats/json/battlefield_json.hpp"

#include "base/hash.hpp"
#include "formats/json/field_writer.hpp"

namespace realmgen {
namespace {

constexpr int format_version = 1;

const FieldTerrainType& type_of(FieldTerrain terrain) { return field_terrain_types()[static_cast<int>(terrain)]; }

void write_layers(JsonWriter& json, const Battlefield& field) {
    const auto write_layer = [&](std::string_view name, const auto& cells, auto number_of) {
        json.key(name).array(Layout::item_a_line, [&] {
            for (int start = 0; start < count_of(cells); start += field.width)
                json.numbers(std::span(cells).subspan(start, field.width), number_of);
        });
    };
    const auto itself = [](auto value) { return static_cast<int>(value); };
    write_layer("elevation", field.elevation, itself);
    write_layer("terrain", field.terrain, itself);
    write_layer("road", field.road, itself);
    write_layer("river", field.river, itself);
    write_layer("cost", field.terrain, [](FieldTerrain terrain) { return type_of(terrain).cost; });
    write_layer("cover", field.terrain, [](FieldTerrain terrain) { return type_of(terrain).cover; });
}

}  // namespace

void write_battlefield_json(std::ostream& out, const Battlefield& field) {
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        json.key("format").value("realmgen-battlefield");
        json.key("version").value(format_version);
        json.key("hash").value(hash_to_text(field.hash()));
        json.key("width").value(field.width);
        json.key("height").value(field.height);
        json.key("tile").value(field.tile);
        json.key("biome").value(name_of(field.biome));
        json.key("from").value(name_of(field.from));
        json.key("engagement").value(name_of(field.engagement));
        JsonFieldWriter tables(json, Layout::item_a_line);
        tables.member({"terrain_types"}, std::vector(field_terrain_types().begin(), field_terrain_types().end()));
        tables.member({"structures"}, field.structures);
        json.key("deployment").object(Layout::item_a_line, [&] {
            tables.member({"attacker"}, field.attackers);
            tables.member({"defender"}, field.defenders);
        });
        json.key("layers").object(Layout::item_a_line, [&] { write_layers(json, field); });
    });
}

}  // namespace realmgen
