// Armies run into each other.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int spotting_range = 5;
constexpr int springing_range = 3;
/// The rest of a crowd are met on a later day. Without a limit, the queue of fights could hold every pair of armies.
constexpr std::size_t most_met_at_once = 8;

/// Of two armies that meet, the one that wants a fight more is the attacker, or else the one that came up.
int appetite_of(const Army& army) {
    switch (army.mission) {
        case Mission::attack: return 3;
        case Mission::relieve: return 2;
        case Mission::regroup: return army.party ? -1 : 0;
        // A party attacks only when it is told to.
        default: return army.party ? -1 : 1;
    }
}

/// A patrol or a few outlaws hear an army coming long before, and it does not go out of its way for them. Outlaws also
/// keep clear of a party that is too strong for them.
bool evades(const Sim& sim, const ArmyState& few, const ArmyState& army) {
    const bool are_outlaws = few.bandits && !few.controlled && few.troops.total() < a_host_of_bandits;
    if (are_outlaws && army.party)
        return army.target_army != few.id && few.target_army != army.id && !dares_to_attack(sim, few, army);
    const bool is_light = are_outlaws || few.role == Role::patrol;
    return is_light && is_field_army(army) && !sim.is_controlled(army) && army.target_army != few.id;
}

bool spots(Sim& sim, const ArmyState& victim, const ArmyState& ambusher) {
    constexpr int fair_cover = 50;
    int chance = sim.rules.spot_chance;
    chance += chance *
              (3 * (sim.leader(victim).skill - sim.leader(ambusher).skill) + fair_cover -
               cover_of(sim.world.terrain[ambusher.at])) /
              50;
    if (sim.has_trait(victim, Trait::cautious)) chance *= 2;
    if (sim.has_trait(ambusher, Trait::cunning)) chance /= 2;
    return sim.chance(chance);
}

void near_ambush(Sim& sim, const ArmyState& victim, ArmyState& ambusher) {
    if (std::find(ambusher.passed.begin(), ambusher.passed.end(), victim.id) == ambusher.passed.end()) {
        ambusher.passed.push_back(victim.id);
        if (spots(sim, victim, ambusher)) {
            sim.tell("ambush_spotted", "Scouts of ", sim.title_of(victim), " find ", sim.title_of(ambusher),
                     " lying in wait ", sim.whereabouts(ambusher.at))
                .at(ambusher.at)
                .by(victim)
                .against(ambusher.nation);
            return fail_mission(sim, ambusher, "spotted", "it has been seen");
        }
    }
    if (manhattan_distance(victim.at, ambusher.at) <= springing_range)
        sim.state.clashes.push_back({BattleKind::ambush, ambusher.id, victim.id});
}

/// A warband that hunts one of a nation's armies becomes the nation's enemy only when they meet.
void fall_upon(Sim& sim, ArmyState& hunter, const ArmyState& met) {
    if (hunter.target_army == met.id && hunter.mission == Mission::attack) start_feud(sim, hunter, met.nation);
}

}  // namespace

void make_contact(Sim& sim, ArmyState& army) {
    if (is_caravan(army)) return run_the_gauntlet(sim, army);
    if (army.hidden || sim.is_routed(army) || sim.shelter_of(army) != no_id) return;
    std::vector<int> met;
    sim.roster.for_each_near(army.at, spotting_range, Among::fighters, [&](int index) {
        const ArmyState& other = sim.state.armies[index];
        if (manhattan_distance(army.at, other.at) > (other.hidden ? spotting_range : 1) || other.id == army.id) return;
        const bool within_reach = other.hidden || sim.shelter_of(other) == no_id;
        const bool slip_past = evades(sim, army, other) || evades(sim, other, army);
        if (within_reach && sim.hostile(army, other) && !sim.is_routed(other) && !slip_past) met.push_back(index);
    });
    std::sort(met.begin(), met.end());
    met.resize(std::min(met.size(), most_met_at_once));
    for (const int index : met) {
        ArmyState& other = sim.state.armies[index];
        if (other.hidden) {
            near_ambush(sim, army, other);
        } else {
            const bool caught = appetite_of(other) > appetite_of(army);
            fall_upon(sim, army, other);
            fall_upon(sim, other, army);
            sim.state.clashes.push_back({BattleKind::field, caught ? other.id : army.id, caught ? army.id : other.id});
        }
    }
}

}  // namespace realmgen::war
