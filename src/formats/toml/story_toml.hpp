// The story tables of a recipe file: [[nation]], [[settlement]], [[site]], [words], [heightmap],
// [[terrain_type]] and [[edit]].
#pragma once

#include <toml++/toml.h>

#include "base/status.hpp"
#include "formats/toml/recipe_toml.hpp"

namespace realmgen {

/// Moves those tables from `root` into `file`, and leaves the settings. The rules are left for validate() to judge.
Status take_story(toml::table& root, const std::string& path, const Host& host, RecipeFile& file);

}  // namespace realmgen
