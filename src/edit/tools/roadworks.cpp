#include "edit/tools/roadworks.hpp"

#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "base/prefetch.hpp"
#include "edit/tools/way_search.hpp"
#include "edit/tools/wobble.hpp"

namespace realmgen::editing {
namespace {

bool is_linked(const WorldData& world, Point at, int side) { return has_link(world.road, at, side); }

/// As in the generator, a tile of grassland costs 20. What is impassable costs more here, as a designer who raises a
/// wall wants few ways over it.
int ground_cost(const WorldData& world, const Wobble& wander, Point at) {
    constexpr int water_cost = 64;
    constexpr int impassable_cost = 500;
    const TerrainType& type = world.type_at(at);
    if (is_water(world.terrain[at])) return water_cost;

    const int cost = type.passable ? type.cost + 2 * type.road_cost : impassable_cost;
    const int river = world.river[at];
    const bool straight = river == (link_north | link_south) || river == (link_east | link_west);
    const int bridge = river == 0 ? 0 : 70 + 12 * world.river_width[at] + (straight ? 0 : 70);
    return cost + bridge + std::min(cost, 40) * wander(at) / (2 * whole);
}

int new_link_cost(const WorldData& world, Point from, Point to, int ground) {
    constexpr int embarking_cost = 320;
    constexpr int along_river_cost = 400;
    const int side = side_toward(from, to);
    const bool wet = is_water(world.terrain[to]);
    if (wet != is_water(world.terrain[from])) ground += embarking_cost;
    if (!wet) ground += std::min(std::abs(world.elevation[to] - world.elevation[from]) / 32, 160);
    if (has_link(world.river, from, side)) ground += along_river_cost;
    if (!is_near_road(world, from) && !is_near_road(world, to)) return ground;
    return ground + 16 + parallel_cost(world.road, from, side);
}

/// The tiles that relay_roads() lifts, in stretches that hang together.
std::vector<std::vector<Point>> stretches_to_lift(Job& job, const std::vector<Point>& tiles) {
    const WorldData& world = job.world;
    // A detour that begins well before its cause is a smooth one.
    TileMap<int> lifted;
    const int back_off = std::min(3 + square_root(count_of(tiles)), 12);
    for (const Point at : tiles) lifted.add(at, back_off);
    for (int place = 0; place < lifted.size(); ++place) {
        const auto entry = lifted.entry(place);
        for_each_side(world.extent, entry.at, [&](Point next, int side) {
            if (entry.value > 0 && is_linked(world, entry.at, side) && link_count(world, next) == 2 &&
                !job.is_occupied(next))
                lifted.add(next, entry.value - 1);
        });
    }

    std::vector<std::vector<Point>> stretches;
    TileSet seen;
    for (const auto& entry : lifted.entries()) {
        if (seen.contains(entry.at)) continue;
        stretches.push_back(spread_over(world.extent, {entry.at}, [&](Point from, Point to, int side) {
            return is_linked(world, from, side) && lifted.contains(to);
        }));
        for (const Point at : stretches.back()) seen.add(at);
    }
    return stretches;
}

struct LooseEnd {
    Point at;
    RoadKind kind;
};

/// Highways come first, so that the trails join them.
std::vector<LooseEnd> lift_stretch(Job& job, const std::vector<Point>& stretch) {
    const WorldData& world = job.world;
    TileSet members;
    for (const Point at : stretch) members.add(at);
    TileMap<RoadKind> ends;
    for (const Point at : stretch) {
        for_each_side(world.extent, at, [&](Point next, int side) {
            if (!is_linked(world, at, side) || members.contains(next)) return;
            const bool is_trail = world.road_kind[at] == RoadKind::trail || world.road_kind[next] == RoadKind::trail;
            ends.add(next, is_trail ? RoadKind::trail : RoadKind::highway);
        });
    }
    for (const Point at : stretch) lift_road(job, at);

    std::vector<LooseEnd> found;
    for (const RoadKind kind : {RoadKind::highway, RoadKind::trail}) {
        for (const auto& [at, own] : ends.entries()) {
            if (own == kind) found.push_back({at, kind});
        }
    }
    return found;
}

}  // namespace

TilePath find_road(const Job& job, const RoadWish& wish) {
    const WorldData& world = job.world;
    const Wobble wander{job.random("roads").next32(), 9};
    TileSet cuts;
    for (const Concession& concession : world.concessions) {
        if (concession.rule == cut_road_concession && concession.at && !wish.is_drawn) cuts.add(*concession.at);
    }

    const auto ground = [&](Point at) {
        constexpr int last_resort = 20'000;
        return ground_cost(world, wander, at) + (cuts.contains(at) && world.road[at] == 0 ? last_resort : 0);
    };
    const auto step = [&](Point from, Point to, int cost) {
        if (!is_linked(world, from, side_toward(from, to))) return new_link_cost(world, from, to, cost);
        return wish.is_drawn ? 22 : 12;
    };
    // A far goal is approached more greedily, or the search would cover most of the map.
    const int haste = 14 + std::min(manhattan_distance(wish.from, wish.toward) / 16, 16);
    WaySearch search(world.extent, {ground, step, [&](Point at) { return rough_distance(at, wish.toward, haste); }});
    search.start_at(wish.from);
    return search.find([&](Point at) { return wish.is_goal ? wish.is_goal(at) : at == wish.toward; });
}

TilePath lay_road(Job& job, const TilePath& path, RoadKind kind) {
    if (path.size() < 2) return path;
    // Paving may go round by a neighbour, to avoid a square.
    for (const Point at : path) {
        job.touch(at);
        for_each_side(job.world.extent, at, [&](Point next, int /*side*/) {
            if (job.world.road[next] != 0) job.touch(next);
        });
    }
    TilePath laid = pave(job.world, path, kind);
    for (const Point at : laid) {
        if (job.world.road_kind[at] == RoadKind::trail) job.world.road_kind[at] = kind;
    }
    return laid;
}

void lift_road(Job& job, Point at) {
    WorldData& world = job.world;
    const auto unlink = [&](Point tile, int mask) {
        job.touch(tile);
        world.road[tile] = static_cast<std::uint8_t>(world.road[tile] & ~mask);
        if (world.road[tile] == 0) world.road_kind[tile] = RoadKind::none;
    };
    for_each_side(world.extent, at, [&](Point next, int side) {
        if (is_linked(world, at, side)) unlink(next, side_bit(opposite_side(side)));
    });
    unlink(at, 15);
}

int link_count(const WorldData& world, Point at) { return std::popcount(world.road[at]); }

void prune_stub(Job& job, Point end) {
    const WorldData& world = job.world;
    while (world.extent.contains(end) && link_count(world, end) == 1 && !job.is_occupied(end))
        lift_road(job, std::exchange(end, end + side_steps[std::countr_zero(world.road[end])]));
}

RoadNetwork::RoadNetwork(const WorldData& world, Point start) : members_(world.extent), tiles_{start} {
    members_.add(start);
    for (int head = 0; head < count_of(tiles_); ++head) {
        for_each_link(world.road, tiles_[head], [&](Point next) {
            if (!members_.add(next)) return;
            tiles_.push_back(next);
            prefetch(&world.road[next]);
        });
    }
}

Point RoadNetwork::nearest_to(Point at) const { return tiles_[nearest_of(tiles_, at)]; }

bool is_promised_a_road(const Settings& settings, SettlementKind kind) {
    return static_cast<int>(kind) <= static_cast<int>(settings.connect);
}

bool join_network(Job& job, Point at, Point anchor, RoadKind kind) {
    const RoadNetwork network(job.world, anchor);
    if (network.contains(at)) return false;
    const auto is_member = [&](Point tile) { return network.contains(tile); };
    lay_road(job, find_road(job, {at, network.nearest_to(at), is_member}), kind);
    return true;
}

void relay_roads(Job& job, const std::vector<Point>& tiles, std::optional<Point> hub) {
    std::vector<std::vector<LooseEnd>> groups;
    for (const std::vector<Point>& stretch : stretches_to_lift(job, tiles))
        groups.push_back(lift_stretch(job, stretch));

    std::vector<Point> stubs;
    for (const std::vector<LooseEnd>& ends : groups) {
        std::vector<Point> joined;
        if (hub) joined.push_back(*hub);
        for (const auto [at, kind] : ends) {
            if (!joined.empty()) lay_road(job, find_road(job, {at, joined[nearest_of(joined, at)]}), kind);
            joined.push_back(at);
        }
        // A road that ended in the open before still does.
        for (const LooseEnd& end : ends) {
            if (joined.size() > 1 && std::popcount(job.before(end.at).road) > 1) stubs.push_back(end.at);
        }
    }
    for (const Point end : stubs) prune_stub(job, end);
}

}  // namespace realmgen::editing
