// The start of a campaign, and the order of things within an hour.
#include <algorithm>

#include "campaign/ai/ai.hpp"
#include "campaign/phases/phases.hpp"
#include "names/culture.hpp"

namespace realmgen::war {
namespace {

constexpr int hours_per_watch = 6;

void set_up_realm(Sim& sim, NationId id) {
    constexpr int months_saved = 6;
    constexpr int first_levy = 600;
    RealmState& realm = sim.realm(id);
    sim.earn(realm.treasury, std::int64_t{months_saved} * realm.income);
    realm.levy = first_levy;
    plan_forces(sim, id);
    int wanted = std::min(wanted_armies(sim, id), max_armies - count_of(sim.state.armies));
    for (SettlementId seat = 0; seat < count_of(sim.state.holdings) && wanted > 0; ++seat) {
        if (!is_seat(sim.place(seat)) || sim.holding(seat).nation != id) continue;
        // A nation with only a capital has all of its armies there.
        for (int here = realm.seats == 1 ? wanted : 1; here > 0; --here, --wanted) {
            sim.add_troops(create_army(sim, id, sim.place(seat).at).troops, usual_troops(realm, realm.army_size));
        }
    }
}

template <class Act>
void for_each_army(Sim& sim, Act act) {
    // By index, since acting can add armies.
    for (int index = 0; index < count_of(sim.state.armies); ++index) {
        if (!sim.state.armies[index].gone) act(sim, sim.state.armies[index]);
    }
}

void run_month(Sim& sim) {
    run_economy(sim);
    age_and_ransom(sim);
    wear_on(sim);
    for (NationId nation = 0, count = sim.realm_count(); nation < count; ++nation) stir_unrest(sim, nation);
}

void run_day(Sim& sim) {
    if (sim.day() % days_per_month == 0) run_month(sim);
    for_each_army(sim, feed_and_rest);
    for_each_army(sim, review_mission);
    for_each_army(sim, press_siege);
    govern(sim);
    for_each_army(sim, command);
    // A war can begin between armies that already stand side by side.
    for_each_army(sim, [](Sim& same, ArmyState& army) {
        if (army.path.empty()) make_contact(same, army);
    });
}

bool is_claimed(const Sim& sim, const BattleSide& side) {
    const auto claimed = [&](NationId nation) { return nation != no_id && sim.realm(nation).claimed; };
    return claimed(side.nation) || std::any_of(side.armies.begin(), side.armies.end(), [&](ArmyId id) {
               return sim.army(id)->claimed || claimed(sim.army(id)->nation);
           });
}

}  // namespace

void set_up(Sim& sim) {
    State& state = sim.state;
    state.draws = sim.theatre.world_hash;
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
    for (const Settlement& settlement : sim.world.settlements) {
        HoldingState& holding = state.holdings.emplace_back();
        holding.nation = holding.rightful = settlement.nation;
        holding.liege = settlement.liege.value_or(no_id);
        if (is_ruin(settlement)) holding.prosperity = 0;
    }
    recount_holdings(sim);
    for (SettlementId id = 0; id < count_of(state.holdings); ++id) {
        if (!is_seat(sim.place(id))) continue;
        sim.add_troops(sim.holding(id).garrison, full_garrison(sim, id));
        sim.holding(id).stores = full_stores(sim, id, 0);
    }
    run_economy(sim);
    for (NationId id = 0; id < sim.realm_count(); ++id) set_up_realm(sim, id);
}

void run_hour(Sim& sim) {
    const int hour = ++sim.state.hour;
    for (ArmyState& army : sim.state.armies) {
        if (!army.path.empty()) march(sim, army);
    }
    if (hour % hours_per_watch == 0) {
        keep_watch(sim);
        for_each_army(sim, follow_target);
    }
    if (hour % hours_per_day == 0) run_day(sim);
    if (hour % hours_per_day == 0 || !sim.state.clashes.empty()) settle(sim);
}

void settle(Sim& sim) {
    State& state = sim.state;
    while (!state.pending && !state.clashes.empty()) {
        std::optional<Battle> battle = draw_up(sim, state.clashes.front());
        state.clashes.erase(state.clashes.begin());
        if (!battle) continue;
        if (state.all_claimed || is_claimed(sim, battle->attackers) || is_claimed(sim, battle->defenders)) {
            sim.tell("battle_pending", men(battle->attackers.troops.total()), " face ",
                     men(battle->defenders.troops.total()), " ", sim.whereabouts(battle->at))
                .by(battle->attackers.nation)
                .against(battle->defenders.nation)
                .about(battle->settlement, battle->at)
                .notable();
            state.pending = std::move(battle);
        } else {
            conclude_battle(sim, *battle, roll_battle(sim, *battle));
        }
    }
    std::erase_if(state.armies, [](const ArmyState& army) { return army.gone; });
}

}  // namespace realmgen::war
