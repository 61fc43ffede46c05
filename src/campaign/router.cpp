#include "campaign/router.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/lists.hpp"
#include "base/prefetch.hpp"

namespace realmgen::war {
namespace {

constexpr int usual_district_reach = 12;
constexpr int usual_detour = 6;
/// The roads of a longer journey touch too little of its box.
constexpr int longest_fetched_ahead = 90;

/// Where a search along the roads could tell one theatre from another, to within a few tiles.
class RoadChanges {
public:
    RoadChanges(const Theatre& before, const Theatre& after, std::span<const Point> tiles)
        : changed_(blocks_over(before.world.extent)) {
        for (const Point at : tiles) {
            const Theatre::Ground was = before.ground[at];
            const Theatre::Ground is = after.ground[at];
            if (was.has_road * was.cost != is.has_road * is.cost) changed_[block_of(at)] = true;
        }
    }

    /// On or beside the area.
    bool touch(Area area) const {
        const Point first = changed_.extent().clamp(block_of(area.corner - Point{1, 1}));
        const Point last = changed_.extent().clamp(block_of(area.corner + Point{area.width, area.height}));
        bool found = false;
        for_each_point({last.x - first.x + 1, last.y - first.y + 1},
                       [&](Point offset) { found = found || changed_[first + offset]; });
        return found;
    }

private:
    static constexpr int side = 8;
    static Point block_of(Point tile) { return {tile.x / side, tile.y / side}; }
    static Extent blocks_over(Extent map) { return {map.width / side + 1, map.height / side + 1}; }

