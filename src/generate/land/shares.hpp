// Turning a share of the map into a threshold, so that every seed gives the shares that were asked for.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "generate/draft.hpp"

namespace realmgen {

/// A score for each tile of row y. The span need only last until the next call.
using ScoreRows = std::function<std::span<const std::uint16_t>(int y)>;

/// Turns the grassland with the highest scores into `kind`, on `percent` of all tiles.
void paint_highest(WorldDraft& draft, Terrain kind, int percent, const ScoreRows& scores);

}  // namespace realmgen
