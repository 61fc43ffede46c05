// What a settlement stands by, for its name to tell.
#pragma once

#include "names/namer.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// The rarest, where there are several.
Landmark landmark_at(const WorldData& world, Point at);

}  // namespace realmgen
