// What depends on latitude. Latitudes here are in tenths of a degree north.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/integer_math.hpp"
#include "recipe/settings.hpp"

namespace realmgen {

/// Of the middle of a row, in a grid of so many rows that covers the map.
inline int latitude_of_row(Latitudes map, int y, int rows) {
    return 10 * map.top - scale(10 * (map.top - map.bottom), 2 * y + 1, 2 * rows);
}

/// A value for every five degrees from the equator to a pole.
using LatitudeTable = std::array<int, 19>;

inline int look_up(const LatitudeTable& table, int latitude) {
    constexpr int step = 50;
    const int from_equator = std::min(std::abs(latitude), 10 * pole_latitude - 1);
    const int below = table[from_equator / step];
    return below + (table[from_equator / step + 1] - below) * (from_equator % step) / step;
}

/// What a row's place on the map adds to its warmth. At the usual climate.temperature, lowland is snow below 26.
inline int warmth_of_row(const Settings& settings, int y) {
    static constexpr LatitudeTable warmth{222, 220, 216, 210, 200, 188, 172, 154, 134, 114,
                                          94,  73,  52,  30,  6,   -18, -38, -52, -60};
    if (!settings.latitudes) return y * 220 / settings.height;
    return look_up(warmth, latitude_of_row(*settings.latitudes, y, settings.height));
}

/// The same with climate.temperature, for a map with latitudes. The sea is frozen where this is below 0: at the usual
/// temperature, beyond about 74 degrees.
inline int warmth_of_sea(const Settings& settings, int y) {
    return warmth_of_row(settings, y) + (settings.temperature - 50) * 3 + 12;
}

/// So near a pole that most lowland is snow: at the usual temperature, beyond about 66 degrees.
inline bool is_polar_row(const Settings& settings, int y) {
    return settings.latitudes && warmth_of_sea(settings, y) < 38;
}

/// A planet, or a map that spans most of one, as an imported Earth does. Its large landmasses are continents.
inline bool shows_whole_planet(const Settings& settings) {
    return settings.wraps || (settings.latitudes && settings.latitudes->top - settings.latitudes->bottom >= 120);
}

}  // namespace realmgen
