#include "campaign/theatre.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "algo/bucket_queue.hpp"
#include "base/lists.hpp"
#include "base/prefetch.hpp"

namespace realmgen::war {
namespace {

constexpr int usual_ways = 8;
constexpr int tiles_fetched_ahead = 8;

void add_way(std::vector<Theatre::Way>& ways, SettlementId to, int cost) {
    const auto known = find_if(ways, [to](Theatre::Way way) { return way.to == to; });
    if (known == ways.end()) return ways.push_back({to, cost});
    known->cost = std::min(known->cost, cost);
}

/// Also marks the tiles that lie on the border of a region.
std::vector<std::vector<SettlementId>> find_borders(const WorldData& world, WovenLayer<Theatre::Ground>& ground) {
    std::vector<std::vector<SettlementId>> borders(world.settlements.size());
    const auto is_held = [&](Point at) { return world.region[at] != no_region && !is_water(world.terrain[at]); };
    const auto add_border = [&](Point at, Point next) {
        ground[at].is_on_border = ground[next].is_on_border = 1;
        if (!is_held(at) || !is_held(next)) return;
        const SettlementId one = world.regions[world.region[at]].seat;
        const SettlementId other = world.regions[world.region[next]].seat;
        if (one == other || std::find(borders[one].begin(), borders[one].end(), other) != borders[one].end()) return;
        borders[one].push_back(other);
        borders[other].push_back(one);
    };
    for (int y = 0; y < world.extent.height; ++y) {
        const std::span<const std::uint16_t> row = world.region.row(y);
        const std::span<const std::uint16_t> above = world.region.row(std::max(y - 1, 0));
        for (int x = 0; x < count_of(row); ++x) {
            if (x > 0 && row[x] != row[x - 1]) add_border({x, y}, {x - 1, y});
            if (row[x] != above[x]) add_border({x, y}, {x, y - 1});
        }
    }
    for (std::vector<SettlementId>& seats : borders) std::sort(seats.begin(), seats.end());
    return borders;
}

WovenLayer<Theatre::Ground> survey_ground(const WorldData& world, const Movement& movement) {
    WovenLayer<Theatre::Ground> ground(world.extent);
    for_each_point(world.extent, [&](Point at) {
        ground[at] = {static_cast<std::uint32_t>(movement.cost(at)) & 511U, world.road[at] != 0 ? 1U : 0U, 0, 0};
    });
    return ground;
}

std::vector<SettlementId> find_landmasses(const std::vector<std::vector<SettlementId>>& borders) {
    std::vector<SettlementId> landmass(borders.size(), -1);
    for (SettlementId first = 0; first < count_of(borders); ++first) {
        for (std::vector open{first}; !open.empty();) {
            const SettlementId seat = open.back();
            open.pop_back();
            if (landmass[seat] >= 0) continue;
            landmass[seat] = first;
            open.insert(open.end(), borders[seat].begin(), borders[seat].end());
        }
    }
    return landmass;
}

}  // namespace

Theatre::Theatre(World played_on)
    : handle(std::move(played_on)),
      world(data_of(handle)),
      world_hash(handle.hash()),
      movement(world),
      ground(survey_ground(world, movement)),
      ways(world.settlements.size()),
      borders(find_borders(world, ground)),
      landmass(find_landmasses(borders)) {
    for (const Region& region : world.regions) region_seats.push_back(region.seat);
    for (const Nation& nation : world.nations) settled_nations += nation.nomadic ? 0 : 1;
    // The costs of neighbours differ by no more than a step, so their low bits are enough.
    WovenLayer<std::uint16_t> costs(world.extent);
    BucketQueue<Point> open(max_step_cost);
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (is_ruin(world.settlements[id])) continue;
        ways[id].reserve(usual_ways);
        if (is_seat(world.settlements[id])) seats.push_back(id);
        ground[world.settlements[id].at].district = static_cast<std::uint32_t>(id + 1) & 0x1FFFFFU;
        open.push(0, world.settlements[id].at);
    }
    // A tile costs the same from every side, so whoever reaches it first reaches it most cheaply.
    while (!open.empty()) {
        const Point at = open.pop();
        // The fronts of all the districts take turns, so each tile is far from the last.
        if (const Point* const soon = open.peek(tiles_fetched_ahead)) {
            for (const int down : {-1, 1}) prefetch(&ground[world.extent.clamp(*soon + Point{down, down})]);
            prefetch(&costs[*soon]);
        }
        const Ground own = ground[at];
        const int so_far = open.cost();
        for (const Point side : side_steps) {
            const Point next = at + side;
            if (!world.extent.contains(next) || ground[next].district == own.district) continue;
            if (ground[next].district != 0) {
                const int beyond = so_far + static_cast<std::int16_t>(costs[next] - so_far);
                add_way(ways[nearest(at)], nearest(next), so_far + beyond + movement.least_cost());
            } else if (const int step = ground[next].cost; step > 0) {
                ground[next].district = own.district;
                costs[next] = static_cast<std::uint16_t>(so_far + step);
                open.push(so_far + step, next);
            }
        }
    }
}

std::vector<SettlementId> places_within(const Theatre& theatre, Point from, int budget) {
    const Extent map = theatre.world.extent;
    const int reach = budget / theatre.movement.least_cost();
    const Point corner = map.clamp(from - Point{reach, reach});
    const Point span = map.clamp(from + Point{reach, reach}) - corner;
    const Extent window{span.x + 1, span.y + 1};
    std::vector<bool> is_reached(window.area());
    std::vector<SettlementId> places;
    BucketQueue<Point> open(max_step_cost);
    open.push(0, from);
    is_reached[window.index(from - corner)] = true;
    while (!open.empty()) {
        const Point at = open.pop();
        const int so_far = open.cost();
        if (const SettlementId id = theatre.nearest(at); id >= 0 && theatre.world.settlements[id].at == at)
            places.push_back(id);
        for (const Point side : side_steps) {
            const Point next = at + side;
            if (!window.contains(next - corner) || is_reached[window.index(next - corner)]) continue;
            is_reached[window.index(next - corner)] = true;
            if (const int step = theatre.ground[next].cost; step > 0 && so_far + step <= budget)
                open.push(so_far + step, next);
        }
    }
    return places;
}

}  // namespace realmgen::war
