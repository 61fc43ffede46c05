// An army's life from day to day: food, morale and recruits.
#include <algorithm>

#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int fresh_morale = 75;
constexpr int fewest_men = 20;
constexpr int days_to_recruit = 25;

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
    if (welcome) {
        army.supplies = std::min(army.supplies + restocking, sim.rules.supply_days);
        return true;
    }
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

ArmyState& create_army(Sim& sim, NationId nation, Point at, std::string_view commander) {
    ArmyState& army = sim.state.armies.emplace_back();
    army.id = sim.state.next_army++;
    army.commander = appoint_commander(sim, nation, at, commander);
    army.nation = nation;
    army.at = at;
    army.morale = fresh_morale;
    army.supplies = sim.rules.supply_days;
    return army;
}

void remove_army(Sim& sim, ArmyState& army) {
    fail_mission(sim, army, "destroyed", "the army is no more");
    sim.lose_troops(army.troops, army.troops);
    sim.spend(army.purse, army.purse);
    CommanderState& commander = sim.leader(army);
    if (commander.status == CommanderStatus::leading) commander.status = CommanderStatus::waiting;
    army.gone = true;
}

void change_morale(const Sim& sim, ArmyState& army, int change) {
    army.morale = std::clamp(army.morale + change, 0, greatest_morale(sim, army));
}

void feed_and_rest(Sim& sim, ArmyState& army) {
    const SettlementId shelter = sim.shelter_of(army);
    const bool resting = shelter != no_id && sim.holding(shelter).besieger == no_id;
    if (feed(sim, army)) {
        if (resting || army.morale < fresh_morale) change_morale(sim, army, resting ? 2 : sim.day() % 2);
    } else {
        sim.lose_troops(army.troops, percent_of(army.troops, sim.rules.starvation));
        change_morale(sim, army, -2);
    }
    if (resting && sim.holding(shelter).nation == army.nation) recruit(sim, army);
    // A player's handful may carry on to the last man.
    if (army.troops.total() >= (army.controlled ? 1 : fewest_men)) return;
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
