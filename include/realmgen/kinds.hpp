// Small types that recipes and worlds share.
#pragma once

#include <cstdint>
#include <string>

namespace realmgen {

/// An id is the index in its table.
using NationId = int;
using SettlementId = int;
using RegionId = int;
using RiverId = int;
using FeatureId = int;
using SiteId = int;

/// What lies under any road or river. Also the index into World::terrain_types(), where the game's own
/// types follow these.
enum class Terrain : std::uint8_t { grassland, forest, mountain, lake, sea, hills, steppe, desert, swamp, snow };

/// A ruin is a castle or a village that an edit or a war has razed. No world is generated with one.
enum class SettlementKind : std::uint8_t { capital, castle, village, ruin };

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

/// The game's own note on a place. The library only carries it into saves and exports.
struct Property {
    std::string key{};
    std::string value{};

    friend bool operator==(const Property&, const Property&) = default;
};

}  // namespace realmgen
