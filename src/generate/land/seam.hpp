// The seam of a planet, where its east edge meets its west edge. It is kept in open ocean, so that no river, road or
// border has to cross it.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "algo/smooth_field.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// How far from the seam a grid of that size gives way to ocean.
inline int seam_margin(Extent extent) { return extent.width / 14 + 2; }

/// Brings both ends of a row down to 0.
void fade_toward_seam(Extent extent, std::span<int> row);

/// Sinks the land and the shoals along the seam and at the poles. Deep sea stays as it is, so no trench shows there.
/// `land` is above 0 on land.
void drown_margins(Field& land, std::uint64_t seed);

/// Makes sea of the first and last column, for a map so small or so dry that land has reached them.
void flood_seam(WorldData& world, int sea_level);

/// Blurring and enlarging stop at the edges, which leaves a small step between them. This spreads it over `reach`
/// columns on each side.
template <class T>
void close_seam(Layer<T>& layer, int reach, int least = std::numeric_limits<T>::min()) {
    const auto [width, height] = layer.extent();
    reach = std::min(reach, width / 2);
    for (int y = 0; y < height; ++y) {
        const std::span<T> row = layer.row(y);
        const int usual_step = (row[1] - row[0] + row[width - 1] - row[width - 2]) / 2;
        const int excess = row[0] - row[width - 1] - usual_step;
        const auto shift = [least](T& value, int by) {
            value = static_cast<T>(std::clamp<int>(value + by, least, std::numeric_limits<T>::max()));
        };
        for (int x = 0; x < reach; ++x) {
            const int part = excess * (reach - x) / (2 * reach);
            shift(row[x], -part);
            shift(row[width - 1 - x], part);
        }
    }
}

}  // namespace realmgen
