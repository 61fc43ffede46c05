// Turning a share of the map into a threshold, so that every seed gives the shares that were asked for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

#include "base/workers.hpp"
#include "recipe/settings.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// The tiles by which tidying may move a share: one point, or more on a map so small that no share is promised.
inline int share_leeway(Extent extent) {
    return std::max(extent.area(), least_side_for_shares * least_side_for_shares) / 100;
}

/// A score for each tile of row y. The span need only last until the next call.
using ScoreRows = std::function<std::span<const std::uint16_t>(int y)>;

/// Turns the grassland with the highest scores into `kind`, on `share` of the whole map.
/// Each band of rows calls its own copy of `scores`; given `workers`, they do so at once.
void paint_highest(WorldData& world, Terrain kind, int share, const ScoreRows& scores, const Workers& workers = {});

/// For a designer's own land, where much of the map can lie at the very height that a threshold would need.
void concede_missed_shares(WorldData& world, const Settings& settings, int mountain_share);

/// The elevation below which about `tiles` tiles of grassland lie.
int level_that_covers(const WorldData& world, int tiles);

}  // namespace realmgen
