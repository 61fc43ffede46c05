// How long a tile is in miles or kilometres. It only labels a map, and changes no world.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "recipe/settings.hpp"

namespace realmgen {

struct TileLength {
    int hundredths = 0;  ///< Of the unit.
    LengthUnit unit{};
};

/// Nothing if the recipe gives none, or is not valid.
std::optional<TileLength> tile_length_of(const Recipe& recipe);

/// Such as "1 mile" or "7.5 km".
std::string length_text(std::int64_t hundredths, LengthUnit unit);

}  // namespace realmgen
