// Keys and values as people write them, for any table of settings.
#pragma once

#include <span>
#include <string_view>

#include "realmgen/recipe.hpp"

namespace realmgen {

/// A setting with this unit can also be given as a part of its range.
inline constexpr std::string_view elevation_unit = "elevation";

/// A number, `automatic`, or the index of a choice.
Result<int> parse_value(const Setting& info, std::string_view written);

/// The same for a whole number. One that runs from 0 to 1 is a switch, and may be given as false or true, off or on.
Result<int> parse_number_or_switch(const Setting& info, std::string_view written);

/// Suggests the nearest of `keys`.
Error unknown_setting(std::string_view key, std::span<const std::string_view> keys);

}  // namespace realmgen
