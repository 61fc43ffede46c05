// A world, a campaign or a battlefield on hexes. docs/hexes.md has the layout and the guarantees.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "realmgen/battlefield.hpp"
#include "realmgen/pathfinder.hpp"

namespace realmgen {

enum class HexTop : std::uint8_t {
    pointy,  ///< Odd rows are pushed east. A mask's bits run clockwise from north-east.
    flat,    ///< Odd columns are pushed south. A mask's bits run clockwise from north.
};

struct HexOptions {
    int tiles = 4;  ///< From the middle of a hex to that of the next, from 1 to 256. Of a battlefield, cells.
    HexTop top = HexTop::pointy;
};

/// Row by row: the hex (x, y) is at y * width + x.
struct HexLayers {
    std::vector<std::uint8_t> terrain;  ///< An index into the terrain types.
    std::vector<std::uint16_t> elevation;
    std::vector<std::uint8_t> road;         ///< A mask of six links.
    std::vector<std::uint8_t> road_kind;    ///< The number of a RoadKind.
    std::vector<std::uint8_t> river;        ///< A mask too.
    std::vector<std::uint8_t> river_width;  ///< In sixteenths of a tile.
    std::vector<std::uint16_t> region;      ///< 65535 for none.
};

/// All that is known of one hex.
struct Hex {
    int terrain_index = 0;  ///< Into the terrain types.
    int elevation = 0;
    int road = 0;
    RoadKind road_kind = RoadKind::none;
    int river = 0;
    bool walkable = false;
    int cost = 0;  ///< Of stepping onto it, as for one tile. 0 if it is not walkable.
    std::optional<RegionId> region{};
    std::optional<NationId> owner{};
    std::optional<SettlementId> settlement{};
    std::optional<SiteId> site{};
    Point tile{};  ///< The one that stands for it, as for its battlefield.
};

/// An immutable value. Copies are cheap, and any number of threads may read one. Its points count hexes, unless they
/// are called tiles.
class HexMap {
public:
    int width() const;
    int height() const;
    /// Covers the layers and the places.
    std::uint64_t hash() const;
    /// A copy.
    HexLayers layers() const;
    std::vector<TerrainType> terrain_types() const;
    /// The hex of each, by the world's ids.
    std::vector<Point> settlement_hexes() const;
    std::vector<Point> site_hexes() const;
    /// Of a battlefield: where each side deploys.
    std::vector<Point> attackers() const;
    std::vector<Point> defenders() const;

    Result<Hex> hex(Point at) const;
    /// Those that are on the map, in the order of a mask's bits.
    Result<std::vector<Point>> neighbors(Point at) const;
    /// In steps, whatever lies between.
    Result<int> distance(Point from, Point to) const;
    /// The cheapest way, whose `tiles` are hexes. Fails if an end is not walkable, or if no way joins them.
    Result<Path> find_path(Point from, Point to) const;
    /// Where to show what stands on a tile: the hex of any place there, or else the hex over it. If only the tile is
    /// walkable, it is the nearest walkable neighbour of that.
    Result<Point> hex_of_tile(Point tile) const;

private:
    friend struct HexAccess;  // The library's own way in; no part of the API.
    struct Shared;
    explicit HexMap(std::shared_ptr<const Shared> shared);

    std::shared_ptr<const Shared> shared_;
};

/// A size that is too coarse to keep the guarantees is refused, with one that would do.
Result<HexMap> make_hexes(const World& world, const HexOptions& options = {});
/// With the nations, capitals and owners as they are now.
Result<HexMap> make_hexes(const Campaign& campaign, const HexOptions& options = {});
/// Walls stay closed, and a way joins the two sides.
Result<HexMap> make_hexes(const Battlefield& battlefield, const HexOptions& options = {});

}  // namespace realmgen
