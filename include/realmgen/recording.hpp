// What each stage did, in order, for replaying a world's making.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "realmgen/point.hpp"

namespace realmgen {

/// `length` tiles eastward from `start`, which all took `value`.
struct TileRun {
    Point start;
    int length = 0;
    int value = 0;
};

enum class StepKind : std::uint8_t {
    elevation,   ///< The land was raised: show the world's elevation layer, all grassland.
    terrain,     ///< `runs` took a Terrain.
    river,       ///< River `id` was traced.
    settlement,  ///< Settlement `id` was placed.
    route,       ///< Route `id` was laid.
    opening,     ///< Access repair opened one way: `runs` took a Terrain.
    growth,      ///< In turn `id` of region growth, `runs` took a region.
};

struct RecordedStep {
    std::string_view stage;  ///< Valid for the life of the program.
    StepKind kind = StepKind::elevation;
    int id = 0;
    std::vector<TileRun> runs{};
};

/// Applying the steps in order rebuilds the world's terrain and region layers.
using Recording = std::vector<RecordedStep>;

}  // namespace realmgen
