// The least that a world from outside must satisfy before any code may use it.
#pragma once

#include "realmgen/result.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// Every id, point, cost and tile value is in range, and all text is UTF-8. The game's rules are left to check().
Status check_references(const WorldData& world);

}  // namespace realmgen
