// What a day's edits replaced, so that an earlier map can be had again.
#pragma once

#include <vector>

#include "world/world_data.hpp"

namespace realmgen::war {

struct MapChange {
    int day = 0;
    int edits = 0;  ///< How many the recipe had.
    int settlements = 0;
    /// It has the spacing, and in each table only the rows that were replaced.
    WorldData rows{};
    /// For each table in turn: how long it was, and then the place of each of those rows.
    std::vector<int> places{};
    /// Four numbers for each run of tiles: the layer, the first tile, how many, and what they held.
    std::vector<int> runs{};
};

/// In order of time.
struct PastMaps {
    std::vector<MapChange> changes{};
};

}  // namespace realmgen::war
