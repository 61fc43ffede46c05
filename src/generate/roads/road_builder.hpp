// Finds the line of a road, from coarse grids down to the tiles, and lays it as a route.
#pragma once

#include "generate/roads/road_costs.hpp"
#include "generate/roads/road_network.hpp"
#include "generate/roads/road_plan.hpp"

namespace realmgen {

class RoadBuilder {
public:
    explicit RoadBuilder(WorldDraft& draft);

    TilePath find(Point from, Point to, RoadStyle style = {});
    /// Gives the path as it was laid, valid until the next one is.
    const TilePath& lay(Link link, const TilePath& path, RoadKind kind);

    int walkable_land() const { return costs_.walkable_land(); }

private:
    WorldDraft& draft_;
    RoadCosts costs_;
    CorridorSearch search_;
};

/// Joins the capitals.
void lay_highways(const WorldDraft& draft, RoadBuilder& builder);
/// Joins every settled landmass that no road has reached.
void lay_ferries(const WorldData& world, RoadBuilder& builder);

}  // namespace realmgen
