#include "formats/readers/recipe_assembly.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/text/typed_text.hpp"
#include "realmgen/generate.hpp"
#include "recipe/editions.hpp"

namespace realmgen {
namespace {

Error with_origin(std::string_view origin, const Error& error) {
    return origin.empty() ? error : Error{error.kind, concat(origin, ": ", error.message)};
}

Status load_heightmap(Recipe& recipe, const Host& host) {
    if (!recipe.heightmap) return {};
    // A caller may have filled in the fields directly, so the edition and the sides can be anything.
    const Result<std::string> width = recipe.get("map.width");
    const Result<std::string> height = recipe.get("map.height");
    if (!width || !height) return (width ? height : width).error();
    const auto given = [&](const std::string& key) {
        const std::string& side = key == "map.width" ? *width : *height;
        return recipe.settings.contains(key) ? static_cast<int>(parse_digits(side).value_or(0)) : 0;
    };
    const Result<Heightmap> image = recipe.heightmap->samples
                                        ? *recipe.heightmap
                                        : read_heightmap(*recipe.heightmap, {given("map.width"), given("map.height")},
                                                         edition_numbered(recipe.edition), host);
    if (!image) return image.error();
    recipe.heightmap = *image;
    for (const auto& [key, side] : {std::pair{"map.width", image->width}, std::pair{"map.height", image->height}}) {
        if (given(key) == 0 && !recipe.set(key, std::to_string(side))) {
            return bad_input(image->file, " is ", image->width, "x", image->height,
                             ", but a map has 16 to 8192 tiles a side; ", host.wording.set_size,
                             " N or WxH to resample it");
        }
    }
    return {};
}

Status validate_typed(const Recipe& recipe) {
    const Status valid = validate(recipe);
    return valid ? check_names_differ(recipe) : valid;
}

/// Counts nations, then settlements, sites, terrain types and edits.
Recipe with_first_rules(Recipe recipe, std::size_t count) {
    const auto shorten = [&](auto& rules) {
        rules.resize(std::min(rules.size(), count));
        count -= rules.size();
    };
    shorten(recipe.nations);
    shorten(recipe.settlements);
    shorten(recipe.sites);
    shorten(recipe.terrain_types);
    shorten(recipe.edits);
    return recipe;
}

/// The library knows no lines, so this looks for the part of the recipe that brings its refusal about.
Error locate(const Error& error, const Recipe& recipe, const RecipeFile& file) {
    const auto is_refused_alike = [&](const Recipe& part) {
        return validate_typed(part).error().message == error.message;
    };
    const std::vector<std::string>& origins = file.rule_origins;
    Recipe bare = with_first_rules(recipe, 0);
    if (is_refused_alike(bare)) {
        bare.heightmap.reset();
        return is_refused_alike(bare) ? error : with_origin(file.heightmap_origin, error);
    }
    if (origins.empty()) return error;
    const auto is_before_it = [&](const std::string& origin) {
        return !is_refused_alike(with_first_rules(recipe, &origin - origins.data() + 1));
    };
    return with_origin(*std::partition_point(origins.begin(), origins.end() - 1, is_before_it), error);
}

}  // namespace

Result<Recipe> apply_entries(const RecipeFile& file) {
    Recipe recipe = file.story;
    for (const WrittenEntry& entry : file.entries) {
        if (const Status set = recipe.set(entry.key, entry.value); !set) return with_origin(entry.origin, set.error());
    }
    if (file.respelt_seed && edition_numbered(recipe.edition).refuses_respelt_seeds) return *file.respelt_seed;
    if (const Status tidied = tidy_typed_text(recipe); !tidied) return tidied.error();
    return recipe;
}

Result<Recipe> finish_recipe(Recipe recipe, const Host& host, const RecipeFile& file) {
    if (const Status loaded = load_heightmap(recipe, host); !loaded)
        return with_origin(file.heightmap_origin, loaded.error());
    if (const Status valid = validate_typed(recipe); !valid) return locate(valid.error(), recipe, file);
    if (recipe.heightmap && !recipe.heightmap->hash.empty()) {
        // Starting is what compares the image with its hash, and here the line is still known.
        const Result<Generator> started = Generator::start(recipe);
        if (!started) return with_origin(file.heightmap_origin, started.error());
    }
    return recipe;
}

Result<Recipe> assemble_recipe(const RecipeFile& file, const Host& host) {
    Result<Recipe> recipe = apply_entries(file);
    return recipe ? finish_recipe(*std::move(recipe), host, file) : recipe;
}

}  // namespace realmgen
