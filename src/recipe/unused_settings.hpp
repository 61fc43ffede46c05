// Which settings the chosen methods never read.
#pragma once

#include <string_view>

#include "recipe/settings.hpp"

namespace realmgen {

/// Empty for a setting that has an effect, or may have.
std::string_view reason_unused(std::string_view key, const Recipe& recipe, const Settings& settings);

}  // namespace realmgen
