// A finished world: flat layers of tiles and a few tables.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "realmgen/kinds.hpp"
#include "realmgen/point.hpp"
#include "realmgen/recipe.hpp"
#include "realmgen/recording.hpp"

namespace realmgen {

/// In the region layer: the tile has no owner.
inline constexpr std::uint16_t no_region = 65535;

enum class RoadKind : std::uint8_t { none, trail, highway, ferry };

/// Costs are for stepping onto a tile; open grassland is 10.
struct TerrainType {
    std::string name;
    bool passable = true;
    int cost = 0;                   ///< Off the road. 0 if impassable.
    int road_cost = 0;              ///< On a highway or ferry, which make any terrain walkable.
    std::optional<Terrain> base{};  ///< Of the game's own type: the built-in one whose other rules it follows.
    std::optional<Color> color{};   ///< Of the game's own type, if it is not that of its base.
};

/// Added to a terrain's cost.
struct ExtraCosts {
    int trail = 0;  ///< To its road_cost, on a trail.
    int ford = 0;   ///< To its cost, on a river with no road.
};

/// The least straight-line distances that the settlements really keep, in tiles.
struct Spacing {
    int capital = 0;  ///< From a capital to another.
    int castle = 0;   ///< From a castle to a castle or capital.
    int village = 0;  ///< From a village to any settlement.
};

struct Nation {
    std::string name;
    SettlementId capital = 0;
    bool nomadic = false;
    Color color;
    std::string culture;  ///< The sound of its names, such as "fjord".
    std::vector<Property> properties{};
};

struct Settlement {
    SettlementKind kind = SettlementKind::village;
    std::string name;
    Point at;
    NationId nation = 0;
    std::optional<SettlementId> liege;  ///< A capital and a ruin have none.
    bool pinned = false;                ///< The recipe chose its place or its nation, or an edit its nation.
    std::vector<Property> properties{};
};

/// One of the game's own places, such as a dungeon.
struct Site {
    std::string kind;
    std::string name;
    Point at;
    bool pinned = false;
    std::vector<Property> properties{};
};

/// The land held from one capital or castle. It has none once that is razed.
struct Region {
    SettlementId seat = 0;
    std::string name;
    std::vector<Property> properties{};
};

struct Route {
    SettlementId from = 0;
    SettlementId to = 0;
    std::vector<Point> path;  ///< Tile by tile, both ends included.
};

struct River {
    std::string name;
    std::vector<Point> path;  ///< From source to mouth. Empty once an edit has removed it.
    std::vector<Property> properties{};
};

enum class FeatureKind : std::uint8_t { sea, bay, lake, range, island, forest, desert };

/// A named part of the landscape.
struct Feature {
    FeatureKind kind = FeatureKind::sea;
    std::string name;
    Point at;      ///< A tile well inside it, where a label can go.
    int area = 0;  ///< Roughly, in tiles. 0 once an edit has removed it.
    std::vector<Property> properties{};
};

/// A rule that gave way to a weightier one.
struct Concession {
    std::string rule;           ///< As in Fault::rule.
    std::string reason;         ///< A sentence.
    std::optional<Point> at{};  ///< Where it gave way, if that is one place.
};

/// A tile that was opened so that a settlement can be reached.
struct CarvedTile {
    Point at;
    Terrain former = Terrain::mountain;
};

/// All that a world knows of one tile.
struct Tile {
    std::uint16_t elevation = 0;
    Terrain terrain = Terrain::grassland;
    std::uint8_t road = 0;  ///< A mask of link_north and its kin.
    RoadKind road_kind = RoadKind::none;
    std::uint8_t river = 0;        ///< A mask too.
    std::uint8_t river_width = 0;  ///< In sixteenths of a tile, from 1 to 16. 0 with no river.
    std::uint8_t moisture = 0;     ///< From 0, parched, to 255. All 0 in a world with no climate.
    bool walkable = false;
    int cost = 0;  ///< Of stepping onto it. 0 if it is not walkable.
    std::optional<RegionId> region;
    std::optional<NationId> owner;
    std::optional<SettlementId> settlement;
};

/// An immutable value. Copies are cheap and share their data, and any number of threads may read one.
/// The spans stay valid for as long as any copy lives.
class World {
public:
    const Recipe& recipe() const;
    int width() const;
    int height() const;
    /// Covers the layers and tables, but not the recipe. It reads every tile, so keep the result.
    std::uint64_t hash() const;
    /// The elevation below which the sea lies, as for a water plane; 0 with no sea. A few tiles of the coast can be on
    /// the wrong side of it. It reads every tile, so keep the result.
    int sea_level() const;

    /// @name Layers
    /// Row by row: the tile (x, y) is at y * width() + x.
    /// @{
    std::span<const std::uint16_t> elevation_layer() const;
    std::span<const Terrain> terrain_layer() const;
    std::span<const std::uint8_t> road_layer() const;
    std::span<const RoadKind> road_kind_layer() const;
    std::span<const std::uint8_t> river_layer() const;
    std::span<const std::uint8_t> river_width_layer() const;
    std::span<const std::uint8_t> moisture_layer() const;
    std::span<const std::uint16_t> region_layer() const;
    /// @}

    std::span<const TerrainType> terrain_types() const;
    std::span<const Nation> nations() const;
    /// Capitals first, then castles, then villages, and then those that edits have founded.
    std::span<const Settlement> settlements() const;
    std::span<const Site> sites() const;
    std::span<const Region> regions() const;
    std::span<const Route> routes() const;
    std::span<const River> rivers() const;
    std::span<const Feature> features() const;
    std::span<const CarvedTile> carved() const;
    std::span<const Concession> concessions() const;
    /// What each stage did, if the world was generated with a recording. A save does not keep it.
    std::span<const RecordedStep> recording() const;
    ExtraCosts extra_costs() const;
    Spacing spacing() const;

    /// Nothing if `at` is off the map.
    std::optional<Tile> tile(Point at) const;
    /// Nothing if `at` is off the map or has no owner.
    std::optional<NationId> owner(Point at) const;
    /// By straight line; ties go to the lower id. Nothing if `at` is off the map.
    std::optional<SettlementId> nearest_settlement(Point at) const;

private:
    friend struct WorldAccess;  // The library's own way in; no part of the API.
    struct Shared;
    explicit World(std::shared_ptr<Shared> shared);

    std::shared_ptr<Shared> shared_;
};

}  // namespace realmgen
