// The nearest of a set of points, through a grid of buckets.
#pragma once

#include <span>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

class NearestIndex {
public:
    NearestIndex(Extent extent, int expected_count);

    void insert(Point at, int id);
    /// The id that is nearest in a straight line, the lowest of equals; -1 if there is none but `except`.
    int nearest(Point at, int except = -1) const;
    /// Every id within that squared distance, the nearest first and then the lowest.
    std::vector<int> within(Point at, int reach_squared) const;
    /// The id that is exactly at `at`, or -1.
    int find(Point at) const;

private:
    struct Entry {
        Point at;
        int id;
        int next;  ///< In the same bucket, or -1.
    };

    Point bucket_of(Point at) const { return {at.x >> bucket_bits_, at.y >> bucket_bits_}; }

    int bucket_bits_ = 1;
    Extent buckets_;
    std::vector<int> first_entries_;
    std::vector<Entry> entries_;
};

/// For a few points, which need no index: the place in the list of the nearest, the lowest of equals.
int nearest_of(std::span<const Point> points, Point at);

}  // namespace realmgen
