// What every walled place is built with: its outline, its levelled ground, and its wall with the gates.
#pragma once

#include <array>
#include <span>

#include "base/function_ref.hpp"
#include "battlefield/builder.hpp"

namespace realmgen::field {

/// A rectangle of uneven sides with some corners cut off. Corner `n` lies between side `n` and the next.
struct Bailey {
    std::array<int, 4> reach{};  ///< From the middle of the field to each side.
    std::array<int, 4> cuts{};   ///< What each corner takes off its two sides.

    /// Below 0 outside.
    int depth_at(Point offset) const;
};

struct Mason : Builder {
    explicit Mason(Plot& on) : Builder(on) { plot.engagement = Engagement::siege; }

    /// The place covers all of `baileys`, which must overlap.
    void level_ground(std::span<const Bailey> baileys, FieldTerrain floor, bool with_moat);
    /// Rings the cells that are `inside` with `wall`, with a gate wherever a road comes in. `tower` is the side of the
    /// two that flank each, or 0.
    void enclose(FieldTerrain wall, int tower, FunctionRef<bool(Point)> inside);
    bool is_inside(Point cell) const { return plot.zones[cell] != 0; }

private:
    void raise_gate(Point cell, int tower);
};

}  // namespace realmgen::field
