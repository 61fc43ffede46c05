// The roads that are in no route, such as the trail to a site, as paths.
#pragma once

#include <vector>

#include "world/world_data.hpp"

namespace realmgen {

struct Spur {
    std::vector<Point> path;  ///< Tile by tile. It stops at a site, a settlement, a route, a fork or a dead end.
};

std::vector<Spur> find_spurs(const WorldData& world);

}  // namespace realmgen
