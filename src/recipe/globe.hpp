// Where a map lies on its globe: its latitudes, and whether it goes all the way round.
#pragma once

#include <string_view>
#include <vector>

#include "recipe/settings.hpp"

namespace realmgen {

/// The terrain type that a map with latitudes gets where its sea is frozen.
inline constexpr std::string_view sea_ice_name = "sea_ice";

/// Whether the map's east edge meets its west edge. False for a recipe that is not valid.
bool wraps_east_west(const Recipe& recipe);

/// For each of the map's rows, whether it is so near a pole that pictures show its mountains under snow.
std::vector<bool> polar_rows_of(const Recipe& recipe, int rows);

/// Works out `wraps` and `latitudes` from the other settings.
void place_on_globe(const Recipe& recipe, Settings& settings);

/// Refuses latitudes that are upside down, a planet with no ocean for its seam, and a clash with the sea ice.
Status check_globe(const Recipe& recipe, const Settings& settings);

}  // namespace realmgen
