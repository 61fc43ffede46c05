#include "formats/world_json.hpp"

#include <fmt/format.h>

#include <sstream>

#include "base/hash.hpp"
#include "formats/base64.hpp"
#include "formats/standing.hpp"
#include "save/world_save.hpp"
#include "world/story_fields.hpp"

namespace realmgen {
namespace {

template <class T>
concept Record = requires(const T& record) {
    for_each_field(record, [](auto, auto&) {});
};

/// One overload for each type that a field can have. As members, they find each other in any order.
struct MemberWriter {
    JsonWriter& json;
    bool in_campaign = false;

    void write(int number) { json.value(number); }
    void write(bool flag) { json.value(flag); }
    void write(const std::string& text) { json.value(text); }
    void write(Terrain terrain) { json.value(name_of(terrain)); }
    void write(SettlementKind kind) { json.value(name_of(kind)); }
    void write(FeatureKind kind) { json.value(name_of(kind)); }
    void write(Color color) { json.value(color_text(color)); }
    void write(Point at) { json.value(at); }

    template <class T>
    void write(const std::optional<T>& value) {
        value ? write(*value) : json.literal("null");
    }

    void write(const CarvedTile& tile) {
        json.array(Layout::one_line,
                   [&] { for_each_field(tile, [&](auto, const auto& field) { write(static_cast<int>(field)); }); });
    }

    template <Record T>
    void write(const T& record, std::optional<int> id = std::nullopt) {
        json.object(Layout::one_line, [&] {
            if (id) member("id", *id);
            for_each_field(record, [&](std::string_view name, const auto& field) {
                if constexpr (std::is_same_v<T, Nation>) {
                    if (in_campaign && name == "capital") return write_fate(json, record);
                }
                member(name, field);
            });
        });
    }

    template <class T>
    void write(const std::vector<T>& list) {
        json.array(Record<T> ? Layout::item_a_line : Layout::one_line, [&] {
            for (int id = 0; id < count_of(list); ++id) {
                if constexpr (has_id<T>) {
                    write(list[id], id);
                } else {
                    write(list[id]);
                }
            }
        });
    }

    void member(std::string_view name, const auto& field) {
        json.key(name);
        write(field);
    }
};

/// One row of the map to a line.
template <class T>
void write_layer(JsonWriter& json, std::string_view name, const Layer<T>& layer) {
    const int none = name == "region" ? no_region : -1;
    const auto number_of = [none](T value) { return static_cast<int>(value) == none ? -1 : static_cast<int>(value); };
    json.key(name).array(Layout::item_a_line, [&] {
        for (int y = 0; y < layer.extent().height; ++y) json.numbers(layer.row(y), number_of);
    });
}

/// A campaign has a day.
void write_tables(JsonWriter& json, const WorldData& world, std::uint64_t hash, std::optional<int> day) {
    json.key("format").value(world_json_format);
    json.key("version").value(world_json_version);
    json.key("hash").value(hash_to_text(hash));
    if (day) json.key("day").value(*day);
    json.key("width").value(world.extent.width);
    json.key("height").value(world.extent.height);
    write_json(json.key("recipe"), world.recipe);
    json.key("road_kinds").array(Layout::one_line, [&] {
        for (const std::string_view name : value_names(RoadKind{})) json.value(name);
    });
    MemberWriter writer{json, day.has_value()};
    for_each_table(world, [&](auto name, auto, const auto& table) { writer.member(name, table); });
}

void write_tables_and_layers(std::ostream& out, const WorldData& world, std::uint64_t hash, std::optional<int> day) {
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        write_tables(json, world, hash, day);
        if (const ByteView own = kept_chunk(world, host_tag); !own.empty()) {
            std::ostringstream text;
            write_base64(text, {reinterpret_cast<const char*>(own.data()), own.size()});
            json.key("host_data").value(text.str());
        }
        json.key("layers").object(Layout::item_a_line, [&] {
            for_each_layer(world, [&](auto name, auto, const auto& layer) { write_layer(json, name, layer); });
        });
    });
}

}  // namespace

void write_all_but_layers(JsonWriter& json, const World& world) {
    write_tables(json, data_of(world), world.hash(), std::nullopt);
}

void write_world_json(std::ostream& out, const World& world) {
    write_tables_and_layers(out, data_of(world), world.hash(), std::nullopt);
}

void write_standing_json(std::ostream& out, const Standing& standing) {
    write_tables_and_layers(out, standing.world, standing.hash, standing.day);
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
        // Most recipes have no story, so its empty parts are left out.
        for_each_field(recipe, [&]<class T>(std::string_view name, const T& part) {
            if (part != T{}) MemberWriter{json}.member(name, part);
        });
    });
}

void write_json(JsonWriter& json, const Spacing& spacing) { MemberWriter{json}.write(spacing); }

std::string color_text(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue); }

}  // namespace realmgen
