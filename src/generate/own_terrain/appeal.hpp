// How well each tile suits one of the game's own terrain types.
#pragma once

#include "algo/smooth_field.hpp"
#include "recipe/settings.hpp"
#include "world/world_data.hpp"

namespace realmgen {

inline constexpr int most_appeal = 65535;
/// The appeal of a tile that the type must leave alone.
inline constexpr int no_appeal = -1;

/// From 0 to most_appeal. It is smooth, so that the tiles above any level form patches.
Field find_appeal(const WorldData& world, const Settings& settings, const TerrainTypeRule& rule,
                  const TerrainType& type, std::uint64_t seed);

}  // namespace realmgen
