// Realms gain and lose seats, fall, are founded, and split.
#include <algorithm>
#include <tuple>
#include <utility>

#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"
#include "edit/tools/territory.hpp"
#include "names/namer.hpp"
#include "world/nation_colors.hpp"

namespace realmgen::war {
namespace {

constexpr int fewest_seats_to_split = 5;
constexpr int rebel_percent = 38;

/// Nearest to `from` first.
std::vector<SettlementId> seats_of(const Sim& sim, NationId nation, Point from) {
    std::vector<SettlementId> seats;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        if (is_seat(sim.place(id)) && sim.holding(id).nation == nation) seats.push_back(id);
    }
    const auto rank = [&](SettlementId id) { return std::pair(distance_squared(sim.place(id).at, from), id); };
    std::sort(seats.begin(), seats.end(), [&](SettlementId a, SettlementId b) { return rank(a) < rank(b); });
    return seats;
}

void fall(Sim& sim, NationId nation, NationId victor) {
    RealmState& realm = sim.realm(nation);
    sim.tell("nation_fell", realm.name, " falls, its last seat lost to ", sim.realm(victor).name)
        .by(nation)
        .against(victor)
        .notable();
    realm.alive = false;
    realm.capital = realm.overlord = no_id;
    realm.plan.reset();
    realm.sightings.clear();
    realm.levy = realm.unrest = realm.exhaustion = 0;
    pay(realm.treasury, sim.realm(victor).treasury, realm.treasury);
    for (ArmyState& army : sim.state.armies) {
        if (army.nation != nation || army.gone) continue;
        fail_mission(sim, army, "fallen", "its nation has fallen");
        // A player's army lives on as a free warband.
        army.controlled = army.controlled || realm.controlled;
        if (!army.controlled) remove_army(sim, army);
        if (!army.gone) army.nation = sim.leader(army).nation = no_id;
    }
    realm.controlled = false;
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (other != nation) sim.relation(nation, other) = {};
    }
}

void move_capital(Sim& sim, NationId nation, NationId victor) {
    const std::vector<SettlementId> seats = seats_of(sim, nation, sim.place(sim.realm(nation).capital).at);
    if (seats.empty()) return fall(sim, nation, victor);
    // Away from the front, but not to the far end.
    seat_the_court(sim, nation, seats[seats.size() / 2]);
}

void settle_nomads(Sim& sim, NationId nation) {
    RealmState& realm = sim.realm(nation);
    if (!realm.nomadic || realm.seats < sim.rules.nomad_realm) return;
    realm.nomadic = false;
    sim.tell("nomads_settled", realm.name, " has won a realm, and settles down to rule it").by(nation).notable();
}

void set_owner(Sim& sim, SettlementId id, NationId to) {
    const NationId from = std::exchange(sim.holding(id).nation, to);
    if (from != to) sim.transfers.push_back({sim.day(), id, from, to});
}

void change_owner(Sim& sim, SettlementId seat, NationId to) {
    end_siege(sim, seat, "lifted", "ends, for it has a new master");
    set_owner(sim, seat, to);
    sim.holding(seat).taken = sim.day();
}

/// A fallen nation rises again if the rebels' seat was its own at the start, or if there is no room for a new one.
NationId raise_rebels(Sim& sim, SettlementId capital) {
    NationId old = sim.place(capital).nation;
    if (sim.realm(old).alive && sim.realm_count() < max_realms) return found_realm(sim, capital);
    for (int tried = 0; sim.realm(old).alive; old = (old + 1) % max_realms) {
        if (++tried == max_realms) return no_id;
    }
    RealmState& realm = sim.realm(old);
    realm.alive = true;
    realm.capital = capital;
    return old;
}

