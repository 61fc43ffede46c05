// Finds the armies near a tile without looking at all of them.
#pragma once

#include <vector>

#include "base/grid.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

/// Working memory: what it finds depends on the state alone. It lists the armies by the squares that they stand in, and
/// a list stays good for some hours, since none marches more than a tile an hour.
class Roster {
public:
    explicit Roster(const State& state) : state_(state) {}

    /// Calls visit(index into State::armies), in no fixed order, for each army within `range` along both axes.
    template <class Visit>
    void for_each_near(Point at, int range, Visit visit) {
        constexpr int hours_good = 6;
        if (next_army_ != state_.next_army || entries_.size() != state_.armies.size() ||
            state_.hour >= hour_ + hours_good)
            list_armies();
        // Some may not yet have taken that hour's step when the list was made.
        const int reach = range + state_.hour - hour_ + 1;
        const Point first = square_of(at - Point{reach, reach});
        const Point last = square_of(at + Point{reach, reach});
        for (int row = first.y; row <= last.y; ++row) {
            const int end = starts_[squares_.index({last.x, row}) + 1];
            for (int place = starts_[squares_.index({first.x, row})]; place < end; ++place) {
                const Entry entry = entries_[place];
                if (chessboard_distance(entry.at, at) > reach) continue;
                const ArmyState& army = state_.armies[entry.index];
                if (!army.gone && chessboard_distance(army.at, at) <= range) visit(entry.index);
            }
        }
    }

    /// For when an army has moved other than by marching.
    void forget() { next_army_ = no_id; }

private:
    struct Entry {
        Point at;
        int index = 0;
    };

    Point square_of(Point tile) const { return squares_.clamp({tile.x >> side_bits_, tile.y >> side_bits_}); }
    void list_armies();

    const State& state_;
    Extent squares_;
    int side_bits_ = 0;
    std::vector<Entry> entries_;  ///< Square by square.
    std::vector<int> starts_;     ///< Of each square's entries, and then their end.
    std::vector<Point> places_;   ///< By army.
    ArmyId next_army_ = no_id;
    int hour_ = 0;
};

}  // namespace realmgen::war
