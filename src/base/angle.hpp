// Directions without floats. A full turn is 1024.
#pragma once

#include "base/integer_math.hpp"
#include "realmgen/point.hpp"

namespace realmgen {

inline constexpr int full_turn = 1024;

/// From -1024 to 1024, by Bhaskara's approximation, which is good to two parts in a thousand.
constexpr int sine(int angle) {
    constexpr int half = full_turn / 2;
    const int within = angle & (half - 1);
    const int product = within * (half - within);
    const int value = scale(16 * product, 1024, 5 * half * half - 4 * product);
    return (angle & half) == 0 ? value : -value;
}

constexpr Point polar(int angle, int length) {
    return {scale(length, sine(angle + full_turn / 4), 1024), scale(length, sine(angle), 1024)};
}

}  // namespace realmgen
