#include "edit/tools/way_search.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace realmgen::editing {

void WaySearch::start_at(Point at, int label) { offer(nodes_.place_of(at), 0, label, -1, -1); }

void WaySearch::offer(int place, int cost, int label, int previous, int middle) {
    Node& offered = node(place);
    if (offered.taken || cost >= offered.cost) return;
    offered = {offered.ground, cost, label, previous, middle};
    const std::int64_t rank = std::int64_t{cost} + (rules_.estimate ? rules_.estimate(nodes_.entry(place).at) : 0);
    heap_.push_back(rank << 32 | place);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
}

std::optional<Point> WaySearch::take() {
    while (!heap_.empty()) {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
        taken_ = static_cast<int>(heap_.back() & INT32_MAX);
        heap_.pop_back();
        if (!std::exchange(node(taken_).taken, true)) return nodes_.entry(taken_).at;
    }
    return std::nullopt;
}

int WaySearch::open_node(Point at) {
    if (!map_.contains(at)) return -1;
    const int place = nodes_.place_of(at);
    if (node(place).ground < 0) node(place).ground = rules_.ground(at);
    return node(place).ground > 0 ? place : -1;
}

int WaySearch::step_cost(int from, int to) {
    const int ground = node(to).ground;
    return rules_.step ? rules_.step(nodes_.entry(from).at, nodes_.entry(to).at, ground) : ground;
}

void WaySearch::go_on() {
    const Point at = nodes_.entry(taken_).at;
    const Node here = node(taken_);
    std::array<int, 4> sides{};
    std::array<int, 4> costs{};
    for (int side = 0; side < 4; ++side) {
        sides[side] = open_node(at + side_steps[side]);
        if (sides[side] < 0) continue;
        costs[side] = step_cost(taken_, sides[side]);
        offer(sides[side], here.cost + costs[side], here.label, taken_, -1);
    }

    for (int side = 0; side < 4; ++side) {
        const int turn = (side + 1) % 4;
        const int corner = open_node(at + side_steps[side] + side_steps[turn]);
        for (const int first : {side, turn}) {
            if (corner < 0 || sides[first] < 0 || node(corner).taken) continue;
            const int cost = (costs[first] + step_cost(sides[first], corner)) * 181 / 256;
            offer(corner, here.cost + cost, here.label, taken_, sides[first]);
        }
    }
}

std::vector<Point> WaySearch::find(FunctionRef<bool(Point)> is_goal, int most_tiles) {
    for (std::optional<Point> at = take(); !at || !is_goal(*at); at = take()) {
        if (!at || nodes_.size() > most_tiles) return {};
        go_on();
    }

    std::vector<Point> path;
    for (int place = taken_; place >= 0; place = node(place).previous) {
        path.push_back(nodes_.entry(place).at);
        if (node(place).middle >= 0) path.push_back(nodes_.entry(node(place).middle).at);
    }
    std::reverse(path.begin(), path.end());
    // The middle of a diagonal may be a goal too.
    path.erase(find_if(path, is_goal) + 1, path.end());
    return path;
}

int rough_distance(Point from, Point to, int cost) {
    const int longer = chessboard_distance(from, to);
    return cost * longer + cost * (manhattan_distance(from, to) - longer) * 106 / 256;
}

}  // namespace realmgen::editing
