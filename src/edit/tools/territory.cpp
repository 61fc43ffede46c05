#include "edit/tools/territory.hpp"

#include "base/runs.hpp"
#include "edit/tools/wobble.hpp"

namespace realmgen::editing {
namespace {

constexpr int usual_spreading_cost = 24;

Point seat_tile(const WorldData& world, RegionId region) { return world.settlements[world.regions[region].seat].at; }

bool guards_its_seat(const WorldData& world, Point at) {
    return world.region[at] != no_region && chessboard_distance(at, seat_tile(world, world.region[at])) <= 1;
}

}  // namespace

SettlementId seat_for(const WorldData& world, Point at) {
    if (world.region[at] != no_region) return world.regions[world.region[at]].seat;
    SettlementId nearest = world.nations.front().capital;
    for (const Region& region : world.regions) {
        const Settlement& seat = world.settlements[region.seat];
        if (is_seat(seat) && distance_squared(seat.at, at) < distance_squared(world.settlements[nearest].at, at))
            nearest = region.seat;
    }
    return nearest;
}

std::optional<RegionId> region_of(const WorldData& world, SettlementId seat) {
    for (RegionId id = 0; id < count_of(world.regions); ++id) {
        if (world.regions[id].seat == seat) return id;
    }
    return std::nullopt;
}

std::function<int(Point)> spreading_costs(const Job& job) {
    return [&world = job.world, wander = Wobble{job.random("borders").next32(), 10}](Point at) {
        if (is_water(world.terrain[at])) return 0;
        const TerrainType& type = world.type_at(at);
        const int cost = type.passable ? 8 + std::min(type.cost, 40) : 120;
        return cost + cost * wander(at) * 3 / (4 * whole) + (world.river[at] != 0 ? 40 : 0);
    };
}

bool take_tile(Job& job, RegionId region, Point at) {
    const WorldData& world = job.world;
    if (world.region[at] == region) return true;
    if (world.terrain[at] == Terrain::sea || guards_its_seat(world, at)) return false;
    job.set_region(at, region);
    return true;
}

void release_region(Job& job, RegionId region) {
    const std::span<const std::uint16_t> tiles = job.world.region.values();
    for (int first = 0, end = 0; first < count_of(tiles); first = end) {
        end = end_of_run(tiles, first);
        if (tiles[first] != region) continue;
        for (int tile = first; tile < end; ++tile) job.set_region(job.world.extent.point(tile), no_region);
    }
}

void grow_region(Job& job, RegionId region, std::optional<RegionId> only_from) {
    const WorldData& world = job.world;
    const SettlementId seat = world.regions[region].seat;
    const Point middle = world.settlements[seat].at;
    const NationId former = world.settlements[seat_for(world, middle)].nation;
    job.set_region(middle, region);

    WaySearch search(world.extent, {spreading_costs(job)});
    search.start_at(middle);
    while (const std::optional<Point> at = search.take()) {
        if (const RegionId old = world.region[*at]; old != region && old != no_region) {
            const NationId holder = world.settlements[world.regions[old].seat].nation;
            if (only_from ? old != only_from : holder != former && holder != world.settlements[seat].nation) continue;
            if (search.cost() >= rough_distance(*at, seat_tile(world, old), usual_spreading_cost)) continue;
        }
        // Land that has been released is for all the neighbours to share.
        if (world.region[*at] != no_region && take_tile(job, region, *at)) search.go_on();
    }
}

bool reach_out(Job& job, Point at, FunctionRef<bool(Point)> is_goal) {
    constexpr int farthest = 10;
    const WorldData& world = job.world;
    const std::function<int(Point)> costs = spreading_costs(job);
    WaySearch search(world.extent, {[&](Point next) {
                         const bool open = chessboard_distance(next, at) <= farthest;
                         return open && (is_goal(next) || !guards_its_seat(world, next)) ? costs(next) : 0;
                     }});
    search.start_at(at);
    const std::vector<Point> strip = search.find(is_goal);
    if (strip.empty()) return false;

    const RegionId region = world.region[strip.back()];
    if (strip.size() == 1) return true;
    job.set_region(at, region);
    for (const Point middle : strip)
        for_each_within(world.extent, middle, 2, [&](Point near, int /*distance*/) { take_tile(job, region, near); });
    return true;
}

void swear_to_region(Job& job, SettlementId village) {
    const SettlementId liege = seat_for(job.world, job.world.settlements[village].at);
    Settlement& sworn = job.row(&WorldData::settlements, village);
    sworn.liege = liege;
    sworn.nation = job.world.settlements[liege].nation;
}

}  // namespace realmgen::editing
