#include "algo/staircase.hpp"

#include <algorithm>
#include <tuple>

namespace realmgen {
namespace {

/// Proportional to the distance of `at` from the line through `from` and `to`.
int off_line(Point at, Point from, Point to) {
    return std::abs((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x));
}

Point heading(Point from, Point to) { return {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1}; }

}  // namespace

void extend_straight(std::vector<Point>& path, Point to) {
    const Point from = path.back();
    const Point way = heading(from, to);
    for (Point at = from; at != to; path.push_back(at)) {
        const Point across{at.x + way.x, at.y};
        const Point along{at.x, at.y + way.y};
        const bool go_across =
            at.y == to.y || (at.x != to.x && off_line(across, from, to) <= off_line(along, from, to));
        at = go_across ? across : along;
    }
}

std::vector<std::vector<Point>> StaircaseNetwork::chain_levels(Point from, Point to) const {
    const Point way = heading(from, to);
    std::vector<std::vector<Point>> levels;
    std::vector<int> least_ends;  // For each level, the least distance east or west at which a chain ends.
    for (int y = from.y; y != to.y + way.y; y += way.y) {
        const std::vector<int>& row = rows_[y];
        const auto first = std::lower_bound(row.begin(), row.end(), std::min(from.x, to.x));
        const auto count = std::upper_bound(first, row.end(), std::max(from.x, to.x)) - first;
        for (int k = 0; k < count; ++k) {
            const int x = first[way.x > 0 ? k : count - 1 - k];
            const int across = std::abs(x - from.x);
            const auto level = std::upper_bound(least_ends.begin(), least_ends.end(), across) - least_ends.begin();
            if (level == count_of(levels)) {
                levels.emplace_back();
                least_ends.emplace_back();
            }
            levels[level].push_back({x, y});
            least_ends[level] = across;
        }
    }
    return levels;
}

std::vector<Point> StaircaseNetwork::connect(Point from, Point to) {
    const Point way = heading(from, to);
    const std::vector<std::vector<Point>> levels = chain_levels(from, to);
    std::vector<Point> chain{to};
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
        const Point next = chain.back();
        const auto rank = [&](Point at) {
            const bool overshoots = (next.x - at.x) * way.x < 0 || (next.y - at.y) * way.y < 0;
            return std::tuple(overshoots, manhattan_distance(at, next) > 1, off_line(at, from, next));
        };
        chain.push_back(
            *std::min_element(level->begin(), level->end(), [&](Point a, Point b) { return rank(a) < rank(b); }));
    }
    std::vector<Point> path{from};
    for (auto anchor = chain.rbegin(); anchor != chain.rend(); ++anchor) extend_straight(path, *anchor);
    for (const Point at : path) {
        std::vector<int>& row = rows_[at.y];
        const auto place = std::lower_bound(row.begin(), row.end(), at.x);
        if (place == row.end() || *place != at.x) row.insert(place, at.x);
    }
    return path;
}

}  // namespace realmgen
