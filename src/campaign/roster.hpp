// Finds the armies near a tile without looking at all of them.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/grid.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

/// Working memory: what it finds depends on the state alone. It lists the armies from west to east, and a list stays
/// good for some hours, since none marches more than a tile an hour.
class Roster {
public:
    explicit Roster(const State& state) : state_(state) {}

    /// Calls visit(index into State::armies), in no fixed order, for each army within `range` along both axes.
    template <class Visit>
    void for_each_near(Point at, int range, Visit visit) {
        const int reach = range + refresh();
        auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                          [&](Entry west) { return west.at.x < at.x - reach; });
        for (; entry != entries_.end() && entry->at.x <= at.x + reach; ++entry) {
            if (std::abs(entry->at.y - at.y) > reach) continue;
            const ArmyState& army = state_.armies[entry->index];
            if (!army.gone && chessboard_distance(army.at, at) <= range) visit(entry->index);
        }
    }

private:
    struct Entry {
        Point at;
        int index;
    };

    /// Returns how far an army may be from where it is listed.
    int refresh() {
        constexpr int hours_good = 6;
        const bool same_armies = next_army_ == state_.next_army && entries_.size() == state_.armies.size();
        if (!same_armies || state_.hour >= hour_ + hours_good) {
            entries_.resize(state_.armies.size());
            for (int index = 0; index < count_of(entries_); ++index) entries_[index] = {state_.armies[index].at, index};
            std::sort(entries_.begin(), entries_.end(), [](Entry one, Entry other) { return one.at.x < other.at.x; });
            next_army_ = state_.next_army;
            hour_ = state_.hour;
        }
        // Some may not yet have taken this hour's step when the list was made.
        return state_.hour - hour_ + 1;
    }

    const State& state_;
    std::vector<Entry> entries_;
    ArmyId next_army_ = no_id;
    int hour_ = 0;
};

}  // namespace realmgen::war
