#include "algo/nearest_index.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <utility>

#include "base/integer_math.hpp"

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

int NearestIndex::nearest(Point at, int except) const {
    if (entries_.empty()) return -1;
    // Distance in the high half and id in the low, so that one comparison also settles ties.
    std::int64_t best = INT64_MAX;
    const auto search_bucket = [&](Point bucket) {
        if (!buckets_.contains(bucket)) return;
        for (int index = first_entries_[buckets_.index(bucket)]; index >= 0; index = entries_[index].next) {
            const Entry& entry = entries_[index];
            if (entry.id != except)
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
    return best == INT64_MAX ? -1 : static_cast<int>(best & INT_MAX);
}

std::vector<int> NearestIndex::within(Point at, int reach_squared) const {
    const int reach = square_root(reach_squared);
    const Point first = bucket_of({std::max(at.x - reach, 0), std::max(at.y - reach, 0)});
    const Point last = bucket_of(at + Point{reach, reach});
    std::vector<std::pair<int, int>> found;
    for (int y = first.y; y <= std::min(last.y, buckets_.height - 1); ++y) {
        for (int x = first.x; x <= std::min(last.x, buckets_.width - 1); ++x) {
            for (int index = first_entries_[buckets_.index({x, y})]; index >= 0; index = entries_[index].next) {
                const int distance = distance_squared(at, entries_[index].at);
                if (distance <= reach_squared) found.emplace_back(distance, entries_[index].id);
            }
        }
    }
    std::sort(found.begin(), found.end());
    std::vector<int> ids(found.size());
    std::transform(found.begin(), found.end(), ids.begin(), [](auto entry) { return entry.second; });
    return ids;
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
