#include "generate/land/spillway.hpp"

#include <algorithm>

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

SpillwaySearch::SpillwaySearch(const WorldData& world, std::uint32_t seed)
    : world_(world), seed_(seed), came_from_(world.extent), open_(dearest_spill) {}

int SpillwaySearch::cost_of(Point at, int level, const std::function<bool(Point)>& is_end) const {
    // Without noise at two sizes, it would run along a row wherever the ground is even.
    const auto wander =
        static_cast<int>(hash_point(seed_, at.x, at.y) % 24 + hash_point(~seed_, at.x / 3, at.y / 3) % 32);
    int cost = least_spill_cost + wander + std::max(world_.elevation[at] - level + useful_fall, 0) / elevation_per_cost;
    for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
        if (holds_water(world_, next) && !is_end(next))
            cost += world_.river[next] != 0 ? beside_river_cost : beside_water_cost;
    });
    return cost;
}

std::vector<Point> SpillwaySearch::way_to(Point end) const {
    std::vector<Point> way{end};
    while (came_from_[way.back()] != 0) way.push_back(way.back() + side_steps[came_from_[way.back()] - 1]);
    std::reverse(way.begin(), way.end());
    return way;
}

std::vector<Point> SpillwaySearch::find(std::span<const Point> lake, int reach,
                                        const std::function<bool(Point)>& is_end) {
    for (const Point at : touched_) came_from_[at] = 0;
    touched_.clear();
    open_.restart(0);
    const int level = world_.elevation[lake.front()];
    Point first = lake.front();
    Point last = first;
    for (const Point at : lake) {
        first = {std::min(first.x, at.x), std::min(first.y, at.y)};
        last = {std::max(last.x, at.x), std::max(last.y, at.y)};
    }
    // A tile costs the same from every side, so the first way to it is the cheapest.
    const auto spread_from = [&](Point at) {
        for_each_side(world_.extent, at, [&](Point next, int side) {
            if (came_from_[next] != 0) return;
            if (std::max({first.x - next.x, first.y - next.y, next.x - last.x, next.y - last.y}) > reach) return;
            const bool wet = holds_water(world_, next);
            if (wet ? holds_water(world_, at) || !is_end(next) : world_.elevation[next] > level + deepest_outflow_cut)
                return;
            came_from_[next] = static_cast<std::uint8_t>(1 + opposite_side(side));
            touched_.push_back(next);
            open_.push(open_.cost() + (wet ? 0 : cost_of(next, level, is_end)), next);
        });
    };
    for (const Point at : lake) spread_from(at);
    while (!open_.empty()) {
        const Point at = open_.pop();
        if (is_end(at)) return way_to(at);
        spread_from(at);
    }
    return {};
}

}  // namespace realmgen
