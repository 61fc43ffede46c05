#include "formats/json/world_json.hpp"

#include "base/hash.hpp"
#include "formats/json/layer_json.hpp"
#include "formats/standing.hpp"
#include "formats/text/base64.hpp"
#include "save/world_save.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

/// A campaign has a day.
void write_tables(JsonWriter& json, const WorldData& world, const Recipe& recipe, std::uint64_t hash,
                  std::optional<int> day) {
    json.key("format").value(world_json_format);
    json.key("version").value(world_json_version);
    json.key("hash").value(hash_to_text(hash));
    if (day) json.key("day").value(*day);
    json.key("width").value(world.extent.width);
    json.key("height").value(world.extent.height);
    write_json(json.key("recipe"), recipe);
    write_road_kinds(json);
    const AnyValue tables = world;
    for (const StoredField& field : tables.fields()) {
        if (day && field.name == "nations") {
            write_nations_and_fates(json.key(field.name), world.nations);
        } else {
            JsonFieldWriter(json, Layout::item_a_line).member(field, tables[field]);
        }
    }
}

void write_tables_and_layers(std::ostream& out, const WorldData& world, const Recipe& recipe, std::uint64_t hash,
                             std::optional<int> day) {
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        write_tables(json, world, recipe, hash, day);
        if (const ByteView own = kept_chunk(world, host_tag); !own.empty()) {
            json.key("host_data").value(base64_of({reinterpret_cast<const char*>(own.data()), own.size()}));
        }
        json.key("layers").object(Layout::item_a_line, [&] {
            for_each_layer(world, [&](auto name, auto, const auto& layer) { write_layer(json, name, layer); });
        });
    });
}

/// World::recipe() would hash every tile again, and the viewer asks after each stroke.
Recipe recipe_of(const World& world, std::uint64_t hash) {
    Recipe recipe = data_of(world).recipe;
    if (recipe.edits.empty() || data_of(world).gave_way(missed_hash_concession)) return world.recipe();
    recipe.edited_hash = hash_to_text(hash);
    return recipe;
}

}  // namespace

void write_all_but_layers(JsonWriter& json, const World& world) {
    const std::uint64_t hash = world.hash();
    write_tables(json, data_of(world), recipe_of(world, hash), hash, std::nullopt);
}

void write_world_json(std::ostream& out, const World& world) {
    const std::uint64_t hash = world.hash();
    write_tables_and_layers(out, data_of(world), recipe_of(world, hash), hash, std::nullopt);
}

void write_standing_json(std::ostream& out, const Standing& standing) {
    write_tables_and_layers(out, standing.world, standing.world.recipe, standing.hash, standing.day);
}

void write_nations_and_fates(JsonWriter& json, const std::vector<Nation>& nations) {
    json.array(Layout::item_a_line, [&] {
        for (NationId id = 0; id < count_of(nations); ++id) {
            json.object(Layout::one_line, [&] {
                json.key("id").value(id);
                for (const StoredField& field : AnyValue(nations[id]).fields())
                    field.name == "capital" ? write_fate(json, nations[id])
                                            : JsonFieldWriter(json).member_of(nations[id], field);
            });
        }
    });
}

void write_road_kinds(JsonWriter& json) {
    json.key("road_kinds").array(Layout::one_line, [&] {
        for (const std::string_view name : value_names(RoadKind{})) json.value(name);
    });
}

void write_fate(JsonWriter& json, const Nation& nation) {
    json.key("capital").literal(has_fallen(nation) ? "null" : std::to_string(nation.capital));
    json.key("alive").value(!has_fallen(nation));
}

void write_json(JsonWriter& json, const Recipe& recipe) {
    json.object(Layout::one_line, [&] {
        json.key("edition").value(recipe.edition);
        json.key("preset").value(recipe.preset);
        json.key("seed").value(recipe.seed);
        json.key("settings").object(Layout::one_line, [&] {
            for (const auto& [key, value] : recipe.settings) json.key(key).literal(setting_literal(value));
        });
        JsonFieldWriter(json, Layout::item_a_line).members(recipe);
    });
}

void write_json(JsonWriter& json, const Spacing& spacing) { JsonFieldWriter(json).write(spacing); }

}  // namespace realmgen
