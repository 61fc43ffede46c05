// What a user should hear about a recipe, beside the world that it gave.
#pragma once

#include "realmgen/world.hpp"

namespace realmgen::cli {

/// Names each setting that the recipe sets to no effect.
void print_unused_settings(const Recipe& recipe);

/// For a recipe whose edits are made on a world that its file does not name.
void print_moved_edits(const Recipe& recipe);

/// Warns if the recipe's edits did not give the hash that it records.
void print_other_repairs(const Recipe& recipe, const World& world);

/// If the world's land is from a heightmap: where its sea level came from, and how to set another.
void print_sea_level(const Recipe& recipe, const World& world);

}  // namespace realmgen::cli
