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

std::vector<std::vector<SettlementId>> find_borders(const WorldData& world) {
    std::vector<std::vector<SettlementId>> borders(world.settlements.size());
    const auto is_held = [&](int tile) { return world.region[tile] != no_region && !is_water(world.terrain[tile]); };
    const auto compare = [&](int tile, int next) {
        if (!is_held(tile) || !is_held(next)) return;
        const SettlementId one = world.regions[world.region[tile]].seat;
        const SettlementId other = world.regions[world.region[next]].seat;
        if (one == other || std::find(borders[one].begin(), borders[one].end(), other) != borders[one].end()) return;
        borders[one].push_back(other);
        borders[other].push_back(one);
    };
    const int width = world.extent.width;
    const std::span<const std::uint16_t> region = world.region.values();
    for (int row = 0; row < world.extent.area(); row += width) {
        for (int tile = row; tile < row + width; ++tile) {
            if (tile > row && region[tile] != region[tile - 1]) compare(tile, tile - 1);
            if (row > 0 && region[tile] != region[tile - width]) compare(tile, tile - width);
        }
    }
    for (std::vector<SettlementId>& seats : borders) std::sort(seats.begin(), seats.end());
    return borders;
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
      ground(world.extent),
      ways(world.settlements.size()),
      borders(find_borders(world)),
      landmass(find_landmasses(borders)) {
    for (const Nation& nation : world.nations) settled_nations += nation.nomadic ? 0 : 1;
    for (int tile = 0; tile < world.extent.area(); ++tile)
        ground[tile] = {static_cast<std::uint32_t>(movement.cost(tile)) & 511U, world.road[tile] != 0 ? 1U : 0U, 0};
    // A tile costs the same from every side, so whoever reaches it first reaches it most cheaply.
    Layer<int> costs(world.extent);
    BucketQueue<Point> open(max_step_cost);
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (is_ruin(world.settlements[id])) continue;
        if (is_seat(world.settlements[id])) seats.push_back(id);
        ground[world.settlements[id].at].district = static_cast<std::uint32_t>(id + 1) & 0x3FFFFFU;
        open.push(0, world.settlements[id].at);
    }
    while (!open.empty()) {
        const Point at = open.pop();
        const Ground own = ground[at];
        const int so_far = open.cost();
        for (const Point side : side_steps) {
            const Point next = at + side;
            if (!world.extent.contains(next) || ground[next].district == own.district) continue;
            if (ground[next].district != 0) {
                add_way(ways[nearest(at)], nearest(next), so_far + costs[next] + movement.least_cost());
            } else if (const int step = ground[next].cost; step > 0) {
                ground[next].district = own.district;
                costs[next] = so_far + step;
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

Router::Router(const Theatre& theatre)
    : theatre_(theatre),
      tiles_(theatre.world.extent, theatre.movement.least_cost(), max_step_cost),
      nodes_(theatre.ways.size()),
      open_in_(theatre.ways.size() + 1),
      known_counts_(theatre.ways.size()) {}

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

std::span<const Router::Reach> Router::around(Point from, int count) {
    constexpr std::size_t most_known = 1'000'000;
    const SettlementId start = theatre_.nearest(from);
    if (start < 0) return {};
    if (known_surroundings_.empty() || known_reaches_ > most_known)
        known_surroundings_.assign(nodes_.size(), {}), known_reaches_ = 0;
    std::vector<Reach>& known = known_surroundings_[start];

    if (count > known_counts_[start] || known.empty()) {
        spread(start, [&](SettlementId /*id*/) { return count_of(reached_) >= count; });
        known_reaches_ += reached_.size() - known.size();
        known = reached_;
        known_counts_[start] = count;
    }
    return std::span(known).first(std::min(count, count_of(known)));
}

std::vector<Point> Router::route(Point from, Point to) { return recall_or_search(from, to, false); }
std::vector<Point> Router::wagon_route(Point from, Point to) { return recall_or_search(from, to, true); }

std::vector<Point> Router::recall_or_search(Point from, Point to, bool by_road) {
    constexpr std::size_t kept_for_each_settlement = 8;
    const auto is_settled = [this](Point at) {
        return theatre_.nearest(at) >= 0 && theatre_.world.settlements[theatre_.nearest(at)].at == at;
    };
    if (!is_settled(from) || !is_settled(to)) return search(from, to, by_road);
    if (known_routes_.size() > kept_for_each_settlement * nodes_.size()) known_routes_.clear();
    const auto [known, is_new] = known_routes_.try_emplace({theatre_.nearest(from), theatre_.nearest(to), by_road});
    if (is_new) known->second = search(from, to, by_road);
    return known->second;
}

std::vector<Point> Router::search(Point from, Point to, bool by_road) {
    if (const Layer<std::uint8_t>& road = theatre_.world.road; by_road && road[from] != 0 && road[to] != 0) {
        constexpr int slack = 16;
        const int farthest = manhattan_distance(from, to) * 3 / 2 + slack;
        std::vector<Point> way = tiles_.find(from, to, [&](Point at) {
            const Theatre::Ground ground = theatre_.ground[at];
            const bool is_open =
                ground.has_road != 0 && manhattan_distance(from, at) + manhattan_distance(at, to) <= farthest;
            return is_open ? static_cast<int>(ground.cost) : 0;
        });
        if (!way.empty()) return way;
    }
    const SettlementId goal = theatre_.nearest(to);
    spread(theatre_.nearest(from), [goal](SettlementId id) { return id == goal; });
    if (reached_.empty() || reached_.back().settlement != goal) return {};
    for (SettlementId id = goal; id >= 0; id = nodes_[id].previous) open_in_[id + 1] = search_;
    return tiles_.find(from, to, [this](Point at) {
        const Theatre::Ground ground = theatre_.ground[at];
        return open_in_[ground.district] == search_ ? static_cast<int>(ground.cost) : 0;
    });
}

}  // namespace realmgen::war
