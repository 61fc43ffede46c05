// Keys and values as people write them, for any table of settings.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "realmgen/recipe.hpp"

namespace realmgen {

/// A setting with this unit can also be given as a part of its range.
inline constexpr std::string_view elevation_unit = "elevation";
/// A setting with this unit may have two decimals, and its value counts in hundredths.
inline constexpr std::string_view decimal_length_unit = "miles or kilometres";
/// A setting with this unit may be negative, or end in N or S. Its value counts from the south pole, since -1 is taken
/// by `automatic`.
inline constexpr std::string_view latitude_unit = "degrees north";

/// A number, `automatic`, or the index of a choice.
Result<int> parse_value(const Setting& info, std::string_view written);
/// The standard spelling of what parse_value() gave.
std::string spell_value(const Setting& info, int value);
/// With no more decimals than it needs: 150 is "1.5".
std::string spell_hundredths(std::int64_t hundredths);

/// The same for a whole number. One that runs from 0 to 1 is a switch, and may be given as false or true, off or on.
Result<int> parse_number_or_switch(const Setting& info, std::string_view written);

/// Suggests the nearest of `keys`.
Error unknown_setting(std::string_view key, std::span<const std::string_view> keys);

}  // namespace realmgen
