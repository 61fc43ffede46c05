// Finds the seas, bays, lakes, ranges, islands, forests and deserts that are large enough to deserve a name.
#pragma once

#include <vector>

#include "base/workers.hpp"
#include "recipe/settings.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// By kind, the largest first, and as yet without names.
std::vector<Feature> find_features(const WorldData& world, const Settings& settings = {}, const Workers& workers = {});

}  // namespace realmgen
