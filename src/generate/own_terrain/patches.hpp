// Which tiles one of the game's own terrain types takes.
#pragma once

#include "generate/own_terrain/appeal.hpp"

namespace realmgen {

/// The `wanted` tiles with most appeal, or fewer if there is no room. They leave a way to every settlement and site.
Layer<bool> choose_patches(const WorldData& world, const TerrainType& type, Field appeal, int wanted);

}  // namespace realmgen
