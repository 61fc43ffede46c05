// Which terrain types both looks draw as ice.
#pragma once

#include <algorithm>

#include "world/world_data.hpp"

namespace realmgen {

/// Water that is nearly white, such as the frozen sea of a planet.
constexpr bool looks_like_ice(Terrain base, Color color) {
    constexpr int palest_water = 220;
    return is_water(base) && std::min({color.red, color.green, color.blue}) > palest_water;
}

/// The built-in terrain whose art a type borrows. `own` is its number.
inline Terrain looks_of(const TerrainType& type, int own) {
    const Terrain base = type.base.value_or(static_cast<Terrain>(own));
    return type.color && looks_like_ice(base, *type.color) ? Terrain::snow : base;
}

}  // namespace realmgen
