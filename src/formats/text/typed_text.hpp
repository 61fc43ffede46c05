// From edition 2, what a user types means the same in any Unicode form. The core takes text byte for byte, so the
// front ends bring it to one form first.
#pragma once

#include <string>

#include "base/status.hpp"
#include "realmgen/recipe.hpp"

namespace realmgen {

/// Composes the seeds and the story's text, and trims the seeds.
Status tidy_typed_text(Recipe& recipe);

/// How to write `seed` in a recipe file so that it gives the same world: as it is, or as its number.
std::string seed_to_type(const Recipe& recipe, const std::string& seed);

/// Refuses two names in the story that differ only in case or form, in any script. The core knows only a few.
Status check_names_differ(const Recipe& recipe);

}  // namespace realmgen
