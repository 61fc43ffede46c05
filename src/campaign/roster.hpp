// Finds the armies near a tile without looking at all of them.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/grid.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

/// Working memory: what it finds depends on the state alone. It lists the armies from west to east within
/// bands of rows, and a list stays good for some hours, since none marches more than a tile an hour.
class Roster {
public:
    explicit Roster(const State& state) : state_(state) {}

    /// Calls visit(index into State::armies), in no fixed order, for each army within `range` along both axes.
    template <class Visit>
    void for_each_near(Point at, int range, Visit visit) {
        const int reach = range + refresh();
        for (int band = std::max(at.y - reach, 0) / band_rows; band <= (at.y + reach) / band_rows; ++band) {
            const int last = key_of(band, at.x + reach);
            auto entry = std::partition_point(
                entries_.begin(), entries_.end(),
                [first = key_of(band, std::max(at.x - reach, 0))](Entry west) { return west.key < first; });
            for (; entry != entries_.end() && entry->key <= last; ++entry) {
                if (std::abs(entry->y - at.y) > reach) continue;
                const ArmyState& army = state_.armies[entry->index];
                if (!army.gone && chessboard_distance(army.at, at) <= range) visit(entry->index);
            }
        }
    }

    /// For when an army has moved other than by marching.
    void forget() { next_army_ = no_id; }

private:
    static constexpr int band_rows = 128;
    static constexpr int key_of(int band, int x) { return band << 16 | x; }

    struct Entry {
        int key;
        int y;
        int index;
    };

    /// Returns how far an army may be from where it is listed.
    int refresh() {
        constexpr int hours_good = 6;
        const bool same_armies = next_army_ == state_.next_army && entries_.size() == state_.armies.size();
        if (!same_armies || state_.hour >= hour_ + hours_good) {
            entries_.resize(state_.armies.size());
            for (int place = 0; place < count_of(entries_); ++place) {
                const int index = same_armies ? entries_[place].index : place;
                const Point at = state_.armies[index].at;
                entries_[place] = {key_of(at.y / band_rows, at.x), at.y, index};
            }
            const auto comes_first = [](Entry one, Entry other) { return one.key < other.key; };
            if (!same_armies) std::sort(entries_.begin(), entries_.end(), comes_first);
            // Few have changed places since the last list.
            for (auto late = entries_.begin(); late != entries_.end(); ++late) {
                for (auto entry = late; entry != entries_.begin() && comes_first(*entry, entry[-1]); --entry)
                    std::iter_swap(entry, entry - 1);
            }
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
