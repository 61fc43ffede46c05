// The line that a river or a road takes through a hex.
#pragma once

#include <vector>

#include "art/vec2.hpp"
#include "hex/hex_grid.hpp"

namespace realmgen {

struct HexArm {
    int side = 0;
    std::vector<Vec2> points;  ///< From that side to where the arms meet.
};

/// A way of two links is one smooth bend. `corners` has the start of each side. A river crosses a side off its middle,
/// so that it does not hide under the road along its valley.
std::vector<HexArm> arms_of(const std::array<Vec2, hexes::hex_sides>& corners, int links, bool is_river, int stretches);

}  // namespace realmgen
