#include "campaign/theatre.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace realmgen::war {
namespace {

void add_way(std::vector<Theatre::Way>& ways, SettlementId to, int cost) {
    const auto known = std::find_if(ways.begin(), ways.end(), [to](Theatre::Way way) { return way.to == to; });
    if (known == ways.end()) return ways.push_back({to, cost});
    known->cost = std::min(known->cost, cost);
}

}  // namespace

Theatre::Theatre(World played_on)
    : handle(std::move(played_on)),
      world(data_of(handle)),
      world_hash(handle.hash()),
      movement(world),
      district(world.extent),
      ways(world.settlements.size()) {
    // A tile costs the same from every side, so whoever reaches it first reaches it most cheaply.
    Layer<int> costs(world.extent);
    BucketQueue<Point> open(max_step_cost);
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (is_ruin(world.settlements[id])) continue;
        district[world.settlements[id].at] = id + 1;
        open.push(0, world.settlements[id].at);
    }
    while (!open.empty()) {
        const Point at = open.pop();
        for_each_side(world.extent, at, [&](Point next, int /*side*/) {
            if (district[next] == district[at]) return;
            if (district[next] != 0) {
                const int cost = costs[at] + costs[next] + movement.least_cost();
                add_way(ways[nearest(at)], nearest(next), cost);
            } else if (const int step = movement.cost(next); step > 0) {
                district[next] = district[at];
                costs[next] = costs[at] + step;
                open.push(costs[next], next);
            }
        });
    }
}

Router::Router(const Theatre& theatre)
    : theatre_(theatre),
      tiles_(theatre.world.extent, theatre.movement.least_cost(), max_step_cost),
      nodes_(theatre.ways.size()),
      open_in_(theatre.ways.size() + 1) {}

template <class Stop>
void Router::spread(SettlementId start, Stop stop) {
    // Cost in the high half and id in the low, so that no two entries tie.
    const auto reach = [&](SettlementId id, int cost, SettlementId previous) {
        if (nodes_[id].search == search_ && nodes_[id].cost <= cost) return;
        nodes_[id] = {search_, cost, previous};
        heap_.push_back(std::int64_t{cost} << 32 | id);
        std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
    };
    ++search_;
    heap_.clear();
    reached_.clear();
    if (start >= 0) reach(start, 0, -1);
    while (!heap_.empty()) {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
        const auto id = static_cast<SettlementId>(heap_.back() & INT32_MAX);
        const auto cost = static_cast<int>(heap_.back() >> 32);
        heap_.pop_back();
        if (cost > nodes_[id].cost) continue;
        reached_.push_back({id, cost});
        if (stop(id)) return;
        for (const Theatre::Way way : theatre_.ways[id]) reach(way.to, cost + way.cost, id);
    }
}

const std::vector<Router::Reach>& Router::around(Point from, int count) {
    spread(theatre_.nearest(from), [&](SettlementId /*id*/) { return count_of(reached_) >= count; });
    return reached_;
}

std::vector<Point> Router::route(Point from, Point to) {
    const SettlementId goal = theatre_.nearest(to);
    spread(theatre_.nearest(from), [goal](SettlementId id) { return id == goal; });
    if (reached_.empty() || reached_.back().settlement != goal) return {};
    for (SettlementId id = goal; id >= 0; id = nodes_[id].previous) open_in_[id + 1] = search_;
    return tiles_.find(from, to, [this](Point at) {
        return open_in_[theatre_.district[at]] == search_ ? theatre_.movement.cost(at) : 0;
    });
}

}  // namespace realmgen::war
