// An army's life from day to day: food, morale and recruits.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int fresh_morale = 75;
constexpr int fewest_men = 20;
constexpr int days_to_recruit = 25;
/// Carts from home feed a siege camp on all but one day in so many.
constexpr int days_between_lean_days = 3;

bool is_farmland(Terrain terrain) {
    return terrain != Terrain::desert && terrain != Terrain::snow && is_passable(terrain);
}

void eat_a_ration(Sim& sim, ArmyState& army) {
    if (--army.supplies > 0) return;
    const std::string news = concat(sim.title_of(army), " runs out of food ", sim.whereabouts(army.at));
    (army.party ? sim.tell("food_gone", news) : sim.tell("desertion", news, ", and men slip away")).by(army)->reason =
        "starving";
}

/// A free party takes nothing from friends. Once its own food is gone, it begs enough to keep alive.
void eat_among_friends(Sim& sim, ArmyState& army) {
    constexpr int beggars_morale = 35;
    if (army.supplies > 0) return eat_a_ration(sim, army);
    if (army.morale > beggars_morale) change_morale(sim, army, -2);
}

void starve(Sim& sim, ArmyState& army) {
    change_morale(sim, army, -2);
    // Rounding up would take a man a day from the smallest party.
    if (army.party && !sim.chance(army.troops.total() * sim.rules.starvation)) return;
    const Troops leaving = but_for_the_leader(
        army, army.party ? some_of(army.troops, std::max(scale(army.troops.total(), sim.rules.starvation, 100), 1))
                         : percent_of(army.troops, sim.rules.starvation));
    sim.lose_troops(army, leaving);
    turn_outlaw(sim, sim.owner(army.at), leaving.total());
    if (army.party && leaving.total() > 0)
        sim.tell("desertion", sim.title_of(army), " loses ", men(leaving.total()), " to hunger").by(army)->reason =
            "starving";
}

/// Returns false if it goes hungry.
bool feed(Sim& sim, ArmyState& army) {
    constexpr int restocking = 3;
    const SettlementId shelter = sim.shelter_of(army);
    if (shelter != no_id && sim.holding(shelter).besieger != no_id) return sim.holding(shelter).stores > 0;
    const NationId owner = sim.owner(army.at);
    const bool welcome =
        army.nation == no_id ? owner != no_id && !sim.hostile(army, owner) : sim.friends(army.nation, owner);
    if (welcome && army.nation == no_id && army.party) return eat_among_friends(sim, army), true;
    // Outlaws poach and pilfer wherever they lie up.
    if (welcome || (army.bandits && army.mission == Mission::camp)) {
        army.supplies = std::min(army.supplies + restocking, sim.rules.supply_days);
        return true;
    }
    const bool is_carted = army.mission == Mission::besiege && army.arrived != no_id &&
                           sim.day() % days_between_lean_days != 0 &&
                           is_supplied(sim, army.nation, army.target_settlement);
    if (is_carted) return true;
    if (!sim.is_winter() && is_farmland(sim.world.terrain[army.at]) && sim.chance(sim.rules.forage)) return true;
    if (army.supplies == 0) return false;
    eat_a_ration(sim, army);
    return true;
}

/// Brings an army that rests at home toward its nation's chosen size, up or down.
void recruit(Sim& sim, ArmyState& army) {
    RealmState& realm = sim.realm(army.nation);
    const int lacking = realm.army_size - army.troops.total();
    const int daily = divide_up(realm.army_size, days_to_recruit);
    if (lacking < -realm.army_size / 4 && !sim.is_controlled(army)) {
        const Troops leaving = part_of(army.troops, daily / 4, army.troops.total());
        realm.levy = std::min(realm.levy + leaving.total(), max_troops);
        return sim.lose_troops(army, leaving);
    }
    const int wanted = std::min({lacking, realm.levy, daily});
    if (wanted <= 0) return;
    const Counts recruits = levy_for(sim, army.nation, usual_troops(realm, wanted), counts_of(sim.rules, army));
    // The next wages come first.
    if (cost_to_raise(sim, army.nation, recruits) + realm.income / 2 <= realm.treasury)
        enlist(sim, army.nation, army, recruits);
}

}  // namespace

