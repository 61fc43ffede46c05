// Cuts one river's bed into the layers.
#pragma once

#include <vector>

#include "generate/land/river_banks.hpp"
#include "generate/land/river_courses.hpp"

namespace realmgen {

inline bool holds_water(const WorldData& world, Point at) {
    return world.river[at] != 0 || is_water(world.terrain[at]);
}

/// Links the tiles of `course`, which are edge neighbours, and levels them so that the water never climbs. The course
/// ends in water, or else leaves the map. Adds to `cuts` the tiles that were lowered far, and gives the river's path.
std::vector<Point> cut_bed(WorldData& world, const Course& course, std::vector<RiverCut>& cuts);

}  // namespace realmgen
