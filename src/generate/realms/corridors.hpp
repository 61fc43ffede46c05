// Ways around the nomads, for castles that their land parts from every settled capital.
#pragma once

#include <vector>

#include "generate/realms/allegiance.hpp"

namespace realmgen {

/// A tile that a region holds from the outset. A chain of them joins it to the seat.
struct Outpost {
    Point at;
    RegionId region = 0;
    RegionId taken_from = 0;
};

/// Adds chains of outposts that join cut-off regions to the rest, as far from the nomads' capitals as is reasonable.
/// False if none is needed, or such a capital blocks the only way.
bool add_corridors(const WorldData& world, const Realms& realms, std::vector<Outpost>& outposts);

}  // namespace realmgen
