// Searches over hexes: Dijkstra's, and floods.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "algo/bucket_queue.hpp"
#include "base/layer.hpp"
#include "hex/hex_grid.hpp"
#include "world/movement.hpp"

namespace realmgen::hexes {

/// Holds working memory, so keep one for many searches. In each, cost_of(hex) is for stepping onto it, or 0 if it is
/// closed.
class HexSearch {
public:
    explicit HexSearch(HexGrid grid) : grid_(grid), came_by_(grid.size), open_(max_step_cost) {}

    /// A step that costs nothing. Among such steps, fewer come first.
    static constexpr int free = -1;

    /// Visits hexes from the cheapest on, until is_goal(hex, cost) holds. Gives that hex.
    template <class CostOf, class IsGoal>
    std::optional<Point> spread(Point from, CostOf cost_of, IsGoal is_goal) {
        for (const Point at : touched_) came_by_[at] = unreached;
        touched_.assign(1, from);
        came_by_[from] = is_start;
        open_.restart(0);
        for (open_.push(0, from); !open_.empty();) {
            level_.assign(1, open_.pop());
            const int so_far = open_.cost();
            for (std::size_t index = 0; index < level_.size(); ++index) {
                const Point at = level_[index];
                if (is_goal(at, so_far)) return at;
                // A hex costs the same from every side, so the first way to it is the cheapest.
                grid_.for_each_neighbour(at, [&](Point next, int side) {
                    const int step = came_by_[next] == unreached ? cost_of(next) : 0;
                    if (step == 0) return;
                    came_by_[next] = static_cast<std::uint8_t>(1 + facing_side(side));
                    touched_.push_back(next);
                    step == free ? level_.push_back(next) : open_.push(so_far + step, next);
                });
            }
        }
        return std::nullopt;
    }

    /// Of the last search, from its start to a hex that it reached.
    std::vector<Point> way_to(Point end) const {
        std::vector way{end};
        while (came_by_[way.back()] != is_start) way.push_back(grid_.beside(way.back(), came_by_[way.back()] - 1));
        std::reverse(way.begin(), way.end());
        return way;
    }

    /// The hexes on the cheapest ways from the first member to each of the others, or nothing if one cannot be reached.
    /// What needs no change should be free, or a change would be made for a mere short cut.
    template <class CostOf>
    std::optional<std::vector<Point>> join(std::span<const Point> members, CostOf cost_of) {
        std::size_t reached = 0;
        const auto has_all = [&](Point /*at*/, int /*cost*/) {
            while (reached < members.size() && came_by_[members[reached]] != unreached) ++reached;
            return reached == members.size();
        };
        if (!spread(members.front(), cost_of, has_all)) return std::nullopt;
        std::vector ways{members.front()};
        for (Point at : members) {
            // Each stops where it meets an earlier one.
            while (came_by_[at] != is_start) {
                ways.push_back(at);
                at = grid_.beside(at, std::exchange(came_by_[at], is_start) - 1);
            }
        }
        return ways;
    }

    /// All that `from` is joined to by hexes for which is_in(hex) holds. Valid until the next search.
    template <class IsIn>
    std::span<const Point> flood(Point from, IsIn is_in) {
        spread(
            from, [&](Point at) { return is_in(at) ? free : 0; }, [](Point /*at*/, int /*cost*/) { return false; });
        return touched_;
    }

private:
    static constexpr std::uint8_t unreached = 0;
    static constexpr std::uint8_t is_start = 1 + hex_sides;

    HexGrid grid_;
    Layer<std::uint8_t> came_by_;  ///< One more than the side that leads back.
    std::vector<Point> touched_;
    std::vector<Point> level_;  ///< Reached by free steps.
    BucketQueue<Point> open_;
};

}  // namespace realmgen::hexes
