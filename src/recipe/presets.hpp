// A preset is only a set of settings.
#pragma once

#include <optional>
#include <string_view>

#include "realmgen/recipe.hpp"

namespace realmgen {

struct PresetValue {
    std::string_view preset;
    std::string_view key;
    std::string_view value;
};

/// In the recipe's edition and preset, which must be in their standard form. Nothing if both leave the setting at its
/// default.
std::optional<std::string_view> preset_value(const Recipe& standard, std::string_view key);

}  // namespace realmgen
