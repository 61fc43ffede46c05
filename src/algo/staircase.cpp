#include "algo/staircase.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace realmgen {
namespace {

/// Proportional to the distance of `at` from the line through `from` and `to`.
int off_line(Point at, Point from, Point to) {
    return std::abs((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x));
}

Point heading(Point from, Point to) { return {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1}; }

/// A chain of 2x2 blocks.
struct Ladder {
    Point end;
    int blocks = 1;
};

Ladder longest_to(Point block, const std::vector<Ladder>& earlier) {
    Ladder longest{block};
    for (const Ladder& ladder : earlier) {
        if (chessboard_distance(ladder.end, block) == 1) longest.blocks = std::max(longest.blocks, ladder.blocks + 1);
    }
    return longest;
}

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

Crowding StaircaseNetwork::crowding() const {
    Crowding crowding{.tiles = count_of(rows_.front())};
    std::vector<int> in_both;
    std::vector<Ladder> ladders;
    for (int y = 1; y < count_of(rows_); ++y) {
        crowding.tiles += count_of(rows_[y]);
        in_both.clear();
        std::set_intersection(rows_[y - 1].begin(), rows_[y - 1].end(), rows_[y].begin(), rows_[y].end(),
                              std::back_inserter(in_both));
        std::erase_if(ladders, [y](const Ladder& ladder) { return ladder.end.y < y - 1; });
        for (int k = 1; k < count_of(in_both); ++k) {
            if (in_both[k] != in_both[k - 1] + 1) continue;
            ladders.push_back(longest_to({in_both[k], y}, ladders));
            crowding.longest_ladder = std::max(crowding.longest_ladder, ladders.back().blocks);
            ++crowding.blocks;
        }
    }
    return crowding;
}

}  // namespace realmgen
