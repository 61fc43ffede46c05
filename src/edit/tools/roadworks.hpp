// Finding, laying and lifting roads.
#pragma once

#include "edit/job.hpp"
#include "shaping/road_network.hpp"

namespace realmgen::editing {

struct RoadWish {
    Point from;
    Point toward;                          ///< Where the search looks first.
    std::function<bool(Point)> is_goal{};  ///< If it is not set, `toward` is the goal.
    /// It is the user's own: it shares less with old roads, and may cross where one was cut.
    bool is_drawn = false;
};

/// The line that a road would take over the land, with ferries and passes where it must.
TilePath find_road(const Job& job, const RoadWish& wish);

/// Gives the path as it was laid. A highway widens the trails that it takes. A path of one tile lays nothing.
TilePath lay_road(Job& job, const TilePath& path, RoadKind kind);

/// Takes away a tile's links, at both of their ends.
void lift_road(Job& job, Point at);

int link_count(const WorldData& world, Point at);

/// If the road ends at `end`, lifts it back to the first fork or place.
void prune_stub(Job& job, Point end);

/// Every tile that the roads lead to from `start`.
class RoadNetwork {
public:
    RoadNetwork(const WorldData& world, Point start);

    bool contains(Point at) const { return members_.contains(at); }
    Point nearest_to(Point at) const;

private:
    TileBits members_;
    std::vector<Point> tiles_;
};

/// Whether the recipe promises a road to every settlement of that kind.
bool is_promised_a_road(const Settings& settings, SettlementKind kind);

/// Lays a road from `at` to the network that `anchor` is on, unless there is one. False if none was needed.
bool join_network(Job& job, Point at, Point anchor, RoadKind kind);

/// Lifts the roads on `tiles` and for some way beyond, and lays new ones between the ends that are left. They all lead
/// to `hub`, if there is one.
void relay_roads(Job& job, const std::vector<Point>& tiles, std::optional<Point> hub = {});

}  // namespace realmgen::editing
