// Where outlaws come from, where they hide, and what they prey on.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int smallest_band = 16;
constexpr int largest_new_band = 70;
constexpr int seats_per_band = 7;
constexpr int hunting_range = 30;
constexpr int nearby_settlements = 10;

struct Hideout {
    Point at;
    std::string words;  ///< "in the ruins of Orrin".
    EventId cause = no_id;
};

/// The world's sites and the ruins of war come before the woods.
Hideout find_hideout(Sim& sim, NationId nation) {
    std::vector<Hideout> ready;
    const auto is_free = [&](Point at) {
        return sim.owner(at) == nation && sim.theatre.nearest(at) != no_id &&
               none_of(sim.state.armies, [at](const Army& army) { return army.lair == at; });
    };
    for (const Site& site : sim.world.sites) {
        if (is_free(site.at)) ready.push_back({site.at, concat("at ", site.name)});
    }
    std::vector<SettlementId> own;
    for (const SettlementId id : sim.realm(nation).held) {
        if (!is_ruin(sim.place(id))) own.push_back(id);
        if (is_ruin(sim.place(id)) && is_free(sim.place(id).at))
            ready.push_back({sim.place(id).at, concat("in the ruins of ", sim.place(id).name), sim.holding(id).blow});
    }
    if (!ready.empty() && sim.chance(60)) return sim.random().pick(ready);
    const Point at = find_cover(sim, sim.place(sim.random().pick(own)).at);
    return {at, describe_hideout(sim, at)};
}

void raise_band(Sim& sim, NationId nation) {
    const Hideout hideout = find_hideout(sim, nation);
    RealmState& realm = sim.realm(nation);
    const int men_gathered = std::clamp(realm.outlaws / 2, smallest_band, largest_new_band) + sim.random().below(10);
    const bool is_hungry = sim.day() < realm.famine_until;
    const bool has_fought = sim.day() - realm.last_war < 2 * days_per_year && realm.last_war > 0;
    const EventId cause = is_hungry || has_fought ? realm.hardship : hideout.cause;
    realm.outlaws = std::max(realm.outlaws - 2 * men_gathered, 0);
    ArmyState& band = create_army(sim, no_id, hideout.at);
    band.bandits = true;
    band.lair = hideout.at;
    sim.add_troops(band, rabble(men_gathered));
    band.origin = sim.tell_one_of("bandits_appeared",
                                  {"$1 gathers $2 $3 $4", "$2 $3 make their lair $4, under $1",
                                   "Word spreads of $1, who hides $4 with $2 $3"},
                                  sim.leader(band).name, men_gathered,
                                  is_hungry    ? "starving peasants"
                                  : has_fought ? "deserters"
                                               : "outlaws",
                                  hideout.words)
                      .by(band)
                      .against(nation)
                      .because(cause)
                      .notable()
                      .as_cause();
}

/// Loot draws men, and an empty purse drives them off.
void keep_band(Sim& sim, ArmyState& band) {
    const NationId nation = sim.owner(band.at);
    const std::int64_t keep = divide_up(band.troops.total(), 4);
    if (band.purse < keep) return sim.lose_troops(band, percent_of(band.troops, 6));
    sim.spend(band.purse, keep);
    if (nation == no_id) return;
    const int joining =
        std::clamp(a_host_of_bandits - 1 - band.troops.total(), 0, std::min(sim.realm(nation).outlaws, 4));
    sim.realm(nation).outlaws -= joining;
    sim.add_troops(band, rabble(joining));
}

/// A tile of a busy route near the lair, out of sight of both its markets.
std::optional<Point> find_waylaying_place(Sim& sim, Point lair) {
    constexpr int clear_of_walls = 5;
    std::optional<Point> best;
    int best_merit = 0;
    Random random = sim.random();
    for (const Traffic& route : sim.state.traffic) {
        const Point from = sim.place(route.from).at;
        const Point to = sim.place(route.to).at;
        const int detour = manhattan_distance(from, lair) + manhattan_distance(lair, to) - manhattan_distance(from, to);
        if (detour > hunting_range || route.loads < best_merit || sim.day() < route.unsafe_until) continue;
        const int merit = scale(route.loads, random.between(30, 100), 100);
        if (merit <= best_merit) continue;
        const std::vector<Point> way = sim.router.wagon_route(from, to);
        if (count_of(way) <= 2 * clear_of_walls) continue;
        const Point nearest = *std::min_element(
            way.begin() + clear_of_walls, way.end() - clear_of_walls,
            [lair](Point a, Point b) { return distance_squared(a, lair) < distance_squared(b, lair); });
        if (manhattan_distance(nearest, lair) <= hunting_range) best = nearest, best_merit = merit;
    }
    return best;
}

