// An audit of hexes against their world. It has its own geometry and floods, and shares no logic with what it checks.
#pragma once

#include <vector>

#include "realmgen/check.hpp"
#include "realmgen/hexes.hpp"

namespace realmgen {

/// Empty if the hexes keep all that they promise of that world.
std::vector<Fault> check_hexes(const World& world, const HexMap& hexes);

}  // namespace realmgen
