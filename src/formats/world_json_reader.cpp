#include "formats/world_json_reader.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "formats/base64.hpp"
#include "formats/standing.hpp"
#include "formats/text_input.hpp"
#include "formats/world_json.hpp"
#include "formats/world_json_syntax.hpp"
#include "save/world_save.hpp"
#include "world/limits.hpp"
#include "world/references.hpp"
#include "world/story_fields.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t largest_json = std::uintmax_t{1} << 32;

/// Where a value is in the file. It is spelled out only for an error.
struct Path {
    const Path* parent = nullptr;
    std::string_view name{};  ///< Empty for an item of an array.
    int index = 0;

    std::string text() const {
        std::string all;
        for (const Path* step = this; step != nullptr; step = step->parent) {
            const std::string_view dot = step->parent != nullptr ? "." : "";
            all.insert(0, step->name.empty() ? concat("[", step->index, "]") : concat(dot, step->name));
        }
        return all;
    }
};

enum class Members : std::uint8_t { required, optional };

/// One overload for each type that a field can have. It keeps the first error.
class TreeReader {
public:
    explicit TreeReader(Members members) : members_(members) {}

    const Status& status() const { return status_; }
    /// The first member that was passed over, or nothing.
    const std::string& unknown() const { return unknown_; }

    void note_unknown(const Json& object, const Path* path, std::span<const std::string_view> known) {
        for (auto member = object.begin(); unknown_.empty() && member != object.end(); ++member) {
            if (std::find(known.begin(), known.end(), member.key()) != known.end()) continue;
            unknown_ = concat(path != nullptr ? path->text() + "." : "", quote(member.key()));
        }
    }

    template <class T>
    void member(const Json& object, const Path& path, T& field) {
        if (const auto found = object.find(path.name); found != object.end()) return read(*found, path, field);
        const bool has_default = path.name == "pinned" || path.name == "liege";
        if (members_ == Members::required && !has_default) refuse(path, "is missing");
    }

    template <class T>
    void append(const Json& json, const Path& path, std::vector<T>& list) {
        constexpr int most = most_items(ListOf<T>{});
        if (count_of(list) == most) refuse(path, concat("has more than ", most, " items"));
        if (!status_) return;
        const Path item{&path, "", count_of(list)};
        if constexpr (has_id<T>) check_id(json, item);
        read(json, item, list.emplace_back());
    }

    /// It is refused later, when the array is met as a member.
    void append(const Json& /*json*/, const Path& /*path*/, const auto& /*no_list*/) {}

    void read(const Json& json, const Path& path, int& number) {
        if (!json.is_number_integer()) return refuse(path, "must be a whole number");
        if (std::abs(json.get<double>()) > INT_MAX) return refuse(path, "is out of range");
        number = json.get<int>();
    }

    void read(const Json& json, const Path& path, bool& flag) {
        if (!json.is_boolean()) return refuse(path, "must be true or false");
        flag = json.get<bool>();
    }

    void read(const Json& json, const Path& path, std::string& text) {
        if (!json.is_string()) return refuse(path, "must be text in double quotes");
        const auto& written = json.get_ref<const std::string&>();
        if (written.size() > max_text_bytes) return refuse(path, concat("is longer than ", max_text_bytes, " bytes"));
        text = written;
    }

    void read(const Json& json, const Path& path, Color& color) {
        const std::string text = json.is_string() ? lower_case(json.get_ref<const std::string&>()) : "";
        unsigned bits = 0;
        if (!text.empty()) std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16);
        color = {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
                 static_cast<std::uint8_t>(bits)};
        if (color_text(color) != text) refuse(path, "must be a colour such as \"#aa3322\"");
    }

    void read(const Json& json, const Path& path, Point& at) {
        if (!json.is_array() || json.size() != 2) return refuse(path, "must be [x, y]");
        read(json[0], {&path, "", 0}, at.x);
        read(json[1], {&path, "", 1}, at.y);
    }

    void read(const Json& json, const Path& path, CarvedTile& tile) {
        if (!json.is_array() || json.size() != 3) return refuse(path, "must be [x, y, former terrain]");
        int index = 0;
        for_each_field(tile, [&](auto /*name*/, auto& field) {
            this->read(json[index], {&path, "", index}, field);
            ++index;
        });
    }

    template <class T>
    void read(const Json& json, const Path& path, std::optional<T>& value) {
        if (!json.is_null()) read(json, path, value.emplace());
    }

    template <class T>
    void read(const Json& json, const Path& path, std::vector<T>& list) {
        if (!json.is_array()) return refuse(path, "must be an array");
        for (const Json& item : json) append(item, path, list);
    }

    template <class T>
    void read(const Json& json, const Path& path, T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(choice(json, path, value_names(value)));
        } else {
            read_record(json, path, value);
        }
    }

    /// One that has fallen in a campaign has no capital.
    void read(const Json& json, const Path& path, Nation& nation) {
        if (const auto alive = json.find("alive"); alive != json.end() && *alive == false) {
            nation.capital = no_id;
            return;
        }
        read_record(json, path, nation);
        if (has_fallen(nation)) refuse({&path, "capital"}, "is out of range");
    }