    Layer<bool> changed_;
};

std::vector<std::uint8_t> sides_along(const std::vector<Point>& path) {
    std::vector<std::uint8_t> sides(std::max(count_of(path) - 1, 0));
    for (int step = 0; step < count_of(sides); ++step)
        sides[step] = static_cast<std::uint8_t>(side_toward(path[step], path[step + 1]));
    return sides;
}

std::vector<Point> walk(Point from, const std::vector<std::uint8_t>& sides) {
    std::vector<Point> path(sides.size() + 1, from);
    for (int step = 0; step < count_of(sides); ++step) path[step + 1] = from = from + side_steps[sides[step]];
    return path;
}

}  // namespace

Router::Router(const Theatre& theatre)
    : theatre_(&theatre),
      tiles_(theatre.world.extent, theatre.movement.least_cost(), max_step_cost),
      nodes_(theatre.ways.size()),
      open_in_(theatre.ways.size() + 1),
      known_routes_(theatre.ways.size()),
      known_surroundings_(theatre.ways.size()) {}

void Router::move_to(const Theatre& changed, std::span<const Point> tiles) {
    const Theatre& before = *theatre_;
    Router former = std::exchange(*this, Router(changed));
    if (changed.movement.least_cost() != before.movement.least_cost()) return;
    tiles_ = std::move(former.tiles_);
    const RoadChanges changes(before, changed, tiles);
    const auto has_moved = [&](SettlementId id) {
        return id >= count_of(changed.ways) || changed.spots[id].at != before.spots[id].at;
    };
    std::vector<bool> has_new_ways(before.ways.size());
    for (SettlementId id = 0; id < count_of(before.ways); ++id) {
        const std::span<const Theatre::Way> was = before.ways[id];
        has_new_ways[id] =
            has_moved(id) || !std::equal(was.begin(), was.end(), changed.ways[id].begin(), changed.ways[id].end());
    }
    for (SettlementId from = 0; from < count_of(former.known_routes_); ++from) {
        if (has_moved(from)) continue;
        Surroundings& near = former.known_surroundings_[from];
        if (none_of(near.reached, [&](Reach reach) { return has_new_ways[reach.settlement]; })) {
            known_reaches_ += near.reached.size();
            known_surroundings_[from] = std::move(near);
        }
        known_routes_[from] = std::move(former.known_routes_[from]);
        std::erase_if(known_routes_[from], [&](const KnownRoute& known) {
            return !known.searched || has_moved(known.to) || changes.touch(*known.searched);
        });
    }
}

template <class Stop>
void Router::spread(SettlementId start, Stop stop) {
    // Cost in the high half and id in the low, so that no two entries tie.
    const auto reach = [&](SettlementId id, int cost, SettlementId previous) {
        if (nodes_[id].search == search_ && nodes_[id].cost <= cost) return;
        nodes_[id] = {search_, cost, previous};
        prefetch(theatre_->ways[id].data());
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
        for (const Theatre::Way way : theatre_->ways[id]) reach(way.to, cost + way.cost, id);
    }
}

std::span<const Router::Reach> Router::around(Point from, int count) {
    constexpr std::size_t most_known = 1'000'000;
    const SettlementId start = theatre_->nearest(from);
    if (start < 0) return {};
    if (known_reaches_ > most_known) known_surroundings_.assign(nodes_.size(), {}), known_reaches_ = 0;
    auto& [asked, known] = known_surroundings_[start];

    if (count > asked || known.empty()) {
        spread(start, [&](SettlementId /*id*/) { return count_of(reached_) >= count; });
        known_reaches_ += reached_.size() - known.size();
        known = reached_;
        asked = count;
    }
    return std::span(known).first(std::min(count, count_of(known)));
}

std::vector<Point> Router::route(Point from, Point to) { return recall_or_search(from, to, false); }
std::vector<Point> Router::wagon_route(Point from, Point to) { return recall_or_search(from, to, true); }

std::vector<Point> Router::recall_or_search(Point from, Point to, bool by_road) {
    constexpr std::size_t kept_for_each_settlement = 24;
    const SettlementId start = theatre_->settlement_on(from);
    const SettlementId goal = theatre_->settlement_on(to);
    if (start < 0 || goal < 0) return search(from, to, by_road).path;
    std::vector<KnownRoute>& known = known_routes_[start];
    for (const KnownRoute& route : known) {
        if (route.to == goal && route.by_road == by_road)
            return route.exists ? walk(from, route.sides) : std::vector<Point>();
    }
    if (known.size() == kept_for_each_settlement) known.erase(known.begin());
    Found found = search(from, to, by_road);
    known.push_back({goal, by_road, !found.path.empty(), sides_along(found.path), found.searched});
    return std::move(found.path);
}

Router::Found Router::search(Point from, Point to, bool by_road) {
    const SettlementId goal = theatre_->nearest(to);
    if (const Layer<std::uint8_t>& road = theatre_->world.road; by_road && road[from] != 0 && road[to] != 0) {
        constexpr int slack = 16;
        const int farthest = manhattan_distance(from, to) * 3 / 2 + slack;
        if (manhattan_distance(from, to) <= longest_fetched_ahead)
            theatre_->ground.prefetch_between(from, to, usual_detour);
        std::vector<Point> way = tiles_.find(from, to, [&](Point at) {
            const Theatre::Ground ground = theatre_->ground[at];
            const bool is_open =
                ground.has_road != 0 && manhattan_distance(from, at) + manhattan_distance(at, to) <= farthest;
            return is_open ? static_cast<int>(ground.cost) : 0;
        });
        if (!way.empty()) return {std::move(way), tiles_.searched()};
    }
    spread(theatre_->nearest(from), [goal](SettlementId id) { return id == goal; });
    if (reached_.empty() || reached_.back().settlement != goal) return {};
    for (SettlementId id = goal; id >= 0; id = nodes_[id].previous) {
        open_in_[id + 1] = search_;
        const Point middle = theatre_->spots[id].at;
        theatre_->ground.prefetch_between(middle, middle, usual_district_reach);
    }
    const auto cost_within_chain = [this](Point at) {
        const Theatre::Ground ground = theatre_->ground[at];
        return open_in_[ground.district] == search_ ? static_cast<int>(ground.cost) : 0;
    };
    return {tiles_.find(from, to, cost_within_chain)};
}

}  // namespace realmgen::war
