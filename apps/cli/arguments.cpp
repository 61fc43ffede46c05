#include "arguments.hpp"

#include "base/errors.hpp"
#include "formats/recipe_toml.hpp"

namespace realmgen::cli {
namespace {

using Entries = std::vector<RecipeEntry>;

/// Only splits the text: Recipe::set() judges each side.
void add_size(Entries& entries, const std::string& size) {
    std::string width = size;
    std::string height = size;
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = size.find(times);
        if (at == std::string::npos) continue;
        width = size.substr(0, at);
        height = size.substr(at + times.size());
    }
    const std::string origin = concat("--size ", size, " (N or WxH)");
    entries.push_back({"map.width", width, origin});
    entries.push_back({"map.height", height, origin});
}

/// Later entries override earlier ones.
Result<Entries> collect_entries(const RecipeArguments& arguments) {
    Result<Entries> entries = arguments.config ? read_recipe_toml(*arguments.config) : Entries{};
    if (!entries) return entries;
    if (arguments.preset) entries->push_back({"preset", *arguments.preset, "--preset"});
    if (arguments.seed) entries->push_back({"seed", *arguments.seed, "--seed"});
    if (arguments.size) add_size(*entries, *arguments.size);
    for (const std::string_view assignment : arguments.assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            return bad_input("--set ", assignment, ": write KEY=VALUE, as in --set settlements.capitals=8");
        }
        entries->push_back(
            {std::string(trim(assignment.substr(0, equals))), std::string(assignment.substr(equals + 1)), "--set"});
    }
    return entries;
}

}  // namespace

Result<ChosenRecipe> choose_recipe(const RecipeArguments& arguments) {
    const Result<Entries> entries = collect_entries(arguments);
    if (!entries) return entries.error();
    ChosenRecipe chosen;
    for (const RecipeEntry& entry : *entries) {
        const Status set = chosen.recipe.set(entry.key, entry.value);
        if (!set) return Error{set.error().kind, concat(entry.origin, ": ", set.error().message)};
        if (lower_case(trim(entry.key)) == "seed") chosen.seed_given = true;
    }
    if (const Status valid = validate(chosen.recipe); !valid) return valid.error();
    return chosen;
}

Extent map_size(const Recipe& recipe) {
    return {std::stoi(*recipe.get("map.width")), std::stoi(*recipe.get("map.height"))};
}

Result<Outputs> plan_outputs(const OutputArguments& arguments, Extent map) {
    PictureOptions picture;
    if (arguments.scale) {
        const std::uint64_t scale = parse_digits(trim(*arguments.scale)).value_or(0);
        if (scale < 1 || scale > largest_scale) {
            return bad_input("--scale ", *arguments.scale, ": give the pixels a tile as a whole number from 1 to ",
                             largest_scale);
        }
        picture.scale = static_cast<int>(scale);
    }
    return Outputs::plan(arguments.paths, picture, map);
}

}  // namespace realmgen::cli
