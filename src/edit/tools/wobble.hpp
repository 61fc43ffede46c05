// Noise at single tiles. It depends on the place alone, so a stroke that grows keeps the shape that it had.
#pragma once

#include <algorithm>
#include <cstdint>

#include "realmgen/point.hpp"

namespace realmgen::editing {

/// Shares and weights count in 1024ths.
inline constexpr int whole = 1024;

/// Eases a share in and out, and clamps it.
constexpr int eased(int share) {
    share = share < 0 ? 0 : share > whole ? whole : share;
    return share * share / whole * (3 * whole - 2 * share) / whole;
}

constexpr int blend(int from, int to, int share) { return from + (to - from) * share / whole; }

/// Fractal gradient noise from -whole to whole, mostly within half of that.
struct Wobble {
    std::uint32_t seed = 0;
    int cell = 8;  ///< Of the broadest octave, in tiles. The finest has two or three.
    int gain_percent = 55;

    int operator()(Point at) const { return std::clamp(unlimited(at), -whole, whole); }
    int unlimited(Point at) const;
};

}  // namespace realmgen::editing