bool raid_a_village(Sim& sim, ArmyState& band) {
    constexpr int worth_the_walk = 70;
    std::vector<SettlementId> prey;
    for (const auto [id, cost] : sim.router.around(band.at, nearby_settlements)) {
        if (!is_seat(sim.place(id)) && sim.holding(id).prosperity >= worth_the_walk && count_of(prey) < 3)
            prey.push_back(id);
    }
    if (prey.empty()) return false;
    const SettlementId village = sim.random().pick(prey);
    return begin_mission(sim, band, {Mission::raid, sim.place(village).at, village});
}

}  // namespace

Point find_cover(Sim& sim, Point near) {
    constexpr int range = 12;
    Random random = sim.random();
    std::pair<int, Point> best{0, near};
    for (int tries = 30; tries > 0; --tries) {
        const Point at =
            sim.world.extent.clamp(near + random.point_in({2 * range + 1, 2 * range + 1}) - Point{range, range});
        if (sim.theatre.nearest(at) == no_id || sim.world.road[at] != 0) continue;
        const int merit = cover_of(sim.world.terrain[at]) +
                          5 * std::min(manhattan_distance(at, sim.place(sim.theatre.nearest(at)).at), 8);
        if (merit > best.first) best = {merit, at};
    }
    return best.second;
}

std::string describe_hideout(const Sim& sim, Point at) {
    const Terrain ground = sim.world.terrain[at];
    const char* kind = ground == Terrain::forest  ? "woods"
                       : ground == Terrain::hills ? "hills"
                       : ground == Terrain::swamp ? "fens"
                                                  : "wastes";
    return concat("in the ", kind, " ", sim.whereabouts(at));
}

void turn_outlaw(Sim& sim, NationId nation, int men) {
    if (nation == no_id || men <= 0 || sim.rules.bandits == 0) return;
    RealmState& realm = sim.realm(nation);
    realm.outlaws = std::min(realm.outlaws + men, most_outlaws);
    if (sim.cause != no_id && sim.day() >= realm.famine_until) realm.hardship = sim.cause;
}

void gather_outlaws(Sim& sim) {
    int bands = 0;
    for (ArmyState& band : sim.state.armies) {
        if (!band.bandits || band.gone || band.controlled) continue;
        if (band.is_gang) continue;
        keep_band(sim, band);
        ++bands;
    }
    // Each site is a standing invitation, and there are always a few who need no reason.
    std::vector<int> sites(sim.realm_count());
    for (const Site& site : sim.world.sites) {
        if (const NationId nation = sim.owner(site.at); nation != no_id) sites[nation] = std::min(sites[nation] + 1, 6);
    }
    for (NationId nation = 0; nation < sim.realm_count() && sim.rules.bandits > 0; ++nation) {
        RealmState& realm = sim.realm(nation);
        if (!realm.alive) continue;
        realm.outlaws -= realm.outlaws / 25;
        const int pressure = realm.outlaws + 4 * realm.seats + 10 * sites[nation];
        const bool has_room =
            bands <= count_of(sim.theatre.seats) / seats_per_band && count_of(sim.state.armies) < max_armies / 2;
        if (!has_room || sim.random().below(1'700'000) >= pressure * sim.rules.bandits) continue;
        raise_band(sim, nation);
        ++bands;
    }
}

void lead_band(Sim& sim, ArmyState& band) {
    const bool is_new = !band.lair || sim.theatre.nearest(*band.lair) == no_id;
    if (is_new) band.lair = find_cover(sim, band.at);
    if (is_new || band.at == *band.lair) {
        const std::optional<Point> road = !is_new && sim.chance(60) ? find_waylaying_place(sim, band.at) : std::nullopt;
        if (road ? make_camp(sim, band, *road, 2 * days_per_month) : raid_a_village(sim, band)) return;
    }
    if (make_camp(sim, band, *band.lair, sim.random().between(25, 70))) return;
    band.lair = band.at;
    make_camp(sim, band, band.at, days_per_month);
}

bool break_up_band(Sim& sim, ArmyState& band, const BattleSide& victors) {
    const bool slips_away =
        band.troops.total() >= smallest_band && first_party(sim, victors) == nullptr && sim.chance(30);
    if (band.controlled || band.troops.total() >= a_host_of_bandits || slips_away || victors.armies.empty())
        return false;
    ArmyState* victor = sim.army(victors.armies.front());
    if (victor == nullptr) return false;
    const std::string career = band.deeds < 2 ? "" : concat(", after ", so_many(band.deeds, "outrage"));
    sim.tell_one_of("bandits_crushed",
                    {"$1 runs down $2 $3, and hangs the ringleaders$4",
                     "$2 is taken $3 by $1, and ends on the gallows$4", "$1 scatters the band of $2 $3$4"},
                    sim.title_of(*victor), sim.title_of(band), sim.whereabouts(band.at), career)
        .at(band.at)
        .by(*victor)
        .naming(victor->commander, band.commander)
        .because(band.origin)
        .notable(!band.is_gang || victor->party);
    pay(band.purse, sim.funds_of(*victor), band.purse);
    bury(sim, sim.leader(band));
    remove_army(sim, band);
    return true;
}

}  // namespace realmgen::war
