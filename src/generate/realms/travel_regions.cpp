// Realms that follow the land: regions grow by the effort of travel, and castles go to capitals over the region graph.
// Where the outcome breaks a rule, the regions are grown again to a better plan.
#include <algorithm>
#include <utility>

#include "base/integer_math.hpp"
#include "base/text.hpp"
#include "generate/realms/corridors.hpp"
#include "generate/realms/effort.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

constexpr int recorded_turns = 200;
/// Small maps need the most attempts, having few castles to share out, and can afford them.
constexpr int tiles_for_attempts = 3'000'000;
constexpr int least_attempts = 6;
constexpr int most_attempts = 40;

/// When each region sets out, in units of effort.
using Starts = std::vector<int>;

struct Plan {
    Starts starts;
    std::vector<Outpost> outposts{};
};

struct Attempt {
    Plan plan;
    Realms realms;
    Allegiance allegiance;

    /// Less is better: one piece matters more than balance.
    std::pair<bool, int> flaws() const { return {!allegiance.cut_off.empty(), realms.spread_percent(allegiance)}; }
};

Point seat_of(const WorldData& world, RegionId region) { return world.settlements[world.regions[region].seat].at; }

/// How far a front may come from `a` towards a seat at `b`, and leave it some ground on that side.
int safe_reach(Point a, Point b) {
    constexpr int home_ground = 18;
    const int distance = square_root(distance_squared(a, b));
    return std::max(distance - home_ground, distance * 3 / 5);
}

/// The most by which a seat at `a` may set out before one at `b`.
int longest_lead(Point a, Point b) { return swift_effort * safe_reach(a, b); }

/// How far a nation spreads before the others set out: 0 unless it is nomadic.
int head_start(const WorldData& world, NationId nation) {
    if (!world.nations[nation].nomadic) return 0;
    // With few castles about, more than this would take over a fair share of the land.
    int reach = square_root(world.extent.area() / count_of(world.nations)) / 2;
    for (RegionId other = 0; other < count_of(world.regions); ++other) {
        if (other != nation) reach = std::min(reach, safe_reach(seat_of(world, nation), seat_of(world, other)));
    }
    return reach;
}

Starts first_starts(const WorldData& world) {
    Starts starts(world.regions.size());
    for (NationId id = 0; id < count_of(world.nations); ++id) starts[id] = -plain_effort * head_start(world, id);
    return starts;
}

std::vector<NationId> settled_nations(const WorldData& world) {
    std::vector<NationId> settled;
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        if (!world.nations[id].nomadic) settled.push_back(id);
    }
    return settled;
}

/// As late as still leaves it ground against the nomads, so that a corridor takes little of their range.
int start_of(const Outpost& outpost, const WorldData& world, const Starts& starts) {
    int start = starts[outpost.region];
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        if (!world.nations[id].nomadic) continue;
        start = std::min(start, starts[id] + longest_lead(seat_of(world, id), outpost.at));
    }
    return start;
}

/// Fills the region layer, and gives the regions as a graph.
RegionGraph grow(WorldDraft& draft, const Plan& plan, MarchTurns turns = {}) {
    WorldData& world = draft.world;
    std::vector<MarchSeed> seeds;
    seeds.reserve(plan.starts.size() + plan.outposts.size());
    for (RegionId id = 0; id < count_of(plan.starts); ++id) {
        seeds.push_back({seat_of(world, id), static_cast<std::uint16_t>(id), plan.starts[id]});
    }
    for (NationId id = 0; id < count_of(world.nations); ++id) seeds[id].tether = head_start(world, id);
    for (const Outpost& outpost : plan.outposts) {
        seeds.push_back(
            {outpost.at, static_cast<std::uint16_t>(outpost.region), start_of(outpost, world, plan.starts)});
    }
    world.region.fill(no_region);
    march_fronts(survey_effort(draft), std::move(seeds), world.region, turns);
    const Waters waters(world);
    annex_islands(world, waters);
    return link_regions(world, waters);
}

Attempt attempt(WorldDraft& draft, Plan plan) {
    Realms realms{grow(draft, plan), draft.world.nations, settled_nations(draft.world)};
    Allegiance allegiance = share_out_castles(realms, draft.settings.balance_percent);
    return {std::move(plan), std::move(realms), std::move(allegiance)};
}

/// The regions of large nations set out later, and those of small ones sooner.
Starts with_fairer_starts(const Attempt& last) {
    Starts starts = last.plan.starts;
    const RegionGraph& graph = last.realms.graph;
    const int mean = last.realms.mean_land(last.allegiance);
    for (RegionId id = 0; id < count_of(graph); ++id) {
        const NationId nation = last.allegiance.nation_of[id];
        if (last.realms.nations[nation].nomadic) continue;
        const int excess = std::min(last.allegiance.land[nation] - mean, mean);
        starts[id] += scale(plain_effort * square_root(mean) / 2, excess, mean);
    }
    for (RegionId id = 0; id < count_of(graph); ++id) {
        if (last.realms.nations[last.allegiance.nation_of[id]].nomadic) continue;
        for (const RegionLink& link : graph[id].links) {
            if (link.border == 0) continue;
            starts[id] = std::min(starts[id], starts[link.to] + longest_lead(graph[id].seat, graph[link.to].seat));
        }
    }
    return starts;
}

/// Leaves the best attempt's regions in the world.
Attempt find_best_attempt(WorldDraft& draft) {
    const int attempts = std::clamp(tiles_for_attempts / draft.world.extent.area(), least_attempts, most_attempts);
    const std::pair good_enough{false, draft.settings.balance_percent};
    Attempt last = attempt(draft, {first_starts(draft.world)});
    Attempt best = last;
    bool best_is_last = true;
    for (int made = 1; made < attempts && best.flaws() > good_enough; ++made) {
        Plan plan = last.plan;
        if (!last.allegiance.cut_off.empty()) add_corridors(draft.world, last.realms, last.allegiance, plan.outposts);
        if (plan.outposts.size() == last.plan.outposts.size()) {
            plan.starts = with_fairer_starts(last);
            if (plan.starts == last.plan.starts || last.flaws().second <= good_enough.second) break;
        }
        last = attempt(draft, std::move(plan));
        best_is_last = last.flaws() < best.flaws();
        if (best_is_last) best = last;
    }
    if (!best_is_last) grow(draft, best.plan);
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
                                     seat_of(draft.world, best.allegiance.cut_off.front()), " from its capital.")});
    }
    if (spread > draft.settings.balance_percent) {
        draft.world.concessions.push_back(
            {"balance", concat("The largest settled nation has ", spread,
                               "% of the walkable land of the smallest: no fairer borders were found.")});
    }
}

/// Grows the same regions once more, so that a world that is not recorded pays nothing for it.
void record_growth(WorldDraft& draft, const Plan& plan) {
    const std::span<const Terrain> terrain = draft.world.terrain.values();
    const int owned = count_of(terrain) - static_cast<int>(std::count(terrain.begin(), terrain.end(), Terrain::sea));
    Layer<std::uint8_t> turn(draft.world.extent);
    turn.fill(recorded_turns);  // For the islands, which no march reaches.
    grow(draft, plan, {&turn, divide_up(owned, recorded_turns)});
    draft.recorder.add_growth(draft.world.region, [&turn](Point at) { return turn[at]; });
}

}  // namespace

Status grow_travel_regions(WorldDraft& draft) {
    const Attempt best = find_best_attempt(draft);
    swear_fealty(draft.world, best.allegiance);
    concede(draft, best);
    if (draft.recorder.active()) record_growth(draft, best.plan);
    return {};
}

}  // namespace realmgen
