// Small types that recipes and worlds share.
#pragma once

#include <cstdint>

namespace realmgen {

/// An id is the index in its table.
using NationId = int;
using SettlementId = int;
using RegionId = int;

/// What lies under any road or river. Also the index into World::terrain_types().
enum class Terrain : std::uint8_t { grassland, forest, mountain, lake, sea, hills, steppe, desert, swamp, snow };

enum class SettlementKind : std::uint8_t { capital, castle, village };

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

}  // namespace realmgen
