// Armies move tile by tile, and run into each other.
#include <algorithm>

#include "base/prefetch.hpp"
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

/// In movement cost a day, which is effort an hour.
int pace_of(const Sim& sim, const ArmyState& army) {
    int pace = army.troops.horse == army.troops.total() ? sim.rules.horse_pace : sim.rules.foot_pace;
    if (army.stride.swift) pace += pace / 5;
    // Those who flee drop their baggage, and those who chase leave it behind.
    if (sim.is_routed(army) || army.mission == Mission::attack) pace += pace / 4;
    return pace;
}

/// The AI's armies keep together on the way to the same fight, so that they are not beaten one by one.
bool waits_for_comrades(Sim& sim, const ArmyState& army) {
    constexpr int waiting_range = 8;
    if ((army.mission != Mission::attack && army.mission != Mission::relieve) || army.nation == no_id ||
        sim.is_controlled(army))
        return false;
    bool waits = false;
    sim.roster.for_each_near(army.at, waiting_range, [&](int index) {
        const ArmyState& other = sim.state.armies[index];
        const bool same_errand = other.nation == army.nation && other.mission == army.mission &&
                                 other.target_army == army.target_army &&
                                 other.target_settlement == army.target_settlement;
        waits =
            waits || (same_errand && other.path.size() > army.path.size() && manhattan_distance(other.at, army.at) > 1);
    });
    return waits;
}

/// Of two armies that meet, the one that wants a fight more is the attacker, or else the one that came up.
int appetite_of(const Army& army) {
    switch (army.mission) {
        case Mission::attack: return 3;
        case Mission::relieve: return 2;
        case Mission::regroup: return 0;
        default: return 1;
    }
}

/// A patrol or a few outlaws hear an army coming long before, and it does not go out of its way for them.
bool evades(const Sim& sim, const ArmyState& few, const ArmyState& army) {
    const bool is_light =
        (few.bandits && !few.controlled && few.troops.total() < a_host_of_bandits) || few.role == Role::patrol;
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

bool set_course(Sim& sim, ArmyState& army, Point goal, bool stop_short) {
    std::vector<Point> path =
        is_caravan(army) ? sim.router.wagon_route(army.at, goal) : sim.router.route(army.at, goal);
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

int step_effort(const Theatre& theatre, Point next) {
    return static_cast<int>(theatre.ground[next].cost) * hours_per_day;
}

void march(Sim& sim, ArmyState& army) {
    if (army.stride.commander != army.commander) army.stride.swift = sim.has_trait(army, Trait::swift);
    if (const Point next = army.path.back(); army.stride.next != next || army.stride.commander != army.commander) {
        army.stride = {army.commander, next, step_effort(sim.theatre, next), army.stride.swift};
        prefetch(&sim.world.region[next]);
        if (army.path.size() > 1) prefetch(&sim.theatre.ground[army.path.end()[-2]]);
    }
    army.effort += pace_of(sim, army);
    const int needed = army.stride.effort;
    if (army.effort < needed) return;
    if (waits_for_comrades(sim, army)) {
        army.effort = needed - 1;
        return;
    }
    if (is_caravan(army)) pay_at_border(sim, army, army.path.back());
    army.at = army.path.back();
    army.path.pop_back();
    // At most a tile an hour, so that no army jumps past another.
    army.effort =
        army.path.empty() ? 0 : std::min(army.effort - needed, step_effort(sim.theatre, army.path.back()) - 1);
    if (army.path.empty()) arrive(sim, army);
    make_contact(sim, army);
}

void make_contact(Sim& sim, ArmyState& army) {
    if (is_caravan(army)) return run_the_gauntlet(sim, army);
    if (army.hidden || sim.is_routed(army) || sim.shelter_of(army) != no_id) return;
    std::vector<int> met;
    sim.roster.for_each_near(army.at, spotting_range, [&](int index) {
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
