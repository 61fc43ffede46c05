#include "formats/json/world_json_reader.hpp"

#include <algorithm>
#include <climits>
#include <istream>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/world_json.hpp"
#include "formats/json/world_json_syntax.hpp"
#include "formats/standing.hpp"
#include "formats/text/base64.hpp"
#include "formats/text/text_input.hpp"
#include "save/world_save.hpp"
#include "world/fields.hpp"
#include "world/limits.hpp"
#include "world/references.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t largest_json = std::uintmax_t{1} << 32;

Status set_from(Recipe& recipe, const std::string& key, const Json& value) {
    return recipe.set(key, value.is_string() ? value.get_ref<const std::string&>() : value.dump());
}

void read_story(JsonFieldReader& reader, const Json& json, const JsonPath* path, Recipe& story) {
    reader.read_record(json, path, story, {"edition", "preset", "seed", "settings"});
}

/// The story has been read.
Result<Recipe> with_settings(Recipe recipe, const Json& json) {
    Status status;
    for (const std::string key : {"edition", "preset", "seed"}) {
        if (status && json.contains(key)) status = set_from(recipe, key, json.at(key));
    }
    if (const auto settings = json.find("settings"); status && settings != json.end()) {
        if (!settings->is_object()) return bad_input("recipe.settings must be an object");
        for (auto entry = settings->begin(); status && entry != settings->end(); ++entry) {
            status = set_from(recipe, entry.key(), entry.value());
        }
    }
    if (!status) return status.error();
    return recipe;
}

Result<Recipe> read_own_recipe(const Json& root, JsonFieldReader& reader) {
    const JsonPath path{nullptr, "recipe"};
    const Json* json = reader.find(root, path, true);
    if (json != nullptr && !json->is_object()) reader.refuse(path, "must be an object");
    Recipe story;
    if (reader.status()) read_story(reader, *json, &path, story);
    if (!reader.status()) return reader.status().error();
    Result<Recipe> recipe = with_settings(std::move(story), *json);
    const Status valid = recipe ? validate(*recipe) : recipe.error();
    if (valid) return recipe;
    const std::string& cause = valid.error().message;
    return bad_input(cause.starts_with("recipe") ? "" : "recipe: ", cause);
}

Result<Extent> read_header(const Json& root) {
    std::string format;
    int version = 0;
    Extent size;
    JsonFieldReader reader(JsonFieldReader::Author::program);
    reader.member(root, nullptr, {"format"}, format);
    if (format != world_json_format) {
        return bad_input("this JSON is not a world: its \"format\" must be \"", world_json_format,
                         "\". To make one, run: realmgen generate -o world.json");
    }
    reader.member(root, nullptr, {"version"}, version);
    if (reader.status() && version != world_json_version) {
        return bad_input("version is ", version, ", but this realmgen reads version ", world_json_version);
    }
    reader.member(root, nullptr, {"width"}, size.width);
    reader.member(root, nullptr, {"height"}, size.height);
    if (!reader.status()) return reader.status().error();
    if (const Status fits = check_map_size(size); !fits) return fits.error();
    return size;
}

Status check_layer(const ParsedWorld& parsed, std::string_view name, Extent size, int most) {
    const auto found = parsed.layers.find(name);
    if (found == parsed.layers.end()) return bad_input("layers.", name, " is missing, or is not an array");
    const ParsedLayer& layer = found->second;
    const auto too_large = find_if(layer.values, [most](int v) { return v > most; });
    const std::size_t bad = layer.first_bad.value_or(too_large - layer.values.begin());
    if (bad < std::min<std::size_t>(layer.values.size(), size.area())) {
        return bad_input("layers.", name, "[", bad, "], the tile at ", size.point(static_cast<int>(bad)),
                         ", is out of range or not a whole number");
    }
    if (layer.count == static_cast<std::size_t>(size.area())) return {};
    return bad_input("layers.", name, " has ", layer.count, " values, but a map of ", size.width, "x", size.height,
                     " needs ", size.area());
}

/// Nothing of the size that the file claims is allocated until its layers prove to be that long.
Status check_layers(const ParsedWorld& parsed, Extent size) {
    Status status;
    const WorldData shape;
    for_each_layer(shape, [&](std::string_view name, auto /*tag*/, const auto& layer) {
        if (status) status = check_layer(parsed, name, size, sizeof(layer[0]) == 1 ? UINT8_MAX : UINT16_MAX);
    });
    return status;
}

