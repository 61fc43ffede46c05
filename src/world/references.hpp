// The least that a world from outside must satisfy before any code may use it.
#pragma once

#include "base/status.hpp"
#include "world/world_data.hpp"

namespace realmgen {

Status check_map_size(Extent size);

/// Every id, point, cost and tile value is in range, and all text is UTF-8. The game's rules are left to check_world().
Status check_references(const WorldData& world);

}  // namespace realmgen
