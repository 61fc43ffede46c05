// An army's life from day to day: food, morale and recruits.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int fresh_morale = 75;
constexpr int fewest_men = 20;
constexpr int days_to_recruit = 25;
/// Carts from home feed a siege camp on all but one day in so many.
constexpr int days_between_lean_days = 3;

int greatest_morale(const Sim& sim, const Army& army) { return sim.has_trait(army, Trait::inspiring) ? 100 : 85; }

bool is_farmland(Terrain terrain) {
    return terrain != Terrain::desert && terrain != Terrain::snow && is_passable(terrain);
}

/// Returns false if it goes hungry.
bool feed(Sim& sim, ArmyState& army) {
    constexpr int restocking = 3;
    const SettlementId shelter = sim.shelter_of(army);
    if (shelter != no_id && sim.holding(shelter).besieger != no_id) return sim.holding(shelter).stores > 0;
    const NationId owner = sim.owner(army.at);
    const bool welcome =
        army.nation == no_id ? owner != no_id && !sim.hostile(army, owner) : sim.friends(army.nation, owner);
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
    if (--army.supplies == 0) {
        sim.tell("desertion", sim.title_of(army), " runs out of food ", sim.whereabouts(army.at), ", and men slip away")
            .by(army)
            ->reason = "starving";
    }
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
        return sim.lose_troops(army.troops, leaving);
    }
    const Troops recruits = usual_troops(realm, std::clamp(std::min(lacking, realm.levy), 0, daily));
    // The next wages come first.
    if (cost_to_raise(sim, army.nation, recruits) + realm.income / 2 <= realm.treasury)
        enlist(sim, army.nation, army.troops, recruits);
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
    sim.lose_troops(army.troops, army.troops);
    sim.spend(army.purse, army.purse);
    sim.change_stock(army.loads, -army.loads);
    CommanderState& commander = sim.leader(army);
    if (commander.status == CommanderStatus::leading) commander.status = CommanderStatus::waiting;
    army.gone = true;
}

bool is_supplied(const Sim& sim, NationId nation, SettlementId seat) {
    const std::vector<SettlementId>& around = sim.theatre.borders[seat];
    return std::any_of(around.begin(), around.end(), [&](SettlementId other) {
        return sim.friends(nation, sim.holding(other).nation) && sim.holding(other).besieger == no_id;
    });
}

int food_needed(const Sim& sim, const Army& army, SettlementId seat, int days) {
    const int mild = is_farmland(sim.world.terrain[sim.place(seat).at]) ? std::clamp(sim.days_to_winter(), 0, days) : 0;
    const int unforaged = days - mild * sim.rules.forage / 100;
    return is_supplied(sim, army.nation, seat) ? unforaged / days_between_lean_days : unforaged;
}

void change_morale(const Sim& sim, ArmyState& army, int change) {
    army.morale = std::clamp(army.morale + change, 0, greatest_morale(sim, army));
}

void feed_and_rest(Sim& sim, ArmyState& army) {
    // Merchants buy their own bread.
    if (is_caravan(army)) return;
    const SettlementId shelter = sim.shelter_of(army);
    const bool resting = shelter != no_id && sim.holding(shelter).besieger == no_id;
    if (feed(sim, army)) {
        if (resting || army.morale < fresh_morale) change_morale(sim, army, resting ? 2 : sim.day() % 2);
    } else {
        const Troops leaving = percent_of(army.troops, sim.rules.starvation);
        sim.lose_troops(army.troops, leaving);
        turn_outlaw(sim, sim.owner(army.at), leaving.total());
        change_morale(sim, army, -2);
    }
    if (resting && sim.holding(shelter).nation == army.nation && is_field_army(army)) recruit(sim, army);
    // Only a nation's army needs numbers to be worth keeping, and a player's may carry on to the last man.
    if (army.troops.total() >= (army.controlled || !is_field_army(army) ? 1 : fewest_men)) return;
    sim.tell("army_disbanded", "The last men of ", sim.title_of(army), " go home").by(army);
    remove_army(sim, army);
}

void start_feud(Sim& sim, ArmyState& army, NationId nation) {
    if (army.nation != no_id || army.bandits || nation == no_id) return;
    if (!sim.hostile(army, nation)) {
        sim.tell("feud_started", sim.realm(nation).name, " declares ", sim.title_of(army), " an outlaw for two years")
            .by(army)
            .against(nation)
            .notable();
    }
    std::erase_if(army.feuds, [nation](Feud feud) { return feud.nation == nation; });
    army.feuds.push_back({nation, sim.day() + 2 * days_per_year});
}

}  // namespace realmgen::war
