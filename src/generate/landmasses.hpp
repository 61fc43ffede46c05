// The pieces of land, mountains included, that are joined by edges.
#pragma once

#include <algorithm>

#include "algo/components.hpp"
#include "world/world_data.hpp"

namespace realmgen {

Components find_landmasses(const WorldData& world, const Workers& workers);

/// On a planet, a landmass with a twentieth of the land is a continent, and a smaller one an island.
inline int least_continent_area(const Components& landmasses) {
    int land = 0;
    for (int mass = 0; mass < landmasses.count(); ++mass) land += landmasses.area(mass);
    return land / 20;
}

}  // namespace realmgen
