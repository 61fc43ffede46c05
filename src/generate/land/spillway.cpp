#include "generate/land/spillway.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "generate/land/river_bed.hpp"
#include "world/water_rules.hpp"

namespace realmgen {
namespace {

constexpr int least_spill_cost = 4;
constexpr int beside_water_cost = 40;
constexpr int beside_river_cost = 400;
/// Ground this far below the lake, or farther, is the cheapest.
constexpr int useful_fall = 1500;
constexpr int elevation_per_cost = 40;
constexpr int dearest_spill = 64 + (useful_fall + deepest_outflow_cut) / elevation_per_cost + 4 * beside_river_cost;

}  // namespace

Area box_around(std::span<const Point> tiles, int reach, Extent map) {
    Area box{};
    for (const Point at : tiles)
        box = widened(widened(box, map.clamp(at - Point{reach, reach})), map.clamp(at + Point{reach, reach}));
    return box;
}

SpillwaySearch::SpillwaySearch(const WorldData& world, std::uint32_t seed)
    : world_(world), seed_(seed), came_from_(world.extent), open_(dearest_spill) {}

inline int SpillwaySearch::cost_of(Point at, int level, FunctionRef<bool(Point)> is_end) const {
    // Without noise at two sizes, it would run along a row wherever the ground is even.
    const auto wander =
        static_cast<int>(hash_point(seed_, at.x, at.y) % 24 + hash_point(~seed_, at.x / 3, at.y / 3) % 32);
    int cost = least_spill_cost + wander + std::max(world_.elevation[at] - level + useful_fall, 0) / elevation_per_cost;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const Point next = at + side_steps[side];
        if (world_.extent.contains(next) && holds_water(world_, next) && !is_end(next))
            cost += world_.river[next] != 0 ? beside_river_cost : beside_water_cost;
    }
    return cost;
}

std::vector<Point> SpillwaySearch::way_to(Point end) const {
    std::vector<Point> way{end};
    while (came_from_[way.back()] != 0) way.push_back(way.back() + side_steps[came_from_[way.back()] - 1]);
    std::reverse(way.begin(), way.end());
    return way;
}

/// A tile costs the same from every side, so the first way to it is the cheapest.
void SpillwaySearch::spread_from(Point at, Area box, int level, FunctionRef<bool(Point)> is_end) {
    // Which sides are new cannot be predicted, so all are looked at before any branch asks.
    unsigned sides = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const Point next = at + side_steps[side];
        if (lies_in(next, box)) sides |= static_cast<unsigned>(came_from_[next] == 0) << side;
    }
    for (; sides != 0; sides &= sides - 1) {
        const int side = std::countr_zero(sides);
        const Point next = at + side_steps[side];
        const bool wet = holds_water(world_, next);
        if (wet ? holds_water(world_, at) || !is_end(next) : world_.elevation[next] > level + deepest_outflow_cut)
            continue;
        came_from_[next] = static_cast<std::uint8_t>(1 + opposite_side(side));
        touched_.emplace_back() = next;
        open_.push(open_.cost() + (wet ? 0 : cost_of(next, level, is_end)), next);
    }
}

std::vector<Point> SpillwaySearch::find(std::span<const Point> lake, int reach, FunctionRef<bool(Point)> is_end,
                                        FunctionRef<bool()> is_hopeless) {
    for (const Point at : touched_) came_from_[at] = 0;
    touched_.clear();
    open_.restart(0);
    const int level = world_.elevation[lake.front()];
    const Area box = box_around(lake, reach, world_.extent);
    // By then the search has taken about as long as the question will.
    const int long_search = box.width * box.height / 64;
    for (const Point at : lake) spread_from(at, box, level, is_end);
    for (int taken = 0; !open_.empty(); ++taken) {
        if (taken == long_search && is_hopeless && is_hopeless()) break;
        const Point at = open_.pop();
        if (is_end(at)) return way_to(at);
        spread_from(at, box, level, is_end);
    }
    return {};
}

}  // namespace realmgen
