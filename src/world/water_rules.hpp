// The figures behind the guarantees on lakes and rivers. See docs/worlds.md.
#pragma once

#include "base/integer_math.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// A river that is any wider at its source has come out of a lake.
inline constexpr int widest_spring = 2;

/// How far above a lake's surface the ground may stand that its outflow cuts through.
inline constexpr int deepest_outflow_cut = 6000;

/// How many rows or columns beyond a lake's outermost tiles its outflow may run before it meets other water.
constexpr int outflow_reach(Extent map) { return 96 + square_root(map.area()) / 16; }

/// The concession that lists the lakes which no outflow can leave.
inline constexpr std::string_view closed_basins_rule = "outflows";

}  // namespace realmgen
