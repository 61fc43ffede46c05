// What a ruin used to be.
#pragma once

#include "base/lists.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// A razed castle's region stays in the table, with no tiles.
inline bool was_seat(const WorldData& world, SettlementId ruin) {
    return any_of(world.regions, [ruin](const Region& region) { return region.seat == ruin; });
}

}  // namespace realmgen
