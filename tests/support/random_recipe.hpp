// Recipes drawn at random, from the plain to the absurd. It needs only the core.
#pragma once

#include <string>

#include "base/grid.hpp"
#include "realmgen/recipe.hpp"

namespace realmgen::test {

/// Any preset, shape, methods, settings, story and heightmap. Many are rightly refused. No side exceeds `longest_side`.
Recipe random_recipe(int seed, int longest_side);
Recipe random_recipe(int seed, Extent map);

/// True if it sets nothing but the map's size, and so may never be refused.
bool is_plain(const Recipe& recipe);

/// The command that makes its world. A story or a heightmap is only mentioned.
std::string command_for(const Recipe& recipe);

}  // namespace realmgen::test
