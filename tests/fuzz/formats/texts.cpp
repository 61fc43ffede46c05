// The readers of text: a world's JSON, recipes, orders, edits and tilesets.
#include <algorithm>
#include <sstream>

#include "campaign/generated/fields.hpp"
#include "formats/images/png.hpp"
#include "formats/json/orders_jsonl.hpp"
#include "formats/json/world_json.hpp"
#include "formats/json/world_json_reader.hpp"
#include "formats/readers/recipe_assembly.hpp"
#include "formats/tiled/tiled.hpp"
#include "formats/toml/tileset_toml.hpp"
#include "fuzz/core/samples.hpp"
#include "fuzz/core/use.hpp"
#include "fuzz/formats/given_file.hpp"
#include "fuzz/formats/text_mutation.hpp"
#include "fuzz/target.hpp"
#include "realmgen/generate.hpp"
#include "recipe/settings.hpp"

namespace realmgen::fuzz {
namespace {

template <class Write>
std::vector<Bytes> each_sample_world(Write write) {
    std::vector<Bytes> files;
    for (const World& world : sample_worlds()) {
        std::ostringstream out;
        write(out, world);
        files.push_back(bytes_of_text(out.str()));
    }
    return files;
}

Bytes mutate_world_json(Bytes file, Random& random) {
    static const auto words = words_of("id name x y liege path layers region recipe settings nation site heightmap",
                                       value_names(SettlementKind{}), value_names(FeatureKind{}));
    return mutate_text(file, words, random);
}

bool run_world_json(ByteView file) {
    const Result<JsonWorld> read = read_world_json("world.json", MemoryHost("world.json", file));
    if (!read) return refused(read.error());
    Random random = choices_for(file);
    use_world(read->world, random);
    return true;
}

Bytes mutate_recipe(Bytes file, Random& random) {
    static const auto words = words_of(
        "nation settlement site words heightmap file hash width name capital nomadic color at culture kind count "
        "terrain spacing names prefixes suffixes classic steppe archipelago Mark #123 30% latest castle village",
        value_names(Terrain{}));
    if (random.chance(75)) return mutate_text(file, words, random);
    // A key in quotes does not clash with the table of its section.
    const Setting& setting = random.pick(settings());
    const std::string value = setting.choices.empty() ? concat(random.chance(50) ? setting.minimum : setting.maximum)
                                                      : quote(random.pick(setting.choices));
    const std::string line = concat(quote(setting.key), " = ", value, "\n");
    file.insert(file.begin(), line.begin(), line.end());
    return file;
}

bool run_recipe(ByteView bytes) {
    Result<RecipeFile> file = read_recipe_toml("recipe.toml", MemoryHost("recipe.toml", bytes));
    if (!file) return refused(file.error());
    // Whatever name the fuzzer made up, the heightmap is these raw samples.
    if (file->story.heightmap) file->story.heightmap->file = "land.r16";
    const Result<Recipe> recipe =
        assemble_recipe(*file, MemoryHost("land.r16", bytes_of_text("Sixteen samples of sixteen bits.")));
    if (!recipe) return refused(recipe.error());
    const Settings chosen = *resolve(*recipe);
    if (chosen.width * chosen.height > 48 * 48) return true;
    Random random = choices_for(bytes);
    if (const Result<World> world = generate(*recipe)) use_world(*world, random);
    return true;
}

const Campaign& ordered_campaign() { return sample_campaigns().front(); }

std::vector<Bytes> order_seeds() {
    std::vector<Bytes> files;
    for (const std::string_view kind : value_names(OrderKind{})) {
        files.push_back(bytes_of_text(concat(
            R"({"day": 0, "order": "found_warband", "name": "Ulf", "troops": {"foot": 900, "horse": 5}, "x": 12, "y": 12})",
            "\n", R"({"day": 0, "hour": 5, "order": "declare_war", "nation": "Mark", "target_nation": 1})", "\n",
            R"({"day": 1, "order": "claim_battles"})", "\n",
            R"({"day": 1, "edit": "found", "kind": "village", "at": [9, 14]})", "\n", R"({"day": 2, "order": ")", kind,
            R"(", "army": "Ulf", "nation": 1, "settlement": "Keep", "target_army": 0, "gold": 50, "troops": {"archers": 9}})",
            "\n", R"({"day": 9, "order": "resolve_battle", "at": [3, 4], )",
            R"("result": {"attackers_won": true, "defender_losses": {"foot": 8}}})", "\n")));
    }
    return files;
}

Bytes mutate_orders(Bytes file, Random& random) {
    static const auto words = words_of(
        "day hour army nation settlement target_army at x gold name Ulf Mark Keep Mill roster knights side east days "
        "contract good loads",
        value_names(OrderKind{}));
    return mutate_text(file, words, random);
}

bool run_orders(ByteView file) {
    Campaign campaign = ordered_campaign();
    const Result<OrdersFile> read =
        read_orders("orders.jsonl", campaign.troop_types(), MemoryHost("orders.jsonl", file));
    if (!read) return refused(read.error());
    for (const WrittenOrder& written : read->orders) {
        static_cast<void>(fingerprint_of(written));
        campaign.step(std::min(written.hour - campaign.elapsed_hours(), 10 * hours_per_day));
        if (written.edit) {
            static_cast<void>(apply_written(*written.edit, campaign));
        } else if (const Result<Order> order = look_up_names(written, campaign)) {
            static_cast<void>(campaign.order(*order));
        }
    }
    Random random = choices_for(file);
    use_campaign(campaign, random);
    return true;
}

