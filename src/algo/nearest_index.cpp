#include "algo/nearest_index.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>

namespace realmgen {

NearestIndex::NearestIndex(Extent extent, int expected_count) {
    while (extent.area() >> (2 * bucket_bits_) > std::max(expected_count, 1)) ++bucket_bits_;
    const Point last = bucket_of({extent.width - 1, extent.height - 1});
    buckets_ = {last.x + 1, last.y + 1};
    first_entries_.assign(buckets_.area(), -1);
    entries_.reserve(expected_count);
}

void NearestIndex::insert(Point at, int id) {
    int& first = first_entries_[buckets_.index(bucket_of(at))];
    entries_.push_back({at, id, first});
    first = count_of(entries_) - 1;
}

int NearestIndex::find(Point at) const {
    int index = first_entries_[buckets_.index(bucket_of(at))];
    while (index >= 0 && entries_[index].at != at) index = entries_[index].next;
    return index >= 0 ? entries_[index].id : -1;
}

int NearestIndex::nearest(Point at) const {
    // Distance in the high half and id in the low, so that one comparison also settles ties.
    std::int64_t best = INT64_MAX;
    const auto search_bucket = [&](Point bucket) {
        if (!buckets_.contains(bucket)) return;
        for (int index = first_entries_[buckets_.index(bucket)]; index >= 0; index = entries_[index].next) {
            const Entry& entry = entries_[index];
            best = std::min(best, std::int64_t{distance_squared(at, entry.at)} << 32 | entry.id);
        }
    };
    const Point home = bucket_of(at);
    const int side = 1 << bucket_bits_;
    const Point within{at.x & (side - 1), at.y & (side - 1)};
    const int to_edge = std::min({within.x, within.y, side - 1 - within.x, side - 1 - within.y});
    for (int ring = 0; ring < std::max(buckets_.width, buckets_.height); ++ring) {
        for (int y = std::max(home.y - ring, 0); y <= std::min(home.y + ring, buckets_.height - 1); ++y) {
            const int stride = std::abs(y - home.y) == ring ? 1 : 2 * ring;
            for (int x = home.x - ring; x <= home.x + ring; x += stride) search_bucket({x, y});
        }
        const std::int64_t searched = std::int64_t{ring} * side + to_edge;
        if (best >> 32 <= searched * searched) break;
    }
    return entries_.empty() ? -1 : static_cast<int>(best & INT_MAX);
}

int nearest_of(std::span<const Point> points, Point at) {
    int nearest = 0;
    int least = INT_MAX;
    for (int index = 0; index < count_of(points); ++index) {
        const int distance = distance_squared(points[index], at);
        nearest = distance < least ? index : nearest;
        least = std::min(least, distance);
    }
    return nearest;
}

}  // namespace realmgen
