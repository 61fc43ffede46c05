// The start of a campaign.
#include <algorithm>

#include "campaign/party/party.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "names/culture.hpp"

namespace realmgen::war {
namespace {

void set_up_realm(Sim& sim, NationId id) {
    constexpr int months_saved = 6;
    constexpr int first_levy = 600;
    RealmState& realm = sim.realm(id);
    sim.earn(realm.treasury, std::int64_t{months_saved} * realm.income);
    realm.levy = first_levy;
    plan_forces(sim, id);
    int wanted = std::min(wanted_armies(sim, id), max_armies - count_of(sim.state.armies));
    for (SettlementId seat = 0; seat < count_of(sim.state.holdings) && wanted > 0; ++seat) {
        if (!is_seat(sim.place(seat)) || sim.holder(seat) != id) continue;
        // A nation with only a capital has all of its armies there.
        for (int here = realm.seats == 1 ? wanted : 1; here > 0; --here, --wanted) {
            sim.change_troops(create_army(sim, id, sim.place(seat).at),
                              levy_for(sim, id, usual_troops(realm, realm.army_size), {}));
        }
    }
}

void seat_first_ruler(Sim& sim, NationId nation) {
    // Some years of the reign lie before the start, or every realm would bury a ruler in the same decade.
    const CommanderId ruler = add_person(sim, nation, nation, {24, 58});
    crown(sim, nation, ruler, no_id);
    sim.realm(nation).reign.began -= sim.random().below((age_of(sim, ruler) - 20) * days_per_year / 2);
    give_family(sim, nation);
}

}  // namespace

void set_up(Sim& sim) {
    State& state = sim.state;
    state.draws = sim.theatre.world_hash();
    for (const Nation& nation : sim.world.nations) {
        RealmState& realm = state.realms.emplace_back();
        realm.name = nation.name;
        realm.color = nation.color;
        realm.properties = nation.properties;
        realm.nomadic = nation.nomadic;
        realm.capital = nation.capital;
        realm.culture = culture_named(nation.culture);
    }
    state.relations.resize(relation_index(0, sim.realm_count()));
    add_holdings(sim);
    for (SettlementId id = 0; id < count_of(state.holdings); ++id) {
        const Settlement& settlement = sim.place(id);
        HoldingState& holding = sim.holding(id);
        set_owner(sim, id, holding.rightful = settlement.nation);
        holding.liege = settlement.liege.value_or(no_id);
        if (is_ruin(settlement)) holding.prosperity = 0;
    }
    recount_holdings(sim);
    for (SettlementId id = 0; id < count_of(state.holdings); ++id) {
        if (!is_seat(sim.place(id))) continue;
        sim.add_troops(sim.holding(id), full_garrison(sim, id));
        sim.holding(id).stores = full_stores(sim, id, 0);
    }
    people_the_land(sim);
    run_economy(sim);
    for (NationId id = 0; id < sim.realm_count(); ++id) set_up_realm(sim, id);
}

void people_the_land(Sim& sim) {
    constexpr int usual_age = 35 * days_per_year;
    State& state = sim.state;
    if (state.beginning) return;
    const std::size_t told = sim.events.size();
    const auto villages = std::count_if(sim.world.settlements.begin(), sim.world.settlements.end(),
                                        [](const Settlement& place) { return place.kind == SettlementKind::village; });
    state.beginning = {sim.random().next64(), static_cast<int>(villages), count_of(sim.theatre.seats),
                       sim.world.spacing};
    for (Commander& commander : state.commanders) commander.born = sim.day() - usual_age;
    open_markets(sim);
    for (NationId id = 0; id < sim.realm_count() && sim.rules.dynasties != 0; ++id) {
        if (sim.realm(id).alive) seat_first_ruler(sim, id);
    }
    fill_vacancies(sim);
    // A save of 1.0 does not tell which of a nation's armies began as warbands, but only those have a purse.
    for (ArmyState& army : state.armies) {
        if (army.controlled && (army.nation == no_id || army.purse > 0)) enrol_party(sim, army);
    }
    // These lords have always been there.
    sim.events.resize(told);
}

}  // namespace realmgen::war
