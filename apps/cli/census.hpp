// Counts of what a world holds.
#pragma once

#include <algorithm>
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
    std::array<int, max_terrain_types> terrain_tiles{};  ///< By type, so a base does not count the game's own.
    int road_tiles = 0;
    std::vector<NationCensus> nations;
};

/// Of rivers or features, those that no edit has removed.
template <class Record>
int count_remaining(const std::vector<Record>& table) {
    return static_cast<int>(std::count_if(table.begin(), table.end(), [](const Record& one) { return !is_gone(one); }));
}

Census take_census(const WorldData& world);

}  // namespace realmgen::cli
