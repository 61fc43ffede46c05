#include "formats/battlefield_json.hpp"

#include "base/hash.hpp"
#include "formats/json_writer.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

constexpr int format_version = 1;

const FieldTerrainType& type_of(FieldTerrain terrain) { return field_terrain_types()[static_cast<int>(terrain)]; }

void write_points(JsonWriter& json, const std::vector<Point>& points) {
    json.array(Layout::one_line, [&] {
        for (const Point at : points) json.value(at);
    });
}

void write_record(JsonWriter& json, const FieldTerrainType& type) {
    json.key("name").value(type.name);
    json.key("passable").value(type.passable);
    json.key("cost").value(type.cost);
    json.key("cover").value(type.cover);
}

void write_record(JsonWriter& json, const Structure& structure) {
    json.key("kind").value(type_of(structure.kind).name);
    json.place(structure.corner);
    json.key("width").value(structure.width);
    json.key("height").value(structure.height);
}

void write_records(JsonWriter& json, const auto& records) {
    json.array(Layout::item_a_line, [&] {
        for (const auto& record : records) json.object(Layout::one_line, [&] { write_record(json, record); });
    });
}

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
        write_records(json.key("terrain_types"), field_terrain_types());
        write_records(json.key("structures"), field.structures);
        json.key("deployment").object(Layout::item_a_line, [&] {
            write_points(json.key("attacker"), field.attackers);
            write_points(json.key("defender"), field.defenders);
        });
        json.key("layers").object(Layout::item_a_line, [&] { write_layers(json, field); });
    });
}

}  // namespace realmgen
