// Recording what edits replace, and putting it back.
#pragma once

#include <span>
#include <vector>

#include "campaign/map_change.hpp"
#include "world/world_data.hpp"

namespace realmgen::war {

MapChange compare_maps(const WorldData& before, const WorldData& after, int day);

/// Those that differ in any layer, some more than once.
std::vector<Point> changed_tiles(const MapChange& change, Extent map);

/// Takes back the changes that came after that day. It fails only if they are from a damaged save.
Result<World> map_on(const World& now, std::span<const MapChange> changes, int day);

}  // namespace realmgen::war
