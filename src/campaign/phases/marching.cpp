// Armies move tile by tile, and run into each other.
#include <algorithm>

#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"

namespace realmgen::war {
namespace {

constexpr int spotting_range = 5;
constexpr int springing_range = 3;

/// In movement cost a day, which is effort an hour.
int pace_of(const Sim& sim, const ArmyState& army) {
    int pace = army.troops.horse == army.troops.total() ? sim.rules.horse_pace : sim.rules.foot_pace;
    if (sim.has_trait(army, Trait::swift)) pace += pace / 5;
    // Those who flee drop their baggage, and those who chase leave it behind.
    if (sim.is_routed(army) || army.mission == Mission::attack) pace += pace / 4;
    return pace;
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

}  // namespace

bool set_course(Sim& sim, ArmyState& army, Point goal, bool stop_short) {
    std::vector<Point> path = sim.router.route(army.at, goal);
    if (path.empty()) return false;
    if (stop_short && path.size() > 1) path.pop_back();
    std::reverse(path.begin(), path.end());
    path.pop_back();
    if (path.empty() || army.path.empty() || path.back() != army.path.back()) army.effort = 0;
    army.path = std::move(path);
    return true;
}

void halt(ArmyState& army) {
    army.path.clear();
    army.effort = 0;
}

int step_effort(const Theatre& theatre, Point next) { return theatre.movement.cost(next) * hours_per_day; }

void march(Sim& sim, ArmyState& army) {
    army.effort += pace_of(sim, army);
    const int needed = step_effort(sim.theatre, army.path.back());
    if (army.effort < needed) return;
    army.at = army.path.back();
    army.path.pop_back();
    // At most a tile an hour, so that no army jumps past another.
    army.effort =
        army.path.empty() ? 0 : std::min(army.effort - needed, step_effort(sim.theatre, army.path.back()) - 1);
    if (army.path.empty()) arrive(sim, army);
    make_contact(sim, army);
}

void make_contact(Sim& sim, ArmyState& army) {
    if (army.hidden || sim.is_routed(army)) return;
    for (ArmyState& other : sim.state.armies) {
        const int distance = manhattan_distance(army.at, other.at);
        if (distance > (other.hidden ? spotting_range : 1) || other.id == army.id || other.gone) continue;
        if (!sim.hostile(army, other) || sim.is_routed(other) || sim.shelter_of(army) != no_id) continue;
        if (other.hidden) {
            near_ambush(sim, army, other);
        } else if (sim.shelter_of(other) == no_id) {
            // The one who came looking for a fight is the attacker.
            const bool caught = other.mission == Mission::attack && army.mission != Mission::attack;
            sim.state.clashes.push_back({BattleKind::field, caught ? other.id : army.id, caught ? army.id : other.id});
        }
    }
}

}  // namespace realmgen::war
