// Finds the armies near a tile without looking at all of them.
#pragma once

#include <array>
#include <vector>

#include "base/grid.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

/// Caravans are nearly half of the armies, and most who look around have no eye for them.
enum class Among : std::uint8_t { all, fighters };

/// Working memory: what it finds depends on the state alone. It lists the armies by the squares that they stand in, and
/// a list stays good for some hours, since none marches more than a tile an hour.
class Roster {
public:
    explicit Roster(const State& state) : state_(state) {}

    /// Calls visit(index into State::armies), in no fixed order, for each army within `range` along both axes.
    template <class Visit>
    void for_each_near(Point at, int range, Among among, Visit visit) {
        constexpr int hours_good = 6;
        List& list = lists_[static_cast<std::size_t>(among)];
        if (list.next_army != state_.next_army || list.armies != state_.armies.size() ||
            state_.hour >= list.hour + hours_good)
            fill(list, among);
        // Some may not yet have taken that hour's step when the list was made.
        const int reach = range + state_.hour - list.hour + 1;
        const Point first = list.square_of(at - Point{reach, reach});
        const Point last = list.square_of(at + Point{reach, reach});
        for (int row = first.y; row <= last.y; ++row) {
            const int end = list.starts[list.squares.index({last.x, row}) + 1];
            for (int place = list.starts[list.squares.index({first.x, row})]; place < end; ++place) {
                const Entry entry = list.entries[place];
                if (chessboard_distance(entry.at, at) > reach) continue;
                const ArmyState& army = state_.armies[entry.index];
                if (!army.gone && chessboard_distance(army.at, at) <= range) visit(entry.index);
            }
        }
    }

    /// Its place in State::armies, or -1.
    int index_of(ArmyId id);

    /// For when an army has moved other than by marching.
    void forget() {
        for (List& list : lists_) list.next_army = no_id;
    }

private:
    struct Entry {
        Point at;
        int index = 0;
    };

    struct List {
        Point square_of(Point tile) const { return squares.clamp({tile.x >> side_bits, tile.y >> side_bits}); }

        Extent squares;
        int side_bits = 0;
        std::vector<Entry> entries;  ///< Square by square.
        std::vector<int> starts;     ///< Of each square's entries, and then their end.
        // The state's, when the list was made.
        std::size_t armies = 0;
        ArmyId next_army = no_id;
        int hour = 0;
    };

    void fill(List& list, Among among);

    const State& state_;
    std::array<List, 2> lists_;  ///< By Among.
    std::vector<Entry> unsorted_;
    std::array<std::uint16_t, 1024>
        last_found_{};  ///< By the low bits of an id. Each is checked before it is believed.
};

}  // namespace realmgen::war