ArmyState& create_army(Sim& sim, NationId nation, Point at, std::string_view commander, Role role) {
    ArmyState& army = sim.state.armies.emplace_back();
    army.id = sim.state.next_army++;
    army.nation = nation;
    army.at = at;
    army.role = role;
    army.commander = appoint_commander(sim, army, commander);
    army.morale = fresh_morale;
    army.supplies = sim.rules.supply_days;
    return army;
}

void remove_army(Sim& sim, ArmyState& army) {
    fail_mission(sim, army, "destroyed", "the army is no more");
    sim.lose_troops(army, army.troops);
    sim.spend(army.purse, army.purse);
    sim.change_stock(army.loads, -army.loads);
    CommanderState& commander = sim.leader(army);
    if (commander.status == CommanderStatus::leading) commander.status = CommanderStatus::waiting;
    army.gone = true;
}

bool is_supplied(const Sim& sim, NationId nation, SettlementId seat) {
    const std::span<const SettlementId> around = sim.theatre.borders[seat];
    return any_of(around, [&](SettlementId other) {
        return sim.friends(nation, sim.holder(other)) && sim.holding(other).besieger == no_id;
    });
}

int food_needed(const Sim& sim, const Army& army, SettlementId seat, int days) {
    const int mild = is_farmland(sim.world.terrain[sim.place(seat).at]) ? std::clamp(sim.days_to_winter(), 0, days) : 0;
    const int unforaged = days - mild * sim.rules.forage / 100;
    return is_supplied(sim, army.nation, seat) ? unforaged / days_between_lean_days : unforaged;
}

void change_morale(const Sim& sim, ArmyState& army, int change) {
    constexpr int most_uninspired = 85;
    army.morale = std::clamp(army.morale + change, 0, sim.stride_of(army).inspiring ? 100 : most_uninspired);
}

void feed_and_rest(Sim& sim, ArmyState& army) {
    // Merchants buy their own bread.
    if (is_caravan(army)) return;
    const SettlementId shelter = sim.shelter_of(army);
    const bool resting = shelter != no_id && sim.holding(shelter).besieger == no_id;
    const int rest = std::max(resting ? 2 : 0, army.party ? rest_in_town(sim, army) : 0);
    if (!feed(sim, army)) {
        starve(sim, army);
    } else if ((rest > 0 || army.morale < fresh_morale) && !(army.party && army.supplies == 0)) {
        change_morale(sim, army, rest > 0 ? rest : sim.day() % 2);
    }
    if (resting && sim.holder(shelter) == army.nation && is_field_army(army) && !army.party) recruit(sim, army);
    // Only a nation's army needs numbers to be worth keeping, and a player's may carry on to the last man.
    if (army.troops.total() >= (army.controlled || !is_field_army(army) ? 1 : fewest_men)) return;
    sim.tell("army_disbanded", "The last men of ", sim.title_of(army), " go home").by(army);
    remove_army(sim, army);
}

void enter_service(Sim& sim, ArmyState& army, NationId nation) {
    fail_mission(sim, army, "new orders", "the army enters new service");
    sim.tell("army_joined", sim.title_of(army), " enters the service of ", sim.realm(nation).name)
        .by(army)
        .by(nation)
        .notable();
    army.nation = sim.leader(army).nation = nation;
    army.feuds.clear();
}

void leave_service(Sim& sim, ArmyState& army) {
    fail_mission(sim, army, "new orders", "the army leaves its service");
    sim.tell("army_left", sim.leader(army).name, " leaves the service of ", sim.realm(army.nation).name)
        .by(army)
        .notable();
    army.controlled = sim.is_controlled(army);
    if (sim.leader(army).seat != no_id) sim.has_vacancies = true;
    army.nation = sim.leader(army).nation = no_id;
}

Troops but_for_the_leader(const ArmyState& army, Troops leaving) {
    return army.party && leaving == army.troops ? some_of(leaving, std::max(leaving.total() - 1, 0)) : leaving;
}

void start_feud(Sim& sim, ArmyState& army, NationId nation) {
    if (army.nation != no_id || army.bandits || nation == no_id) return;
    if (!sim.hostile(army, nation)) {
        sim.tell("feud_started", sim.realm(nation).name, " declares ", sim.title_of(army), " an outlaw for two years")
            .by(army)
            .against(nation)
            .notable();
        if (army.party) outrage(sim, army, nation);
    }
    std::erase_if(army.feuds, [nation](Feud feud) { return feud.nation == nation; });
    army.feuds.push_back({nation, sim.day() + 2 * days_per_year});
}

}  // namespace realmgen::war