private:
    template <class T>
    void read_record(const Json& json, const Path& path, T& record) {
        if (!json.is_object()) return refuse(path, "must be an object");
        std::vector<std::string_view> known;
        if constexpr (has_id<T>) known = {"id"};
        if constexpr (std::is_same_v<T, Recipe>) known = {"edition", "preset", "seed", "settings"};
        for_each_field(record, [&](std::string_view name, auto& field) {
            known.push_back(name);
            this->member(json, {&path, name}, field);
        });
        note_unknown(json, &path, known);
    }

    void refuse(const Path& path, std::string_view cause) {
        if (status_) status_ = bad_input(path.text(), " ", cause);
    }

    /// By name or by number.
    int choice(const Json& json, const Path& path, std::span<const std::string_view> names) {
        const std::string word = json.is_string() ? lower_case(trim(json.get_ref<const std::string&>())) : json.dump();
        for (int index = 0; index < count_of(names); ++index) {
            if (word == names[index] || word == concat(index)) return index;
        }
        refuse(path, concat("must be ", list_alternatives(names)));
        return 0;
    }

    /// Removing an item would otherwise silently change what every later id refers to.
    void check_id(const Json& json, const Path& item) {
        int id = item.index;
        if (const auto found = json.find("id"); found != json.end()) read(*found, {&item, "id"}, id);
        if (id == item.index) return;
        refuse(item, concat("has the id ", id, ", but an id is the place in its list; renumber the list and whatever ",
                            "refers to it"));
    }

    Members members_;
    Status status_;
    std::string unknown_;
};

Status set_from(Recipe& recipe, const std::string& key, const Json& value) {
    return recipe.set(key, value.is_string() ? value.get_ref<const std::string&>() : value.dump());
}

Result<Recipe> read_recipe(const Json& root) {
    const auto json = root.find("recipe");
    if (json == root.end()) return bad_input("recipe is missing");
    Result<Recipe> recipe = read_recipe_json(*json);
    const Status valid = recipe ? validate(*recipe) : recipe.error();
    if (valid) return recipe;
    const std::string& cause = valid.error().message;
    return bad_input(cause.starts_with("recipe") ? "" : "recipe: ", cause);
}

Result<Extent> read_header(const Json& root) {
    std::string format;
    int version = 0;
    Extent size;
    TreeReader reader(Members::required);
    reader.member(root, {nullptr, "format"}, format);
    if (format != world_json_format) {
        return bad_input("this JSON is not a world: its \"format\" must be \"", world_json_format,
                         "\". To make one, run: realmgen generate -o world.json");
    }
    reader.member(root, {nullptr, "version"}, version);
    if (reader.status() && version != world_json_version) {
        return bad_input("version is ", version, ", but this realmgen reads version ", world_json_version);
    }
    reader.member(root, {nullptr, "width"}, size.width);
    reader.member(root, {nullptr, "height"}, size.height);
    if (!reader.status()) return reader.status().error();
    if (const Status fits = check_map_size(size); !fits) return fits.error();
    return size;
}

Status check_layer(const ParsedWorld& parsed, std::string_view name, Extent size, int most) {
    const auto found = parsed.layers.find(name);
    if (found == parsed.layers.end()) return bad_input("layers.", name, " is missing, or is not an array");
    const ParsedLayer& layer = found->second;
    const auto too_large = std::find_if(layer.values.begin(), layer.values.end(), [most](int v) { return v > most; });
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
            for_each_table(world_, [&](std::string_view name, auto /*tag*/, auto& table) {
                if (name == array) tables_.append(item, {nullptr, name}, table);
            });
        };
    }

    Result<JsonWorld> finish(Result<ParsedWorld> parsed) {
        if (!parsed) return parsed.error();
        const Json& root = *parsed->tree;
        const Result<Extent> size = read_header(root);
        if (!size) return size.error();
        world_.extent = *size;
        if (const Status layers = check_layers(*parsed, *size); !layers) return layers.error();
        Result<Recipe> recipe = read_recipe(root);
        if (!recipe) return recipe.error();
        world_.recipe = *std::move(recipe);
        for_each_table(world_, [&](auto name, auto /*tag*/, auto& table) {
            tables_.member(root, {nullptr, name}, table);
        });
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
        return JsonWorld{WorldAccess::seal(std::move(world_)), tables_.unknown()};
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
        for_each_table(world_, [&](std::string_view name, auto /*tag*/, auto& /*table*/) { known.push_back(name); });
        tables_.note_unknown(root, nullptr, known);
        known.clear();
        for_each_layer(world_, [&](std::string_view name, auto /*tag*/, auto& /*layer*/) { known.push_back(name); });
        const Path layers{nullptr, "layers"};
        tables_.note_unknown(root["layers"], &layers, known);
        Recipe read_again;
        tables_.read(root["recipe"], {nullptr, "recipe"}, read_again);
    }

    WorldData world_;
    TreeReader tables_{Members::required};
};

std::optional<Result<JsonWorld>> try_in_pieces(const std::string& path) {
    std::error_code not_a_file;
    if (std::filesystem::file_size(path, not_a_file) > largest_json || not_a_file) return std::nullopt;
    std::ifstream in(path, std::ios::binary);
    WorldAssembly assembly;
    std::optional<Result<ParsedWorld>> parsed = try_parse_world_json(in, assembly.sink());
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
    Recipe recipe;
    TreeReader story(Members::optional);
    story.read(json, {nullptr, "recipe"}, recipe);
    Status status = story.status();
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

Result<JsonWorld> read_world_json(const std::string& path) {
    // The text is twice the world's size. It is held whole only for a pipe, for UTF-16, or to say where it is broken.
    std::optional<Result<JsonWorld>> world = try_in_pieces(path);
    if (!world) {
        Result<std::string> text = read_text_file(path, largest_json);
        if (!text) return text.error();
        world = read_whole(*std::move(text));
    }
    return *world ? *world : bad_input(path, ": ", world->error().message);
}

}  // namespace realmgen
