// Fair starts on the region graph: first handicaps, which keep nations compact, then castles handed over one by one.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "generate/realms/allegiance.hpp"
#include "generate/realms/effort.hpp"

namespace realmgen {
namespace {

constexpr int handicap_rounds = 24;
/// Regions looked at while handing over, which bounds the time.
constexpr int handover_budget = 4'000'000;

Allegiance balance_by_handicaps(const Realms& realms, int most_percent) {
    std::vector<int> handicaps(realms.nations.size());
    Allegiance latest = swear_to_nearest_capitals(realms, handicaps);
    Allegiance best = latest;
    const int mean = realms.mean_land(latest);
    // Each nation's step shrinks when it overshoots, and grows while it does not.
    const int first_step = square_root(mean) * plain_effort / 2 + 1;
    std::vector<int> steps(handicaps.size(), first_step);
    std::vector<int> last_excess(handicaps.size());
    for (int round = 0; round < handicap_rounds && realms.spread_percent(best) > most_percent; ++round) {
        for (const NationId nation : realms.settled) {
            const int excess = std::min(latest.land[nation] - mean, mean);
            const bool overshot = std::int64_t{excess} * last_excess[nation] < 0;
            steps[nation] = std::min(scale(steps[nation], overshot ? 60 : 125, 100) + 1, 8 * first_step);
            handicaps[nation] += scale(steps[nation], excess, mean);
            last_excess[nation] = excess;
        }
        latest = swear_to_nearest_capitals(realms, handicaps);
        if (realms.spread_percent(latest) < realms.spread_percent(best)) best = latest;
    }
    return best;
}

class Handovers {
public:
    Handovers(const Realms& realms, Allegiance& allegiance) : realms_(realms), allegiance_(allegiance) {}

    /// Moves one castle to a nation that stays smaller than the giver was, so a series of these must end.
    bool make_one() {
        if (work_ > handover_budget) return false;
        std::vector<Move> moves = list_moves();
        std::sort(moves.begin(), moves.end());
        for (const auto& [awkwardness, castle, taker] : moves) {
            if (work_ > handover_budget || !can_spare(castle)) continue;
            NationId& nation = allegiance_.nation_of[castle];
            allegiance_.land[nation] -= realms_.graph[castle].land;
            allegiance_.land[taker] += realms_.graph[castle].land;
            nation = taker;
            return true;
        }
        return false;
    }

private:
    using Move = std::tuple<int, RegionId, NationId>;

    std::vector<Move> list_moves() {
        std::vector<Move> moves;
        work_ += count_of(realms_.graph);
        for (RegionId castle = count_of(realms_.nations); castle < count_of(realms_.graph); ++castle) {
            const NationId giver = allegiance_.nation_of[castle];
            for (const RegionLink& link : realms_.graph[castle].links) {
                const NationId taker = allegiance_.nation_of[link.to];
                const int gap = allegiance_.land[giver] - allegiance_.land[taker] - realms_.graph[castle].land;
                if (gap <= 0 || realms_.nations[taker].nomadic) continue;
                if (link.border == 0 && realms_.is_home(taker, castle)) continue;
                const int gap_percent = scale(gap, 100, allegiance_.land[giver]);
                const int hold = border_percent(castle, giver) - border_percent(castle, taker);
                if (link.border == 0 || hold <= most_hold) {
                    moves.emplace_back(hold - gap_percent + (link.border == 0 ? link.effort : 0), castle, taker);
                }
            }
        }
        return moves;
    }

    /// The share of a castle's land border that runs along one nation.
    int border_percent(RegionId castle, NationId nation) const {
        int shared = 0;
        int whole = 1;
        for (const RegionLink& link : realms_.graph[castle].links) {
            whole += link.border;
            if (allegiance_.nation_of[link.to] == nation) shared += link.border;
        }
        return scale(shared, 100, whole);
    }

    /// Whether its nation's regions around a castle hang together without it.
    bool can_spare(RegionId castle) {
        const NationId nation = allegiance_.nation_of[castle];
        const auto is_fellow = [&](const RegionLink& link) {
            return link.border > 0 && allegiance_.nation_of[link.to] == nation;
        };
        const std::vector<RegionLink>& links = realms_.graph[castle].links;
        const auto first = find_if(links, is_fellow);
        if (first == links.end()) return true;
        std::vector<bool> reached(realms_.graph.size());
        reached[castle] = reached[first->to] = true;
        std::vector<RegionId> found{first->to};
        for (std::size_t index = 0; index < found.size(); ++index, ++work_) {
            for (const RegionLink& link : realms_.graph[found[index]].links) {
                if (reached[link.to] || !is_fellow(link)) continue;
                reached[link.to] = true;
                found.push_back(link.to);
            }
        }
        return std::all_of(first, links.end(), [&](const auto& link) { return !is_fellow(link) || reached[link.to]; });
    }

    /// A castle that lies deeper in its own nation than this would make a tentacle of the taker.
    static constexpr int most_hold = 50;

    const Realms& realms_;
    Allegiance& allegiance_;
    int work_ = 0;
};

}  // namespace

Allegiance share_out_castles(const Realms& realms, int most_percent) {
    Allegiance allegiance = balance_by_handicaps(realms, most_percent);
    Handovers handovers(realms, allegiance);
    while (realms.spread_percent(allegiance) > most_percent && handovers.make_one()) continue;
    return allegiance;
}

}  // namespace realmgen
