// What a ruin used to be.
#pragma once

#include <algorithm>

#include "world/world_data.hpp"

namespace realmgen {

/// A razed castle's region stays in the table, with no tiles.
inline bool was_seat(const WorldData& world, SettlementId ruin) {
    return std::any_of(world.regions.begin(), world.regions.end(),
                       [ruin](const Region& region) { return region.seat == ruin; });
}

}  // namespace realmgen
