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
constexpr int tiles_fetched_ahead = 16;

void add_way(std::vector<Theatre::Way>& ways, SettlementId to, int cost) {
    const auto known = find_if(ways, [to](Theatre::Way way) { return way.to == to; });
    if (known == ways.end()) return ways.push_back({to, cost});
    known->cost = std::min(known->cost, cost);
}

/// Fills in all of the ground but its districts, and gives the borders. It is one pass, since a large map would leave
/// the cache between two.
PackedLists<SettlementId> survey(const WorldData& world, const Movement& movement,
                                 WovenLayer<Theatre::Ground>& ground) {
    std::vector<std::vector<SettlementId>> borders(world.settlements.size());
    const auto is_held = [&](Point at) { return world.region[at] != no_region && !is_water(world.terrain[at]); };
    const auto add_border = [&](Point at, Point next) {
        ground[at].is_on_border = ground[next].is_on_border = 1;
        if (!is_held(at) || !is_held(next)) return;
        const SettlementId one = world.regions[world.region[at]].seat;
        const SettlementId other = world.regions[world.region[next]].seat;
        if (one == other || is_listed(borders[one], other)) return;
        insert_in_order(borders[one], other);
        insert_in_order(borders[other], one);
    };
    for (int y = 0; y < world.extent.height; ++y) {
        const std::span<const std::uint16_t> row = world.region.row(y);
        const std::span<const std::uint16_t> above = world.region.row(std::max(y - 1, 0));
        for (int x = 0; x < count_of(row); ++x) {
            const Point at{x, y};
            ground[at] = {static_cast<std::uint32_t>(movement.cost(at)) & 511U, world.road[at] != 0 ? 1U : 0U, 0, 0};
            if (x > 0 && row[x] != row[x - 1]) add_border(at, {x - 1, y});
            if (row[x] != above[x]) add_border(at, {x, y - 1});
        }
    }
    return PackedLists(borders);
}

/// Gives each tile to the nearest settlement, and finds the ways between those.
PackedLists<Theatre::Way> flood_districts(const WorldData& world, int least_cost, WovenLayer<Theatre::Ground>& ground) {
    std::vector<std::vector<Theatre::Way>> ways(world.settlements.size());
    // The costs of neighbours differ by no more than a step, so their low bits are enough.
    WovenLayer<std::uint16_t> costs(world.extent);
    BucketQueue<Point> open(max_step_cost);
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (is_ruin(world.settlements[id])) continue;
        ways[id].reserve(usual_ways);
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
        const Theatre::Ground own = ground[at];
        const int so_far = open.cost();
        for (const Point side : side_steps) {
            const Point next = at + side;
            if (!world.extent.contains(next)) continue;
            if (const int district = ground[next].district; district > own.district) {
                const int beyond = so_far + static_cast<std::int16_t>(costs[next] - so_far);
                add_way(ways[own.district - 1], district - 1, so_far + beyond + least_cost);
            } else if (const int step = ground[next].cost; district == 0 && step > 0) {
                ground[next].district = own.district;
                costs[next] = static_cast<std::uint16_t>(so_far + step);
                open.push(so_far + step, next);
            }
        }
    }
    // Only the ways to higher ids were noted, since the way back costs the same.
    for (SettlementId id = count_of(ways) - 1; id >= 0; --id) {
        for (const Theatre::Way way : ways[id]) ways[way.to].push_back({id, way.cost});
    }
    return PackedLists(ways);
}

std::vector<SettlementId> find_landmasses(const PackedLists<SettlementId>& borders) {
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
      movement(world),
      ground(world.extent),
      borders(survey(world, movement, ground)),
      landmass(find_landmasses(borders)) {
    ways = flood_districts(world, movement.least_cost(), ground);
    for (const Region& region : world.regions) region_seats.push_back(region.seat);
    for (const Nation& nation : world.nations) settled_nations += nation.nomadic ? 0 : 1;
    for (const Settlement& settlement : world.settlements) {
        if (is_seat(settlement)) seats.push_back(count_of(spots));
        spots.push_back({settlement.at, is_seat(settlement)});
    }
}

std::uint64_t Theatre::world_hash() const {
    std::call_once(hashed_, [this] { world_hash_ = handle.hash(); });
    return world_hash_;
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
        if (const SettlementId id = theatre.settlement_on(at); id >= 0) places.push_back(id);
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
