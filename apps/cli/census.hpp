// Counts of what a world holds.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "world/world_data.hpp"

namespace realmgen::cli {

struct NationCensus {
    int land = 0;  ///< Walkable tiles in its regions.
    int castles = 0;
    int villages = 0;
    std::set<NationId> neighbours;  ///< Those whose tiles share an edge with its own.
};

struct Census {
    std::array<int, terrain_count> terrain_tiles{};
    int road_tiles = 0;
    std::vector<NationCensus> nations;
};

Census take_census(const WorldData& world);

}  // namespace realmgen::cli
