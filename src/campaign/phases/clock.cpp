// The order of things within an hour.
#include <utility>

#include "base/lists.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int hours_per_watch = 6;

template <class Act>
void for_each_army(Sim& sim, Act act) {
    // By index, since acting can add armies.
    for (int index = 0; index < count_of(sim.state.armies); ++index) {
        if (!sim.state.armies[index].gone) act(sim, sim.state.armies[index]);
    }
}

template <class Act>
void for_each_nation(Sim& sim, Act act) {
    for (NationId nation = 0, count = sim.realm_count(); nation < count; ++nation) {
        if (sim.realm(nation).alive) act(sim, nation);
    }
}

void run_month(Sim& sim) {
    run_markets(sim);
    run_economy(sim);
    run_parties_month(sim);
    age_and_ransom(sim);
    wear_on(sim);
    weigh_loyalties(sim);
    for_each_nation(sim, hold_court);
    for_each_nation(sim, stir_unrest);
    for_each_nation(sim, stir_vassal);
    tidy_exclaves(sim);
    keep_caravans(sim);
    gather_outlaws(sim);
    send_patrols(sim);
    fill_vacancies(sim);
}

void run_day(Sim& sim) {
    if (sim.day() % days_per_month == 0) run_month(sim);
    if (sim.day() % days_per_year == 0) {
        raise_hordes(sim);
        note_milestones(sim);
    }
    for_each_army(sim, feed_and_rest);
    for_each_army(sim, review_mission);
    for_each_army(sim, press_siege);
    govern(sim);
    keep_gangs(sim);
    keep_offers(sim);
    for_each_army(sim, command);
    // A war can begin between armies that already stand side by side.
    for_each_army(sim, [](Sim& same, ArmyState& army) {
        if (army.path.empty()) make_contact(same, army);
    });
}

bool is_claimed(const Sim& sim, const BattleSide& side) {
    const auto claimed = [&](NationId nation) { return nation != no_id && sim.realm(nation).claimed; };
    return claimed(side.nation) ||
           any_of(side.armies, [&](ArmyId id) { return sim.army(id)->claimed || claimed(sim.army(id)->nation); });
}

void run_hour(Sim& sim) {
    const int hour = ++sim.state.hour;
    for (ArmyState& army : sim.state.armies) {
        if (sim.has_players && sim.is_controlled(army)) {
            if (std::exchange(army.has_stepped, false)) make_contact(sim, army);
        } else if (!army.path.empty()) {
            march(sim, army);
        }
    }
    if (hour % hours_per_watch == 0) {
        keep_watch(sim);
        for_each_army(sim, follow_target);
    }
    if (!sim.state.parties.empty()) run_parties_hour(sim);
    if (hour % hours_per_day == 0) run_day(sim);
    if (hour % hours_per_day == 0 || !sim.state.clashes.empty() || sim.has_vacancies) settle(sim);
}

}  // namespace

void run_to_minute(Sim& sim, int minute) {
    if (sim.has_players) march_by_minutes(sim, minute);
    sim.state.minute = minute % minutes_per_hour;
    if (minute == minutes_per_hour) run_hour(sim);
}

void settle(Sim& sim) {
    State& state = sim.state;
    fill_vacancies(sim);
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
            // It takes no number, so that claiming a battle changes nothing that follows.
            if (std::exchange(sim.events.back().id, no_id) != no_id) --state.next_event;
            state.pending = std::move(battle);
        } else {
            conclude_battle(sim, *battle, roll_battle(sim, *battle));
            fill_vacancies(sim);
        }
    }
    settle_parties(sim);
    std::erase_if(state.armies, [](const ArmyState& army) { return army.gone; });
}

}  // namespace realmgen::war
