// Seats break away as a realm of their own.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int fewest_seats_to_split = 5;
constexpr int rebel_percent = 38;
constexpr int years_of_quiet = 15;

/// A fallen nation rises again if the seat was its own at the start or last rose with it, or if there is no room for a
/// new one.
NationId raise_realm(Sim& sim, SettlementId capital, bool nomadic) {
    NationId old = sim.place(capital).nation;
    if (sim.realm(old).alive && sim.holding(capital).last_rising != no_id) old = sim.holding(capital).last_rising;
    if ((sim.realm(old).alive || sim.realm(old).nomadic != nomadic) && sim.realm_count() < max_realms)
        return found_nation(sim, capital, nomadic);
    for (int tried = 0; sim.realm(old).alive; old = (old + 1) % max_realms) {
        if (++tried == max_realms) return no_id;
    }
    RealmState& realm = sim.realm(old);
    realm.alive = true;
    realm.nomadic = nomadic;
    realm.capital = capital;
    return old;
}

bool is_the_hosts(const Sim& sim, CommanderId id) {
    return any_of(sim.state.armies,
                  [id](const ArmyState& army) { return army.commander == id && army.controlled && !army.gone; });
}

/// The armies nearest to the rebels go over, until they have their share. A loyal lord leaves his.
void turn_armies(Sim& sim, NationId nation, NationId rebels) {
    const Point court = sim.place(sim.realm(rebels).capital).at;
    int wanted = wanted_armies(sim, rebels);
    std::vector<ArmyState*> loyal;
    for (ArmyState& army : sim.state.armies) {
        if (army.gone || !is_field_army(army)) continue;
        if (army.nation == rebels) --wanted;
        if (army.nation == nation && !army.controlled && !is_ruler(sim, army.commander)) loyal.push_back(&army);
    }
    sort_stably(loyal, [&](const Army* a, const Army* b) {
        return distance_squared(a->at, court) < distance_squared(b->at, court);
    });
    loyal.resize(std::clamp(wanted, 0, (count_of(loyal) + 1) / 2));
    for (ArmyState* army : loyal) {
        fail_mission(sim, *army, "rebellion", "the army joins the rebels");
        army->nation = rebels;
        if (sim.leader(*army).house == no_id) {
            sim.leader(*army).nation = rebels;
        } else {
            sim.leader(*army).status = CommanderStatus::waiting;
            army->commander = appoint_commander(sim, *army);
        }
    }
}

/// With no lords to lead them, the seats farthest from the capital go.
void split_in_two(Sim& sim, NationId nation) {
    const SettlementId capital = seats_of(sim, nation, sim.place(sim.realm(nation).capital).at).back();
    std::vector<SettlementId> seats = seats_of(sim, nation, sim.place(capital).at);
    std::erase(seats, sim.realm(nation).capital);
    seats.resize(divide_up(count_of(seats) * rebel_percent, 100));
    const NationId rebels = secede(sim, seats, no_id);
    if (rebels == no_id) return;
    sim.tell("nation_split", sim.realm(nation).name, " has grown too large to hold: ", count_of(seats),
             " seats break away as ", sim.realm(rebels).name, ", ruled from ", sim.place(capital).name)
        .by(rebels)
        .against(nation)
        .about(capital)
        .notable()
        ->reason = "distance";
}

}  // namespace

NationId secede(Sim& sim, const std::vector<SettlementId>& seats, CommanderId leader, bool as_nomads) {
    const NationId nation = sim.holder(seats.front());
    const int percent = 100 * count_of(seats) / sim.realm(nation).seats;
    if (leader != no_id && is_the_hosts(sim, leader)) return no_id;
    const NationId rebels = raise_realm(sim, seats.front(), as_nomads);
    if (rebels == no_id) return no_id;
    if (leader != no_id) change_allegiance(sim, leader, rebels);
    for (const SettlementId seat : seats) {
        const CommanderId lord = sim.holding(seat).lord;
        const bool follows = !as_nomads && lord != no_id && sim.person(lord).nation == nation;
        if (follows && change_allegiance(sim, lord, rebels)) sim.person(lord).loyalty = 90;
        change_owner(sim, seat, rebels);
        sim.holding(seat).rightful = sim.holding(seat).last_rising = rebels;
    }
    recount_holdings(sim);
    RealmState& parent = sim.realm(nation);
    RealmState& realm = sim.realm(rebels);
    pay(parent.treasury, realm.treasury, parent.treasury * percent / 100);
    realm.levy = scale(parent.levy, percent, 100);
    parent.levy -= realm.levy;
    realm.income = scale(parent.income, percent, 100);
    realm.last_war = sim.day();
    realm.quiet_until = parent.quiet_until = sim.day() + years_of_quiet * days_per_year;
    realm.exhaustion = 0;
    sim.part(nation, rebels).grudge = 80;
    if (leader != no_id) crown(sim, rebels, leader, no_id);
    if (sim.realm(rebels).reign.ruler != no_id) give_family(sim, rebels);
    if (!as_nomads) turn_armies(sim, nation, rebels);
    plan_forces(sim, rebels);
    return rebels;
}

void stir_unrest(Sim& sim, NationId nation) {
    RealmState& realm = sim.realm(nation);
    const int excess = size_of(sim, nation) - sim.rules.overstretched;
    const bool overstretched = excess >= 0 && realm.seats >= fewest_seats_to_split;
    realm.unrest = std::max(realm.unrest + (overstretched ? sim.rules.unrest * (50 + excess) / 50 : -1), 0);
    if (realm.unrest < 100) return;
    // Lords who have lately seen a rising wait for their time, but not for long in a vast realm.
    realm.unrest = sim.rules.dynasties != 0 && sim.day() < realm.quiet_until - excess * days_per_year / 6 ? 100 : 0;
    if (realm.unrest > 0) return;
    if (sim.rules.dynasties == 0) return split_in_two(sim, nation);
    force_rebellion(sim, nation);
}

}  // namespace realmgen::war
