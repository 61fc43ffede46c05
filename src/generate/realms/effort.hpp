// What it costs a realm to spread over each tile. Roads play no part: they would draw regions out into tentacles.
//
// A tile costs what its terrain does, times a smooth noise. A river or a crest costs as much as some 20 tiles of plain,
// so that borders settle there.
#pragma once

#include "algo/front_march.hpp"
#include "generate/draft.hpp"

namespace realmgen {

/// Of a tile of open grassland, on average.
inline constexpr int plain_effort = 14;
/// The same along the best way over some distance, which picks the easy tiles.
inline constexpr int swift_effort = 11;

/// The sea is a wall, and lakes are sinks. If `only` is given, all outside the regions that it marks is wall.
MarchGround survey_effort(const WorldDraft& draft, const std::vector<bool>& only = {});

/// How well a land tile would serve as a frontier: the effort that a river or range there adds to a journey.
int barrier_at(const WorldData& world, int tile);

}  // namespace realmgen
