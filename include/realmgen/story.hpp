// What a designer fixes in a recipe. The rest is generated around it. Empty and absent fields are left to the
// generator.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "realmgen/kinds.hpp"
#include "realmgen/point.hpp"

namespace realmgen {

/// Settlements take the whole `names` first, then a prefix joined to a suffix, and only then generated names.
struct WordLists {
    std::vector<std::string> names{};
    std::vector<std::string> prefixes{};
    std::vector<std::string> suffixes{};

    friend bool operator==(const WordLists&, const WordLists&) = default;
};

/// The first describes nation 0, and so on.
struct NationRule {
    std::string name{};
    std::string capital{};  ///< Its name.
    /// Once any rule sets this, only those that set it to true are nomadic.
    std::optional<bool> nomadic{};
    std::optional<Color> color{};
    std::optional<Point> at{};  ///< Of the capital.
    std::string culture{};      ///< The sound of its generated names, such as "fjord".
    WordLists words{};

    friend bool operator==(const NationRule&, const NationRule&) = default;
};

/// Counts toward the total of its kind.
struct SettlementRule {
    SettlementKind kind = SettlementKind::village;  ///< A castle or a village.
    std::string name{};
    std::optional<NationId> nation{};
    std::optional<Point> at{};

    friend bool operator==(const SettlementRule&, const SettlementRule&) = default;
};

struct SiteRule {
    std::string kind{};              ///< Any word.
    int count = 1;                   ///< 1 if it has a name or a place.
    std::vector<Terrain> terrain{};  ///< Empty for any that is passable.
    std::optional<int> spacing{};    ///< The least distance in tiles from its kind. A number is a hard rule.
    std::string name{};
    std::optional<Point> at{};

    friend bool operator==(const SiteRule&, const SiteRule&) = default;
};

enum class ClimateKind : std::uint8_t { any, cold, temperate, hot, dry, wet };

/// One of the game's own terrain types. Its base decides all that it leaves out.
struct TerrainTypeRule {
    std::string name{};
    Terrain base = Terrain::grassland;
    std::optional<int> cost{};  ///< Off the road, from 1 to 250. Open grassland is 10.
    std::optional<bool> passable{};
    std::optional<Color> color{};
    int percent = 0;                         ///< Of the land, or of the water that is its base, to spread it over.
    ClimateKind climate = ClimateKind::any;  ///< Where it is spread.

    friend bool operator==(const TerrainTypeRule&, const TerrainTypeRule&) = default;
};

/// Elevations that replace terrain.method. They are resampled if the map has another size.
struct Heightmap {
    int width = 0;
    int height = 0;
    /// Row by row. A saved world keeps all but these.
    std::shared_ptr<const std::vector<std::uint16_t>> samples{};
    std::string file{};  ///< Where they came from. The library only passes it on.
    /// Sixteen hex digits, which a world's recipe always has. Samples that do not match it are refused.
    std::string hash{};
    /// Ground below it is sea, if the file says so. Without it, a flat floor at the lowest sample is. terrain.sea_level
    /// and terrain.water_percent override both. Like the samples, it is covered by the hash and not saved.
    std::optional<int> sea_level{};

    friend bool operator==(const Heightmap&, const Heightmap&) = default;
};

}  // namespace realmgen