std::vector<Bytes> edit_seeds() {
    constexpr auto lines = std::to_array<std::string_view>({
        R"({"edit": "rename", "settlement": "Keep", "name": "Hold"})",
        R"({"edit": "set_properties", "nation": "Mark", "properties": {"motto": "Ever", "level": 3, "old": null}})",
        R"({"edit": "move", "settlement": "Mill", "at": {"x": 9, "y": 14}})",
        R"({"edit": "found", "kind": "castle", "x": 14, "y": 9, "nation": 0})",
        R"({"edit": "raze", "settlement": "Keep"})",
        R"({"edit": "found_nation", "settlement": "Keep", "color": "#aa3322"})",
        R"({"edit": "claim", "region": 0, "at": "Keep", "radius": 2})",
        R"({"edit": "paint", "terrain": "Blight", "path": [[5, 5], [12, 7]], "radius": 2})",
        R"({"edit": "paint", "terrain": "lake", "at": [12, 12], "radius": 2})",
        R"({"edit": "raise", "by": -4000, "at": [10, 10], "radius": 4})",
        R"({"edit": "river", "from": [12, 12], "via": [[14, 13]]})",
        R"({"edit": "road", "from": "Keep", "to": [12, 12], "via": ["Mill"], "kind": "trail"})",
    });
    std::vector<Bytes> files;
    files.reserve(lines.size());
    for (const std::string_view line : lines) {
        files.push_back(bytes_of_text(concat(
            R"({"edit": "add_terrain_type", "name": "blight", "base": "swamp", "cost": 40})", "\n", line, "\n")));
    }
    return files;
}

Bytes mutate_edits(Bytes file, Random& random) {
    static const auto words =
        words_of("settlement nation region river feature site at from to via path radius by passable Mark Keep Mill",
                 value_names(EditAction{}), value_names(Terrain{}));
    return mutate_text(file, words, random);
}

bool run_edits(ByteView file) {
    const Result<std::vector<WrittenEdit>> read = read_edits("edits.jsonl", MemoryHost("edits.jsonl", file));
    if (!read) return refused(read.error());
    Editor editor(sample_worlds().front());
    for (const WrittenEdit& written : *read) {
        if (const Result<EditReport> report = apply_written(written, editor); !report) refused(report.error());
    }
    Random random = choices_for(file);
    use_world(editor.world(), random);
    return true;
}

constexpr std::string_view tileset_seed = R"(image = "tiles.png"
tile_size = [4, 4]
margin = 1
spacing = 0
[ground]
default = [0, 0, 1]
sea = 2
[features]
forest = 8
wall = { sides = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
[rivers]
river = 3
[roads]
default = { sides = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }
[borders]
border = 4
[towns]
capital = 11
)";

Bytes mutate_tileset(Bytes file, Random& random) {
    static const auto words =
        words_of("default sides margin spacing tile_size image ground towns site ferry bridge", value_names(Terrain{}));
    return mutate_text(file, words, random);
}

bool run_tileset(ByteView file) {
    static const Bytes image = [] {
        std::ostringstream out;
        write_png(out, Image({40, 24}));
        return bytes_of_text(out.str());
    }();
    MemoryHost host("tiles.toml", file);
    host.add("tiles.png", image);
    Random random = choices_for(file);
    const MapKind kind = random.chance(50) ? MapKind::world : MapKind::battlefield;
    const Result<tiled::Mapping> mapping = read_tileset_toml("tiles.toml", kind, host);
    if (!mapping) return refused(mapping.error());
    const World& world = sample_worlds().front();
    static const Battlefield field = *make_battlefield(world, world.settlements().front().at, {.size = min_field_side});
    const TiledOptions options{random.chance(50) ? "map.tmx" : "map.tmj", &*mapping};
    std::ostringstream out;
    (kind == MapKind::world ? tiled_files(world, options) : tiled_files(field, options)).front().write(out);
    return true;
}

}  // namespace

Target world_json_target() {
    return {"json", [] { return each_sample_world(write_world_json); }, mutate_world_json, run_world_json};
}

Target recipe_target() {
    const auto seeds = [] {
        std::vector<Bytes> files = each_sample_world(
            [](std::ostream& out, const World& world) { write_recipe_toml(out, world, "recipe.toml", MemoryHost()); });
        files.push_back(bytes_of_text(
            "map = {width = 16, height = 20}\n[heightmap]\nfile = \"land.r16\"\nwidth = 4\nheight = 4\n"));
        files.push_back(bytes_of_text(R"(map = {width = 24, height = 24}
terrain_type = [{name = "blight", base = "swamp", percent = 5}]
edit = [{edit = "paint", terrain = "blight", path = [[5, 5], [12, 7]], radius = 2},
        {edit = "set_properties", nation = 0, properties = {motto = "Ever", level = 3}}]
)"));
        return files;
    };
    return {"recipe", seeds, mutate_recipe, run_recipe};
}

Target orders_target() { return {"orders", order_seeds, mutate_orders, run_orders}; }

Target edits_target() { return {"edits", edit_seeds, mutate_edits, run_edits}; }

Target tileset_target() {
    return {"tileset", [] { return std::vector<Bytes>{bytes_of_text(tileset_seed)}; }, mutate_tileset, run_tileset};
}

}  // namespace realmgen::fuzz
