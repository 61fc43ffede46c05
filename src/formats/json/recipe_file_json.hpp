// A recipe that is a JSON file of its own. A world's JSON holds the same object as its member "recipe".
#pragma once

#include "formats/host.hpp"
#include "realmgen/recipe.hpp"

namespace realmgen {

/// Unlike the recipe in a world's JSON, it may have no unknown member, since that is likely to be a slip. Its text
/// is not composed: a world's own recipe may have any bytes in its seed and names, and must give that world again.
Result<Recipe> parse_recipe_json(std::string_view text);
Result<Recipe> read_recipe_file_json(const std::string& path, const Host& host);

}  // namespace realmgen
