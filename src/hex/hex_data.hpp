// What a HexMap holds.
#pragma once

#include <optional>
#include <vector>

#include "base/layer.hpp"
#include "hex/hex_grid.hpp"
#include "world/world_data.hpp"

namespace realmgen::hexes {

struct HexData {
    explicit HexData(HexOverlay over);

    const TerrainType& type_at(Point at) const { return terrain_types[terrain[at]]; }
    /// Not of a battlefield, whose types are those of FieldTerrain.
    Terrain base_at(Point at) const { return type_at(at).base.value_or(static_cast<Terrain>(terrain[at])); }
    /// 0 if it is not walkable.
    int cost(Point at) const;
    std::optional<NationId> owner(Point at) const;
    /// Sets a link on both of two neighbours.
    void link(Layer<std::uint8_t>& masks, Point one, Point other) const;

    HexOverlay grid;
    std::vector<TerrainType> terrain_types;
    ExtraCosts extra_costs;

    Layer<std::uint8_t> terrain;
    Layer<std::uint16_t> elevation;
    Layer<std::uint8_t> road;
    Layer<RoadKind> road_kind;
    Layer<std::uint8_t> river;
    Layer<std::uint8_t> river_width;
    Layer<std::uint16_t> region;
    Layer<Point> tile;  ///< The one that stands for the hex.

    std::vector<Nation> nations;  ///< In a campaign, one that has fallen has no_id for a capital.
    std::vector<Region> regions;
    std::vector<Settlement> settlements;  ///< It and the sites have their hexes in `at`.
    std::vector<Site> sites;
    std::optional<World> world;  ///< That it was derived from. None for a battlefield.
    std::optional<int> day;      ///< Of a campaign.
    std::vector<Point> attackers;
    std::vector<Point> defenders;
};

/// Refuses what no hexes can be.
Status check_options(const HexOptions& options);

/// With the world's own nations.
Result<HexData> derive_hexes(const World& handle, const HexOptions& options);

}  // namespace realmgen::hexes

namespace realmgen {

/// The way between the public HexMap and its data, for the rest of the library.
struct HexAccess {
    static HexMap seal(hexes::HexData data);
    static const hexes::HexData& data(const HexMap& map);
};

inline const hexes::HexData& data_of(const HexMap& map) { return HexAccess::data(map); }

}  // namespace realmgen
