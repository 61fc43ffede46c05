// Realms that follow the land: regions grow by the effort of travel, and castles go to capitals over the region graph.
// Where that leaves the nations too uneven, the regions are grown again from other starting times.
//
// In order: all seats spread at once by fast marching, with the nomads starting early. Lakes are shared from their
// shores, and each seatless island goes to the nearest region. Corridors are opened around the nomads. Castles go to
// the nearest settled capital, where a border along a river or range counts as far. Only if the nations are then too
// uneven come handicaps, handing over single castles, and growing again.
#include <algorithm>
#include <limits>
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
constexpr int tiles_for_attempts = 4'000'000;
constexpr int attempts_per_walk = 30;
constexpr int least_attempts = 3;
constexpr int most_attempts = 450;
constexpr int tiles_like_a_seat = 200;  ///< In the time that an attempt takes.

struct Attempt {
    Starts starts;
    Realms realms;
    Allegiance allegiance;
    int cramped_seats = 0;

    /// Less is better: one piece matters more than balance.
    std::pair<bool, int> flaws() const { return {!allegiance.cut_off.empty(), realms.spread_percent(allegiance)}; }
};

/// Whether another region's land comes right up to a seat.
bool is_cramped(const WorldData& world, Point seat) {
    bool cramped = false;
    for_each_point({3, 3}, [&](Point offset) {
        const Point at = world.extent.clamp(seat + offset - Point{1, 1});
        cramped = cramped || (world.region[at] != world.region[seat] && !is_water(world.terrain[at]));
    });
    return cramped;
}

Attempt attempt(WorldDraft& draft, Starts starts) {
    Realms realms = grow_regions(draft, starts);
    Allegiance allegiance = share_out_castles(realms, draft.settings.balance_percent);
    int cramped_seats = 0;
    for (const RegionNode& node : realms.graph) cramped_seats += is_cramped(draft.world, node.seat) ? 1 : 0;
    return {std::move(starts), std::move(realms), std::move(allegiance), cramped_seats};
}

/// Balance is not to be bought by overrunning a seat, or with most of the nomads' range.
bool is_seemly(const Attempt& tried, const Attempt& first) {
    for (NationId id = 0; id < count_of(first.realms.nations); ++id) {
        const int due = std::min(first.allegiance.land[id], first.realms.mean_land(first.allegiance));
        if (first.realms.is_nomadic(id) && 2 * tried.allegiance.land[id] < due) return false;
    }
    return tried.cramped_seats <= first.cramped_seats;
}

/// The regions of large nations set out later, and those of small ones sooner. Borders jump from river to river, so
/// the steps vary at random: equal ones would swing between the same two outcomes.
Starts with_fairer_starts(const Attempt& last, int boldness, Random& random) {
    Starts starts = last.starts;
    const int mean = last.realms.mean_land(last.allegiance);
    const int step = plain_effort * square_root(scale(mean, count_of(last.realms.nations), count_of(starts)));
    for (RegionId id = 0; id < count_of(starts); ++id) {
        if (last.realms.is_nomadic(id)) continue;
        const int excess = std::min(last.allegiance.land[last.allegiance.nation_of[id]] - mean, mean);
        starts[id] += scale(random.between(0, 2 * step), excess, mean);
        starts[id] += random.between(-step, step) * boldness / 10;
    }
    return starts;
}

/// Leaves the best attempt's regions in the world.
Attempt find_best_attempt(WorldDraft& draft) {
    const int work = draft.world.extent.area() + tiles_like_a_seat * draft.seat_count();
    const int attempts = std::clamp(tiles_for_attempts / work, least_attempts, most_attempts);
    Random random = draft.random("balance");
    const Attempt first = attempt(draft, first_starts(draft.world));
    Attempt best = first;
    Attempt last = first;
    bool world_holds_best = true;
    Layer<std::uint16_t> set_aside;  // The best attempt's regions, while the world holds another's.
    for (int made = 1; made < attempts && best.flaws().second > draft.settings.balance_percent; ++made) {
        if (made == 1) set_aside = Layer<std::uint16_t>(draft.world.extent);
        if (world_holds_best) std::swap(draft.world.region, set_aside);
        Attempt tried = attempt(draft, with_fairer_starts(last, 1 + made / attempts_per_walk % 5, random));
        world_holds_best = false;
        if (is_seemly(tried, first)) last = std::move(tried);
        if (last.flaws() < best.flaws()) {
            best = last;
            world_holds_best = true;
        }
        // A walk that has led nowhere begins afresh, and more boldly.
        if (made % attempts_per_walk == 0) last = first;
    }
    if (!world_holds_best) draft.world.region = std::move(set_aside);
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
    constexpr int never = std::numeric_limits<int>::max();  // For the islands, which no march reaches.
    Layer<int> times(draft.world.extent);
    times.fill(never);
    grow_regions(draft, starts, &times);
    const int first = *std::min_element(times.values().begin(), times.values().end());
    // By time: first how many tiles were reached then, and afterwards the turn.
    std::vector<int> turns;
    for (const int time : times.values()) {
        if (time == never) continue;
        if (time - first >= count_of(turns)) turns.resize(time - first + 1);
        ++turns[time - first];
    }
    int reached = 0;
    for (int& turn : turns) {
        const int tiles = std::exchange(turn, reached / divide_up(owned, recorded_turns));
        reached += tiles;
    }
    draft.recorder.add_growth(draft.world.region,
                              [&](Point at) { return times[at] == never ? recorded_turns : turns[times[at] - first]; });
}

}  // namespace

Status grow_travel_regions(WorldDraft& draft) {
    // Where all are nomads, none has a head start, and they share the land as settled nations would.
    const auto roam = [&draft](bool nomadic) {
        for (Nation& nation : draft.world.nations)
            nation.nomadic = draft.settings.only_nomads ? nomadic : nation.nomadic;
    };
    roam(false);
    const Attempt best = find_best_attempt(draft);
    swear_fealty(draft.world, best.allegiance);
    concede(draft, best);
    if (draft.recorder.active()) record_growth(draft, best.starts);
    roam(true);
    return {};
}

}  // namespace realmgen
