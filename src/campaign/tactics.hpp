// What a tile means for an automatic battle. These are campaign rules: battlefields, which never change, do not use
// them.
#pragma once

#include <algorithm>
#include <array>

#include "world/world_data.hpp"

namespace realmgen {

/// How well the ground hides and shields troops, from 0 to 100.
constexpr int cover_of(Terrain terrain) {
    // grassland, forest, mountain, lake, sea, hills, steppe, desert, swamp, snow
    constexpr std::array<int, terrain_count> covers{10, 70, 60, 0, 0, 45, 0, 10, 50, 10};
    return covers[static_cast<std::size_t>(terrain)];
}

/// Forest, hills, swamp and passes have enough.
inline constexpr int least_ambush_cover = 40;

/// How far `at` stands above `other`, from -100 to 100, where 100 is a steep hillside.
inline int high_ground(const WorldData& world, Point at, Point other) {
    constexpr int steep = 1200;
    return std::clamp((world.elevation[at] - world.elevation[other]) * 100 / steep, -100, 100);
}

}  // namespace realmgen
