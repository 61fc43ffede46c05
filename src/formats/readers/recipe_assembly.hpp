// From the parts that a user wrote to a recipe, with errors that say where each part came from.
#pragma once

#include "formats/toml/recipe_toml.hpp"

namespace realmgen {

/// Later entries override earlier ones, and the text is tidied. The heightmap is named but not read, and the whole is
/// not validated.
Result<Recipe> apply_entries(const RecipeFile& file);

/// Reads the heightmap unless it has its samples, and passes validate(). A side of the map that was not given is the
/// image's. Of `file`, only the origins are used.
Result<Recipe> finish_recipe(Recipe recipe, const Host& host, const RecipeFile& file = {});

/// Both of those.
Result<Recipe> assemble_recipe(const RecipeFile& file, const Host& host);

}  // namespace realmgen