void split(Sim& sim, NationId nation) {
    const SettlementId capital = seats_of(sim, nation, sim.place(sim.realm(nation).capital).at).back();
    const NationId rebels = raise_rebels(sim, capital);
    if (rebels == no_id) return;
    std::vector<SettlementId> seats = seats_of(sim, nation, sim.place(capital).at);
    std::erase(seats, sim.realm(nation).capital);
    seats.resize(divide_up(count_of(seats) * rebel_percent, 100));
    for (const SettlementId seat : seats) {
        change_owner(sim, seat, rebels);
        sim.holding(seat).rightful = rebels;
    }
    recount_holdings(sim);
    RealmState& parent = sim.realm(nation);
    RealmState& realm = sim.realm(rebels);
    pay(parent.treasury, realm.treasury, parent.treasury * rebel_percent / 100);
    realm.levy = scale(parent.levy, rebel_percent, 100);
    parent.levy -= realm.levy;
    realm.income = scale(parent.income, rebel_percent, 100);
    realm.last_war = sim.day();
    sim.party(nation, rebels).grudge = 80;
    sim.tell("nation_split", parent.name, " has grown too large to hold: ", count_of(seats), " seats break away as ",
             realm.name, ", ruled from ", sim.place(capital).name)
        .by(rebels)
        .against(nation)
        .about(capital, sim.place(capital).at)
        .notable();
    int turncoats = wanted_armies(sim, rebels) - 1;
    for (ArmyState& army : sim.state.armies) {
        if (army.nation != nation || army.gone || army.controlled || turncoats-- <= 0) continue;
        fail_mission(sim, army, "rebellion", "the army joins the rebels");
        army.nation = sim.leader(army).nation = rebels;
    }
    plan_forces(sim, rebels);
}

}  // namespace

void seat_the_court(Sim& sim, NationId nation, SettlementId capital) {
    sim.realm(nation).capital = capital;
    sim.tell("capital_moved", sim.realm(nation).name, " moves its capital to ", sim.place(capital).name)
        .by(nation)
        .about(capital, sim.place(capital).at)
        .notable();
}

void transfer_seat(Sim& sim, SettlementId seat, NationId to) {
    const NationId former = sim.holding(seat).nation;
    change_owner(sim, seat, to);
    if (sim.realm(former).capital == seat) move_capital(sim, former, to);
    recount_holdings(sim);
    settle_nomads(sim, to);
}

void recount_holdings(Sim& sim) {
    for (RealmState& realm : sim.state.realms) realm.settlements = realm.seats = 0;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        if (is_ruin(sim.place(id))) {
            holding.taken = 0;  // No war counts it as won.
            holding.liege = no_id;
            holding.nation = sim.holding(editing::seat_for(sim.world, sim.place(id).at)).nation;
            continue;
        }
        const bool seat = is_seat(sim.place(id));
        if (!seat) set_owner(sim, id, sim.holding(holding.liege).nation);
        RealmState& realm = sim.realm(holding.nation);
        if (seat) holding.liege = realm.capital == id ? no_id : realm.capital;
        ++realm.settlements;
        realm.seats += seat ? 1 : 0;
    }
}

NationId found_realm(Sim& sim, SettlementId capital) {
    const NationId id = sim.realm_count();
    if (id >= max_realms) return no_id;
    Namer namer(1);
    for (const Realm& other : sim.state.realms) namer.reserve(other.name);
    Random random = sim.random();
    RealmState realm;
    realm.culture = sim.realm(sim.place(capital).nation).culture;
    realm.name = namer.nation(random, realm.culture);
    realm.color = nation_color(id);
    realm.capital = capital;
    realm.last_war = sim.day();
    sim.state.realms.push_back(std::move(realm));
    sim.state.relations.resize(relation_index(0, id + 1));
    return id;
}

int size_of(const Sim& sim, NationId nation) {
    const std::vector<Nation>& first = sim.world.nations;
    const auto settled = std::count_if(first.begin(), first.end(), [](const Nation& one) { return !one.nomadic; });
    const auto seats = std::count_if(sim.world.regions.begin(), sim.world.regions.end(),
                                     [&](const Region& region) { return is_seat(sim.place(region.seat)); });
    // Even where one nation began with everything, it can be too large.
    return scale(sim.realm(nation).seats, 100 * std::max<std::int64_t>(settled, 2), std::max<std::int64_t>(seats, 1));
}

void stir_unrest(Sim& sim, NationId nation) {
    RealmState& realm = sim.realm(nation);
    const int excess = size_of(sim, nation) - sim.rules.overstretched;
    const bool overstretched = excess >= 0 && realm.seats >= fewest_seats_to_split;
    realm.unrest = std::max(realm.unrest + (overstretched ? sim.rules.unrest * (50 + excess) / 50 : -1), 0);
    if (realm.unrest < 100) return;
    realm.unrest = 0;
    split(sim, nation);
}

}  // namespace realmgen::war
