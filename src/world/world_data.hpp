// What a World holds. The stages fill one in; the loader and the tests build their own.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/layer.hpp"
#include "base/status.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr int terrain_count = static_cast<int>(Terrain::snow) + 1;

/// With the game's own.
inline constexpr int max_terrain_types = 64;
inline constexpr int max_river_width = 16;

/// The rule of the concession that marks a world as exported from a campaign.
inline constexpr std::string_view campaign_concession = "campaign";

/// The rule of the concession that marks a world as changed by hand.
inline constexpr std::string_view edited_concession = "edited";
/// The rule of the concession that a recipe's edits did not give the hash that it states.
inline constexpr std::string_view missed_hash_concession = "edits";
/// The rule of the concession for each road that was cut on purpose.
inline constexpr std::string_view cut_road_concession = "roads";
/// The rule of the concession for each piece of a region that an edit has left apart from its seat.
inline constexpr std::string_view exclave_concession = "whole_regions";

constexpr bool is_water(Terrain terrain) { return terrain == Terrain::lake || terrain == Terrain::sea; }
constexpr bool is_seat(const Settlement& settlement) { return settlement.kind <= SettlementKind::castle; }
constexpr bool is_ruin(const Settlement& settlement) { return settlement.kind == SettlementKind::ruin; }
// What an edit removes keeps its id and its name.
inline bool is_gone(const River& river) { return river.path.empty(); }
inline bool is_gone(const Feature& feature) { return feature.area == 0; }

/// A part of a save file that the library does not read, kept so that saving again loses nothing.
struct ForeignChunk {
    std::array<char, 4> tag{};
    std::vector<std::uint8_t> bytes;
};

// The chunks of the campaign that a world was saved with.
inline constexpr std::string_view campaign_tag = "CAMP";
inline constexpr std::string_view given_orders_tag = "GIVN";

inline std::string_view tag_of(const ForeignChunk& chunk) { return {chunk.tag.data(), chunk.tag.size()}; }

struct WorldData {
    WorldData();
    /// All grassland at elevation 0, with the standard movement costs.
    explicit WorldData(Extent size);
    // Out of line, since with the recipe's they are tens of kilobytes that every user would compile again.
    WorldData(const WorldData& other);
    WorldData(WorldData&& other) noexcept;
    WorldData& operator=(WorldData&& other) noexcept;
    ~WorldData();

    const TerrainType& type_of(Terrain kind) const { return terrain_types[static_cast<std::size_t>(kind)]; }
    bool has_own_terrain() const { return own_terrain.size() > 0; }
    /// Each tile's index in `terrain_types`, which is what games, saves and hashes see.
    const Layer<Terrain>& typed_terrain() const { return has_own_terrain() ? own_terrain : terrain; }
    Layer<Terrain>& typed_terrain() { return has_own_terrain() ? own_terrain : terrain; }
    const TerrainType& type_at(Point at) const { return type_of(typed_terrain()[at]); }
    Terrain base_of(Terrain kind) const { return type_of(kind).base.value_or(kind); }
    bool gave_way(std::string_view rule) const;

    Recipe recipe;
    Extent extent;
    Spacing spacing;
    std::vector<TerrainType> terrain_types;
    ExtraCosts extra_costs;

    Layer<std::uint16_t> elevation;
    Layer<Terrain> terrain;      ///< Only built-in kinds: a tile of the game's own type has its base here.
    Layer<Terrain> own_terrain;  ///< The same with those types. It has no tiles in a world that has none.
    Layer<std::uint8_t> road;
    Layer<RoadKind> road_kind;
    Layer<std::uint8_t> river;
    Layer<std::uint8_t> river_width;
    Layer<std::uint8_t> moisture;
    Layer<std::uint16_t> region;

    std::vector<Nation> nations;
    std::vector<Settlement> settlements;
    std::vector<Site> sites;
    std::vector<Region> regions;
    std::vector<Route> routes;
    std::vector<River> rivers;
    std::vector<Feature> features;
    std::vector<CarvedTile> carved;
    std::vector<Concession> concessions;

    Recording recording;
    std::vector<ForeignChunk> foreign_chunks;
    bool was_loaded = false;  ///< So it may have been edited since its recipe made it.
};

/// The way between the public World and its data, for the rest of the library.
struct WorldAccess {
    /// Every id and point in `data` must be in range: see check_references(). A reader leaves the game's own types
    /// in the terrain layer, and this parts them from their bases.
    static World seal(WorldData data);
    static const WorldData& data(const World& world);
    /// For an edit. If the world shares its data with a copy, it first gets its own. Call refresh() after a change.
    static WorldData& sole_data(World& world);
    static void refresh(World& world, bool settlements_changed);
};

inline const WorldData& data_of(const World& world) { return WorldAccess::data(world); }

/// The nation that holds a tile's region.
inline std::optional<NationId> owner_at(const WorldData& world, Point at) {
    const std::uint16_t region = world.region[at];
    if (region == no_region) return std::nullopt;
    return world.settlements[world.regions[region].seat].nation;
}

}  // namespace realmgen
