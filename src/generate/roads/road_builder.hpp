// Finds the line of a road, from coarse grids down to the tiles, and lays it as a route.
//
// Each finer grid is searched within a corridor round the last result. A narrower corridor would be faster, but bends
// roads. A coarse grid can miss a channel between islands, so on small maps a roundabout route is searched again tile
// by tile. On a large map the workers search ahead, and a path is dropped if a road is then laid on ground it saw.
#pragma once

#include "base/pool.hpp"
#include "generate/roads/road_costs.hpp"
#include "generate/roads/road_plan.hpp"
#include "shaping/road_network.hpp"

namespace realmgen {

/// The arguments of one search.
struct RoadQuery {
    Point from;
    Point to;
    RoadStyle style{};

    friend bool operator==(const RoadQuery&, const RoadQuery&) = default;
};

class RoadBuilder {
public:
    explicit RoadBuilder(WorldDraft& draft);

    TilePath find(Point from, Point to, RoadStyle style = {});
    /// Shares among the workers the searches that `find` is likely to be asked for next. It gives the same paths as
    /// without this, since it searches again wherever a road has been laid in between.
    void find_ahead(std::span<const RoadQuery> queries);
    /// How many queries to give it at once. The larger the map, the fewer of them get in each other's way.
    int queries_ahead() const;
    /// Tries thriftier styles while the path would put more than `land_tiles` of new road on land. Maps
    /// smaller than 256x256 keep the first path.
    TilePath find_within(Link link, RoadStyle style, int land_tiles);
    /// Gives the path as it was laid, valid until the next one is.
    const TilePath& lay(Link link, const TilePath& path, RoadKind kind);

    /// How many more tiles of land may be paved before roads cover that many thousandths of it. The figure is for up to
    /// five capitals on 256x256 tiles. Where they are closer, the same network covers a larger share, and it grows.
    int room_below(int per_thousand) const;
    int new_land_tiles(const TilePath& path) const;

private:
    struct Finding {
        RoadQuery query;
        TilePath path{};
        Area seen{};  ///< No road outside it had any bearing on the path.
    };

    void search(Finding& finding);
    void search_from_level(int level, CorridorSearch& corridors, Finding& finding);

    WorldDraft& draft_;
    RoadCosts costs_;
    Pool<CorridorSearch> searches_;
    std::vector<Finding> found_ahead_;  ///< Those that still hold.
    int paved_land_ = 0;
};

/// Joins the capitals.
void lay_highways(const WorldDraft& draft, RoadBuilder& builder);
/// Joins every settled landmass that no road has reached.
void lay_ferries(const WorldDraft& draft, RoadBuilder& builder);
/// Adds ferries between continents that face each other, but are far apart by road.
void lay_sea_lanes(WorldDraft& draft, RoadBuilder& builder);

}  // namespace realmgen
