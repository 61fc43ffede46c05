#include "arguments.hpp"

#include <algorithm>
#include <sstream>
#include <thread>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "disk.hpp"
#include "formats/readers/recipe_assembly.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::cli {
namespace {

using Entries = std::vector<WrittenEntry>;

void add_size(Entries& entries, const std::string& size) {
    const auto [width, height] = split_size(size);
    const std::string origin = concat("--size ", size, " (N or WxH)");
    entries.push_back({"map.width", std::string(width), origin});
    entries.push_back({"map.height", std::string(height), origin});
}

Result<RecipeFile> read_config(const std::string& path) {
    if (const std::string name = lower_case(path); name.ends_with(".realm") || name.ends_with(".json")) {
        return bad_input(path,
                         ": not a TOML recipe. For a saved world's recipe, run: realmgen export FILE -o recipe.toml");
    }
    return read_recipe_toml(path, disk());
}

/// Later entries override earlier ones.
Result<RecipeFile> with_flags(RecipeFile file, const RecipeArguments& arguments) {
    Entries& entries = file.entries;
    if (arguments.preset) entries.push_back({"preset", *arguments.preset, "--preset"});
    if (arguments.edition) entries.push_back({"edition", *arguments.edition, "--edition"});
    if (arguments.seed) entries.push_back({"seed", *arguments.seed, "--seed"});
    if (arguments.size) add_size(entries, *arguments.size);
    if (arguments.heightmap) {
        file.story.heightmap = Heightmap{.file = *arguments.heightmap};
        file.heightmap_origin = "--heightmap";
    }
    const Result<Entries> assigned = read_assignments(arguments.assignments);
    if (!assigned) return assigned.error();
    if (const Status own = refuse_keys_of(campaign_settings(), "simulate", *assigned); !own) return own.error();
    entries.insert(entries.end(), assigned->begin(), assigned->end());
    if (arguments.without_edits) {
        if (!arguments.config) return bad_input("--without-edits is for a recipe; add --config FILE");
        file.rule_origins.resize(file.rule_origins.size() - file.story.edits.size());
        file.story.edits.clear();
        file.story.edited_hash.clear();
    }
    return file;
}

/// A flag that only repeats what is in force changes nothing.
bool names_same_world(const RecipeFile& own, const RecipeFile& overridden) {
    const Result<Recipe> one = apply_entries(own);
    const Result<Recipe> other = apply_entries(overridden);
    if (!one || !other || one->heightmap != other->heightmap) return false;
    const auto agree = [&](std::string_view key) { return *one->get(key) == *other->get(key); };
    return agree("edition") && agree("preset") && agree("seed") &&
           all_of(settings(), [&](const Setting& each) { return agree(each.key); });
}

}  // namespace

Result<Entries> read_assignments(const std::vector<std::string>& assignments) {
    Entries entries;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            return bad_input("--set ", assignment,
                             ": write KEY=VALUE, with a key from: realmgen settings [--campaign]");
        }
        entries.push_back(
            {std::string(trim(assignment.substr(0, equals))), std::string(assignment.substr(equals + 1)), "--set"});
    }
    return entries;
}

Status refuse_keys_of(std::span<const Setting> others, std::string_view command, const Entries& entries) {
    for (const WrittenEntry& entry : entries) {
        const auto is_it = [key = lower_case(entry.key)](const Setting& setting) { return setting.key == key; };
        if (any_of(others, is_it))
            return bad_input(entry.origin, ": ", entry.key, " is a setting of ", command, "; give it to realmgen ",
                             command);
    }
    return {};
}

std::pair<std::string_view, std::string_view> split_size(std::string_view size) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = size.find(times);
        if (at != std::string_view::npos) return {size.substr(0, at), size.substr(at + times.size())};
    }
    return {size, size};
}

Result<int> choose(std::string_view flag, std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(trim(word)));
    if (found == names.end()) return bad_input(flag, " cannot be '", word, "'; use ", list_alternatives(names));
    return static_cast<int>(found - names.begin());
}

Result<ChosenRecipe> choose_recipe(const RecipeArguments& arguments, bool many_seeds) {
    const Result<RecipeFile> own = arguments.config ? read_config(*arguments.config) : RecipeFile{};
    const Result<RecipeFile> file = own ? with_flags(*own, arguments) : own;
    if (!file) return file.error();
    const Result<Recipe> recipe = assemble_recipe(*file, disk());
    if (!recipe) return recipe.error();
    const auto is_seed = [](const WrittenEntry& entry) { return lower_case(trim(entry.key)) == "seed"; };
    const bool seed_given = any_of(file->entries, is_seed);
    const bool edits_move = !recipe->edits.empty() && (many_seeds || !seed_given || !names_same_world(*own, *file));
    if (edits_move && !recipe->edited_hash.empty()) {
        return bad_input(*arguments.config, ": its edits were made on its own world, and this call makes another. Add ",
                         "--without-edits to leave them out, or remove edited_hash from the file to make them anyway");
    }
    return ChosenRecipe{*recipe, seed_given, edits_move};
}

Status read_count(std::string_view flag, const std::string& text, int most, int& count) {
    const std::uint64_t number = parse_digits(trim(text)).value_or(0);
    if (number < 1 || number > static_cast<std::uint64_t>(most)) {
        return bad_input(flag, " ", text, ": give a whole number from 1 to ", most);
    }
    count = static_cast<int>(number);
    return {};
}

Result<int> choose_threads(const Arguments& arguments) {
    int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
    const Status status =
        arguments.threads ? read_count("--threads", *arguments.threads, most_threads, threads) : Status{};
    if (!status) return status.error();
    return threads;
}

Extent map_size(const Recipe& recipe) {
    return {std::stoi(*recipe.get("map.width")), std::stoi(*recipe.get("map.height"))};
}

Result<Outputs> plan_outputs(const Arguments& all, Extent map) {
    const OutputArguments& arguments = all.output;
    std::vector<std::string> style_files;
    Result<PictureOptions> picture = choose_picture(arguments.picture, &style_files);
    if (!picture) return picture.error();
    const Result<int> threads = choose_threads(all);
    if (!threads) return threads.error();
    picture->workers = workers_on(*threads);
    if (const Status chosen = choose_hexes(arguments, *picture); !chosen) return chosen.error();
    const Result<Extent> heightmap_size = choose_heightmap_size(arguments, map);
    if (!heightmap_size) return heightmap_size.error();
    // Which army it is can be known only once there is a campaign.
    if (arguments.explored_by) picture->explored_by = no_id;
    Result<Outputs> outputs = Outputs::plan(arguments.paths, {*picture}, map, arguments.tileset);
    if (!outputs) return outputs;
    outputs->resample_heightmaps(*heightmap_size);
    outputs->name_style_files(std::move(style_files));
    outputs->name_party(arguments.explored_by.value_or(""));
    return outputs;
}

}  // namespace realmgen::cli
