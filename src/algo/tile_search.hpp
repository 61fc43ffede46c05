// A* (Hart, Nilsson and Raphael, 1968) over edge neighbours.
#pragma once

#include <algorithm>
#include <vector>

#include "algo/bucket_queue.hpp"
#include "base/layer.hpp"

namespace realmgen {

/// Holds working memory, so keep one for many searches.
class TileSearch {
public:
    TileSearch(Extent extent, int least_cost, int greatest_cost)
        : extent_(extent), least_cost_(least_cost), open_(least_cost + greatest_cost) {}

    /// cost_of(tile) is for stepping onto it, or 0 if it is closed. Gives both ends too, or nothing if there is no way.
    template <class CostOf>
    std::vector<Point> find(Point from, Point to, CostOf cost_of) {
        // Copies of a campaign that are only kept never search.
        if (reached_.size() == 0) reached_ = Layer<int>(extent_);
        for (const Point at : touched_) reached_[slot_of(at)] = 0;
        touched_.clear();
        origin_ = extent_.index(from);
        const auto estimate = [&](Point at) { return manhattan_distance(at, to) * least_cost_; };
        const auto reach = [&](Point at, int cost) {
            if (reached_[slot_of(at)] == 0) touched_.push_back(at);
            reached_[slot_of(at)] = cost;
            open_.push(cost + estimate(at), at);
        };
        open_.restart(1 + estimate(from));
        reach(from, 1);
        while (!open_.empty()) {
            const Point at = open_.pop();
            if (at == to) return trace(from, to, cost_of);
            const int so_far = reached_[slot_of(at)];
            if (so_far + estimate(at) != open_.cost()) continue;  // It was since reached more cheaply.
            for_each_side(reached_.extent(), at, [&](Point next, int /*side*/) {
                // A tile costs the same from every side, so one that was reached from no farther is settled.
                const int known = reached_[slot_of(next)];
                if (known != 0 && known <= so_far + least_cost_) return;
                const int step = cost_of(next);
                if (step > 0 && (known == 0 || so_far + step < known)) reach(next, so_far + step);
            });
        }
        return {};
    }

    /// Holds every tile that the last search reached. It asked for the cost of none but those and their neighbours.
    Area searched() const {
        Area area;
        for (const Point at : touched_) area = widened(area, at);
        return area;
    }

private:
    /// Counted round from the start, so that searches all over a large map use the same memory, which stays in the
    /// cache.
    int slot_of(Point at) const {
        const int offset = extent_.index(at) - origin_;
        return offset < 0 ? offset + extent_.area() : offset;
    }

    /// Walks back over the tiles whose costs add up, so the search needs to store no parents.
    template <class CostOf>
    std::vector<Point> trace(Point from, Point to, CostOf cost_of) const {
        std::vector<Point> path{to};
        for (Point at = to; at != from; path.push_back(at)) {
            const int before = reached_[slot_of(at)] - cost_of(at);
            for_each_side(reached_.extent(), path.back(), [&](Point next, int /*side*/) {
                if (reached_[slot_of(next)] == before) at = next;
            });
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    Extent extent_;
    int least_cost_;
    int origin_ = 0;
    Layer<int> reached_;  ///< One more than the cost from the start; 0 where the search has not been.
    std::vector<Point> touched_;
    BucketQueue<Point> open_;
};

}  // namespace realmgen
