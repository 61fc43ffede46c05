#include "campaign/roster.hpp"

#include <algorithm>
#include <numeric>

#include "base/lists.hpp"

namespace realmgen::war {

int Roster::index_of(ArmyId id) {
    const std::vector<ArmyState>& armies = state_.armies;
    const auto is_at = [&](std::size_t index) { return index < armies.size() && armies[index].id == id; };
    std::uint16_t& index = last_found_[static_cast<std::size_t>(id) % last_found_.size()];
    if (id != no_id && !is_at(index)) {
        const auto found = first_failing(armies, [id](const Army& army) { return army.id < id; });
        index = static_cast<std::uint16_t>(found - armies.begin());
    }
    return is_at(index) ? index : -1;
}

void Roster::fill(List& list, Among among) {
    constexpr int least_side_bits = 4;
    constexpr int squares_for_each_army = 4;
    Point farthest;
    unsorted_.clear();
    for (int index = 0; index < count_of(state_.armies); ++index) {
        const ArmyState& army = state_.armies[index];
        if (among == Among::fighters && army.role == Role::caravan) continue;
        unsorted_.push_back({army.at, index});
        farthest = {std::max(farthest.x, army.at.x), std::max(farthest.y, army.at.y)};
    }
    // Few armies on a large map get large squares, so that the time goes with their number.
    for (list.side_bits = least_side_bits;; ++list.side_bits) {
        list.squares = {(farthest.x >> list.side_bits) + 1, (farthest.y >> list.side_bits) + 1};
        if (list.squares.area() <= squares_for_each_army * count_of(state_.armies) + 1) break;
    }

    // A counting sort, which fills each square from its end.
    const auto start_of = [&](Entry entry) -> int& {
        return list.starts[list.squares.index(list.square_of(entry.at))];
    };
    list.starts.assign(list.squares.area() + 1, 0);
    for (const Entry entry : unsorted_) ++start_of(entry);
    std::partial_sum(list.starts.begin(), list.starts.end(), list.starts.begin());
    list.entries.resize(unsorted_.size());
    for (const Entry entry : unsorted_) list.entries[--start_of(entry)] = entry;
    list.armies = state_.armies.size();
    list.next_army = state_.next_army;
    list.hour = state_.hour;
}

}  // namespace realmgen::war
