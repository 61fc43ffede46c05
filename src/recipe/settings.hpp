// A recipe's values, resolved and typed, as the stages and the checker read them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/status.hpp"
#include "realmgen/recipe.hpp"
#include "recipe/editions.hpp"

namespace realmgen {

/// What "auto" resolves to. The stage that reads the setting works out the number.
inline constexpr int automatic = -1;

inline constexpr int min_map_side = 16;
inline constexpr int max_map_side = 8192;
/// Smaller maps are not promised their shares of terrain.
inline constexpr int least_side_for_shares = 128;
inline constexpr int min_field_side = 32;
inline constexpr int max_field_side = 256;
inline constexpr int max_capitals = 64;
/// Every seat has a region, and region ids are 16 bits with one value for "none".
inline constexpr int max_castles = 65535 - max_capitals;
inline constexpr int max_villages = 1'000'000;
inline constexpr int pole_latitude = 90;
/// The sea floor along a planet's seam lies below this.
inline constexpr int lowest_planet_sea_level = 14000;

// Each enum lists its values in the order of its setting's choices.
enum class LengthUnit : std::uint8_t { miles, kilometres };
enum class TerrainMethod : std::uint8_t { noise, eroded };
enum class LandShape : std::uint8_t { continent, islands, inland, planet };
enum class WaterMethod : std::uint8_t { noise, basins };
enum class RiverMethod : std::uint8_t { none, drainage };
enum class BiomeMethod : std::uint8_t { noise, climate };
enum class SettlementMethod : std::uint8_t { random, suited };
enum class RoadMethod : std::uint8_t { straight, terrain };
enum class RegionMethod : std::uint8_t { rings, travel };
enum class NomadCapitalName : std::uint8_t { generated, hiwa };
enum class Connect : std::uint8_t { capitals, castles, all };

/// The parts of a world that can be rerolled, in the order of their settings.
enum class Seed : std::uint8_t { land, climate, nations, villages, roads, sites, names };

/// Shares of the map count in hundredths of a percent, so that a small island's can be told from none.
inline constexpr int whole_map = 10'000;

template <class T>
struct ByCover {
    T mountain{};
    T forest{};
    T hills{};
};

/// Of the map's top and bottom edges, in degrees north.
struct Latitudes {
    int top = 0;
    int bottom = 0;
};

struct Settings {
    std::uint64_t seed_of(Seed part) const { return seeds[static_cast<std::size_t>(part)]; }

    /// Whether terrain.water_percent says how much water there is, rather than a sea level or the heightmap.
    bool water_goes_by_share() const { return sea_level == automatic && !image_decides_coast; }
    /// The shares of the map that are asked for, where `land` is the share that is not water.
    ByCover<int> cover_shares(int land) const;

    Edition edition;
    std::array<std::uint64_t, static_cast<std::size_t>(Seed::names) + 1> seeds{};

    int width = 0;
    int height = 0;
    int tile_length = 0;  ///< In hundredths of the unit. 0 if it is not given.
    LengthUnit length_unit{};

    TerrainMethod terrain_method{};
    LandShape shape{};
    bool wraps = false;  ///< The east edge meets the west edge.
    int water_percent = 0;
    int mountain_percent = 0;
    int forest_percent = 0;
    int hill_percent = 0;
    int lake_percent = 0;
    int sea_level = 0;
    int feature_size = 0;
    int noise_shift = 0;

    /// The coast is that of the heightmap, at the level that it shows or that terrain.sea_level gives.
    bool image_decides_coast = false;
    /// A preset's shares suit its own amount of land. On a heightmap with more or less, they are scaled to match.
    ByCover<bool> scaled_to_land;

    WaterMethod water_method{};
    RiverMethod river_method{};
    int catchment = 0;

    BiomeMethod biome_method{};
    int temperature = 0;
    int rainfall = 0;
    // As the settings give them: from 0 to 180 degrees, or automatic.
    int top_from_south_pole = 0;
    int bottom_from_south_pole = 0;
    /// Without them the north is cold and the south warm, with no belts between.
    std::optional<Latitudes> latitudes;

    SettlementMethod settlement_method{};
    int capitals = 0;
    bool only_nomads = false;
    int castles = 0;
    int villages = 0;
    int capital_spacing = 0;
    int castle_spacing = 0;
    int village_spacing = 0;

    RoadMethod road_method{};
    Connect connect{};

    RegionMethod region_method{};
    int balance_percent = 0;

    NomadCapitalName nomad_capital{};

    int battlefield_size = 0;
};

/// The recipe with every field and value in its standard spelling.
Result<Recipe> standard_form(const Recipe& recipe);

/// The edition's defaults, then the preset, then the recipe's own values. Each is judged only by itself.
Result<Settings> read_settings(const Recipe& recipe);

/// The same, but refused unless the settings suit each other and the story.
Result<Settings> resolve(const Recipe& recipe);

}  // namespace realmgen
