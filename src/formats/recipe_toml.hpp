// Recipes as TOML.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "realmgen/world.hpp"

namespace realmgen {

/// One value for Recipe::set(), and where the user wrote it.
struct RecipeEntry {
    std::string key;
    std::string value;
    std::string origin;  ///< Such as "story.toml:12" or "--size".
};

/// In the order of the file. The keys and values are left for Recipe::set() to judge.
Result<std::vector<RecipeEntry>> read_recipe_toml(const std::string& path);

/// The recipe that makes this world again.
void write_recipe_toml(std::ostream& out, const World& world);

}  // namespace realmgen
