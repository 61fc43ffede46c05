// What finished rivers do to the land beside them.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "generate/draft.hpp"

namespace realmgen {

/// A river's tile that was lowered so that the water never climbs.
struct RiverCut {
    Point at;
    int depth = 0;

    /// How far from it the banks give way.
    int reach() const { return std::min(depth / 150, widest_reach); }

    static constexpr int widest_reach = 6;
};

/// Where a river has cut deep, its banks give way, so that it runs in a valley and not in a slot. A designer's
/// own land is changed no more than the rivers need, so there they stay.
void widen_valleys(WorldDraft& draft, const std::vector<RiverCut>& cuts);

/// Green strips along rivers, even through a desert.
void water_the_banks(WorldDraft& draft, std::span<const River> rivers);

}  // namespace realmgen