/// Takes the tables item by item while the text is parsed, and then the rest. So a mistake in the header is told first,
/// wherever in the file that is.
class WorldAssembly {
public:
    ItemSink sink() {
        return [this](const std::string& array, const Json& item) {
            const AnySlot tables = world_;
            // An array where there should be none is refused later, when it is met as a member.
            if (const StoredField* field = tables.field_named(array);
                field != nullptr && field->type->kind == StoredType::Kind::list)
                tables_.append(item, {nullptr, field->name}, tables[*field], *field);
        };
    }

    Result<JsonWorld> finish(Result<ParsedWorld> parsed) {
        if (!parsed) return parsed.error();
        const Json& root = *parsed->tree;
        const Result<Extent> size = read_header(root);
        if (!size) return size.error();
        world_.extent = *size;
        if (const Status layers = check_layers(*parsed, *size); !layers) return layers.error();
        Result<Recipe> recipe = read_own_recipe(root, story_);
        if (!recipe) return recipe.error();
        world_.recipe = *std::move(recipe);
        const AnySlot tables = world_;
        for (const StoredField& field : tables.fields()) tables_.member(root, nullptr, field, tables[field]);
        if (!tables_.status()) return tables_.status().error();
        for_each_layer(world_, [&]<class T>(auto name, auto /*tag*/, Layer<T>& layer) {
            const std::vector<std::uint16_t> values = std::move(parsed->layers[name].values);
            layer = Layer<T>(*size);
            std::transform(values.begin(), values.end(), layer.data(), [](int value) { return static_cast<T>(value); });
        });
        if (const Status dropped = drop_fallen(world_); !dropped) return dropped.error();
        if (const Status references = check_references(world_); !references) return references.error();
        if (const Status own = read_host_data(root); !own) return own.error();
        note_unknown_members(root);
        world_.was_loaded = true;
        return JsonWorld{WorldAccess::seal(std::move(world_)),
                         tables_.unknown().empty() ? story_.unknown() : tables_.unknown()};
    }

private:
    Status read_host_data(const Json& root) {
        const auto text = root.find("host_data");
        if (text == root.end()) return {};
        const std::optional<Bytes> bytes =
            text->is_string() ? read_base64(text->get_ref<const std::string&>()) : std::nullopt;
        if (!bytes) return bad_input("host_data must be text in base64");
        keep_chunk(world_, host_tag, *bytes);
        return {};
    }

    /// Those inside the tables have been noted on the way.
    void note_unknown_members(const Json& root) {
        std::vector<std::string_view> known{"format", "version",    "hash",      "width", "height",
                                            "recipe", "road_kinds", "host_data", "layers"};
        for (const StoredField& field : AnyValue(world_).fields()) known.push_back(field.name);
        tables_.check_members(root, nullptr, known);
        known.clear();
        for_each_layer(world_, [&](std::string_view name, auto /*tag*/, auto& /*layer*/) { known.push_back(name); });
        const JsonPath layers{nullptr, "layers"};
        tables_.check_members(root["layers"], &layers, known);
    }

    WorldData world_;
    JsonFieldReader tables_{JsonFieldReader::Author::program};
    JsonFieldReader story_{JsonFieldReader::Author::program};
};

std::optional<Result<JsonWorld>> try_in_pieces(const std::string& path, const Host& host) {
    const std::unique_ptr<std::istream> in = host.stream(path, largest_json);
    if (!in) return std::nullopt;
    WorldAssembly assembly;
    std::optional<Result<ParsedWorld>> parsed = try_parse_world_json(*in, assembly.sink());
    if (!parsed) return std::nullopt;
    return assembly.finish(*std::move(parsed));
}

Result<JsonWorld> read_whole(std::string text) {
    WorldAssembly assembly;
    Result<ParsedWorld> parsed = parse_world_json(text, assembly.sink());
    std::string().swap(text);
    return assembly.finish(std::move(parsed));
}

}  // namespace

Result<Recipe> read_recipe_json(const Json& json) {
    if (!json.is_object()) return bad_input("a recipe must be an object, and cannot be ", shown(json));
    Recipe story;
    JsonFieldReader reader(JsonFieldReader::Author::person);
    read_story(reader, json, nullptr, story);
    if (!reader.status()) return reader.status().error();
    return with_settings(std::move(story), json);
}

Result<JsonWorld> read_world_json(const std::string& path, const Host& host) {
    // The text is twice the world's size. It is held whole only for a pipe, for UTF-16, or to say where it is broken.
    std::optional<Result<JsonWorld>> world = try_in_pieces(path, host);
    if (!world) {
        Result<std::string> text = read_text_file(path, largest_json, host);
        if (!text) return text.error();
        world = read_whole(*std::move(text));
    }
    return *world ? *world : bad_input(path, ": ", world->error().message);
}

}  // namespace realmgen
