// Sea lanes between a planet's continents. The highways join them only as a tree, in which two coasts that face each
// other can be half the world apart.
#include <algorithm>
#include <tuple>

#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "generate/landmasses.hpp"
#include "generate/roads/road_builder.hpp"

namespace realmgen {
namespace {

constexpr RoadStyle sea_lane_style{.reuse_percent = 90, .water_cost = 20};
/// The way by the roads that there are, against the straight line.
constexpr int bearable_voyage_percent = 230;

/// The settlements with a road on each continent that has any. Of a great many, a sample.
std::vector<std::vector<SettlementId>> find_ports(const WorldDraft& draft) {
    constexpr int most_ports = 256;
    const WorldData& world = draft.world;
    const Components landmasses = find_landmasses(world, draft.workers);
    const int least_area = least_continent_area(landmasses);
    std::vector<std::vector<SettlementId>> ports(landmasses.count());
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Point at = world.settlements[id].at;
        if (world.road[at] != 0 && landmasses.area(landmasses.at(at)) >= least_area)
            ports[landmasses.at(at)].push_back(id);
    }
    std::erase_if(ports, [](const auto& ids) { return ids.empty(); });
    for (std::vector<SettlementId>& ids : ports) {
        const int count = count_of(ids);
        if (count <= most_ports) continue;
        for (int kept = 0; kept < most_ports; ++kept) ids[kept] = ids[scale(kept, count, most_ports)];
        ids.resize(most_ports);
    }
    return ports;
}

struct Crossing {
    int length = 0;
    Link link;
};

/// From each port to the nearest on each other continent, the shortest first.
std::vector<Crossing> list_crossings(const WorldData& world, const std::vector<std::vector<SettlementId>>& ports) {
    std::vector<Crossing> crossings;
    for (const std::vector<SettlementId>& far_shore : ports) {
        std::vector<Point> places;
        places.reserve(far_shore.size());
        for (const SettlementId id : far_shore) places.push_back(world.settlements[id].at);
        for (const std::vector<SettlementId>& near_shore : ports) {
            if (&near_shore == &far_shore) continue;
            for (const SettlementId id : near_shore) {
                const Point from = world.settlements[id].at;
                const int nearest = nearest_of(places, from);
                crossings.push_back({square_root(distance_squared(from, places[nearest])), {id, far_shore[nearest]}});
            }
        }
    }
    sort_stably(crossings, [](const Crossing& a, const Crossing& b) {
        return std::tie(a.length, a.link.from, a.link.to) < std::tie(b.length, b.link.from, b.link.to);
    });
    return crossings;
}

}  // namespace

void lay_sea_lanes(WorldDraft& draft, RoadBuilder& builder) {
    constexpr int tries_a_continent = 8;
    WorldData& world = draft.world;
    const std::vector<std::vector<SettlementId>> ports = find_ports(draft);
    std::vector<Crossing> crossings = list_crossings(world, ports);
    crossings.resize(std::min(count_of(crossings), tries_a_continent * count_of(ports)));
    int lanes_left = count_of(ports) + 1;
    for (const auto& [length, link] : crossings) {
        if (lanes_left == 0 || length > square_root(world.extent.area()) / 3) return;
        const Point from = world.settlements[link.from].at;
        const Point to = world.settlements[link.to].at;
        if (count_road_steps(world, from, to, length * bearable_voyage_percent / 100)) continue;
        const TilePath path = builder.find(from, to, sea_lane_style);
        if (would_run_side_by_side(world.road, path)) continue;
        builder.lay(link, path, RoadKind::trail);
        --lanes_left;
    }
}

}  // namespace realmgen
