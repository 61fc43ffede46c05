#include "campaign/roster.hpp"

#include <algorithm>
#include <numeric>

namespace realmgen::war {

void Roster::list_armies() {
    constexpr int least_side_bits = 4;
    constexpr int squares_for_each_army = 4;
    Point farthest;
    places_.resize(state_.armies.size());
    for (int index = 0; index < count_of(places_); ++index) {
        const Point at = places_[index] = state_.armies[index].at;
        farthest = {std::max(farthest.x, at.x), std::max(farthest.y, at.y)};
    }
    // Few armies on a large map get large squares, so that the time goes with their number.
    for (side_bits_ = least_side_bits;; ++side_bits_) {
        squares_ = {(farthest.x >> side_bits_) + 1, (farthest.y >> side_bits_) + 1};
        if (squares_.area() <= squares_for_each_army * count_of(places_) + 1) break;
    }

    // A counting sort, which fills each square from its end.
    starts_.assign(squares_.area() + 1, 0);
    for (const Point at : places_) ++starts_[squares_.index(square_of(at))];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(places_.size());
    for (int index = 0; index < count_of(places_); ++index)
        entries_[--starts_[squares_.index(square_of(places_[index]))]] = {places_[index], index};
    next_army_ = state_.next_army;
    hour_ = state_.hour;
}

}  // namespace realmgen::war
