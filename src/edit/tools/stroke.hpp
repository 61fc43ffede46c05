// The tiles under a brush.
#pragma once

#include "edit/job.hpp"
#include "edit/tools/wobble.hpp"

namespace realmgen::editing {

inline constexpr int widest_radius = 256;
/// In tiles, from each point of a path to the next.
inline constexpr int longest_stroke = 32768;

struct Dab {
    Point at;
    /// `whole` on the brush's line, and 0 at its edge. It is under the brush if this is above 0.
    int depth = 0;
    /// In the fringe outside the brush, this falls from `whole` to 0.
    int fringe = whole;
};

/// How far beyond a brush's edge the land is blended in.
constexpr int fringe_of(int radius) { return 2 + radius / 2; }

/// Moves the edge of a brush out at a tile, by up to `whole` for as far as it can go, or in if it is negative.
using Lean = std::function<int(Point)>;

/// The tiles under the brush and in its fringe, row by row. From a radius of 2 the edge is ragged: it lies from half
/// the radius to one and a half times the radius from the line.
std::vector<Dab> stroke_of(const Job& job, const Edit& edit, const Lean& lean = {});

}  // namespace realmgen::editing
