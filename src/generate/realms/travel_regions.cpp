// Realms that follow the land: regions grow by the effort of travel, and castles go to capitals over the region graph.
// Where that leaves the nations too uneven, the regions are grown again from other starting times.
#include <algorithm>
#include <utility>

#include "base/integer_math.hpp"
#include "base/text.hpp"
#include "generate/realms/effort.hpp"
#include "generate/realms/growth.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

constexpr int recorded_turns = 200;
/// Small maps need the most attempts, having few castles to share out, and can afford them.
constexpr int tiles_for_attempts = 3'000'000;
constexpr int least_attempts = 3;
constexpr int most_attempts = 60;

struct Attempt {
    Starts starts;
    Realms realms;
    Allegiance allegiance;

    /// Less is better: one piece matters more than balance.
    std::pair<bool, int> flaws() const { return {!allegiance.cut_off.empty(), realms.spread_percent(allegiance)}; }
};

Attempt attempt(WorldDraft& draft, Starts starts) {
    Realms realms = grow_regions(draft, starts);
    Allegiance allegiance = share_out_castles(realms, draft.settings.balance_percent);
    return {std::move(starts), std::move(realms), std::move(allegiance)};
}

/// The regions of large nations set out later, and those of small ones sooner.
Starts with_fairer_starts(const Attempt& last) {
    Starts starts = last.starts;
    const RegionGraph& graph = last.realms.graph;
    const int mean = last.realms.mean_land(last.allegiance);
    for (RegionId id = 0; id < count_of(graph); ++id) {
        const NationId nation = last.allegiance.nation_of[id];
        if (last.realms.nations[nation].nomadic) continue;
        const int excess = std::min(last.allegiance.land[nation] - mean, mean);
        starts[id] += scale(plain_effort * square_root(mean) / 2, excess, mean);
    }
    // No seat may be so late that a neighbour overruns it. The nomads wait at their tether until time 0.
    for (RegionId id = 0; id < count_of(graph); ++id) {
        for (const RegionLink& link : graph[id].links) {
            if (link.border == 0 || last.realms.is_nomadic(id)) continue;
            const int latest = last.realms.is_nomadic(link.to) ? link.effort / 3 : starts[link.to] + link.effort * 2 / 3;
            starts[id] = std::min(starts[id], latest);
        }
    }
    return starts;
}

/// Leaves the best attempt's regions in the world.
Attempt find_best_attempt(WorldDraft& draft) {
    const int attempts = std::clamp(tiles_for_attempts / draft.world.extent.area(), least_attempts, most_attempts);
    const std::pair good_enough{false, draft.settings.balance_percent};
    Attempt last = attempt(draft, first_starts(draft.world));
    Attempt best = last;
    bool best_is_last = true;
    for (int made = 1; made < attempts && best.flaws() > good_enough; ++made) {
        Starts starts = with_fairer_starts(last);
        if (starts == last.starts || last.flaws().second <= good_enough.second) break;
        last = attempt(draft, std::move(starts));
        best_is_last = last.flaws() < best.flaws();
        if (best_is_last) best = last;
    }
    if (!best_is_last) grow_regions(draft, best.starts);
    return best;
}

void swear_fealty(WorldData& world, const Allegiance& allegiance) {
    // Seats come before villages in the list, so a village finds its liege sworn.
    for (Settlement& vassal : world.settlements) {
        if (vassal.kind == SettlementKind::capital) continue;
        const RegionId region = world.region[vassal.at];
        vassal.nation = allegiance.nation_of[region];
        vassal.liege = is_seat(vassal) ? world.nations[vassal.nation].capital : world.regions[region].seat;
    }
}

void concede(WorldDraft& draft, const Attempt& best) {
    const auto [cut_off, spread] = best.flaws();
    if (cut_off) {
        draft.world.concessions.push_back(
            {"whole_nations", concat("The nomads' land parts the castle at ",
                                     best.realms.graph[best.allegiance.cut_off.front()].seat, " from its capital.")});
    }
    if (spread > draft.settings.balance_percent) {
        draft.world.concessions.push_back(
            {"balance", concat("The largest settled nation has ", spread,
                               "% of the walkable land of the smallest: no fairer borders were found.")});
    }
}

/// Grows the same regions once more, so that a world that is not recorded pays nothing for it.
void record_growth(WorldDraft& draft, const Starts& starts) {
    const std::span<const Terrain> terrain = draft.world.terrain.values();
    const int owned = count_of(terrain) - static_cast<int>(std::count(terrain.begin(), terrain.end(), Terrain::sea));
    Layer<std::uint8_t> turn(draft.world.extent);
    turn.fill(recorded_turns);  // For the islands, which no march reaches.
    grow_regions(draft, starts, {&turn, divide_up(owned, recorded_turns)});
    draft.recorder.add_growth(draft.world.region, [&turn](Point at) { return turn[at]; });
}

}  // namespace

Status grow_travel_regions(WorldDraft& draft) {
    const Attempt best = find_best_attempt(draft);
    swear_fealty(draft.world, best.allegiance);
    concede(draft, best);
    if (draft.recorder.active()) record_growth(draft, best.starts);
    return {};
}

}  // namespace realmgen
