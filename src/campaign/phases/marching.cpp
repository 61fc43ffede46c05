// Armies move tile by tile: the host's by the minute, and the others by the hour.
#include <algorithm>

#include "base/prefetch.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

int slowest_speed(const Rules& rules, const Counts& counts) {
    int speed = INT32_MAX;
    for (int type = 0; type < count_of(counts); ++type) {
        if (counts[type] > 0) speed = std::min(speed, rules.troops[type].speed);
    }
    return speed;
}

int pace_under(const Sim& sim, const ArmyState& army, bool is_swift) {
    int pace = army.troops.horse == army.troops.total() ? sim.rules.horse_pace : sim.rules.foot_pace;
    if (!army.counts.empty()) pace = slowest_speed(sim.rules, army.counts);
    if (is_swift) pace += pace / 5;
    if (army.party && army.supplies == 0) pace -= pace / 4;
    // Those who flee drop their baggage, and those who chase leave it behind.
    if (sim.is_routed(army) || army.mission == Mission::attack) pace += pace / 4;
    return pace;
}

/// The AI's armies keep together on the way to the same fight, so that they are not beaten one by one.
bool waits_for_comrades(const Sim& sim, const ArmyState& army) {
    constexpr int waiting_range = 8;
    if ((army.mission != Mission::attack && army.mission != Mission::relieve) || army.nation == no_id) return false;
    bool waits = false;
    sim.roster.for_each_near(army.at, waiting_range, Among::fighters, [&](int index) {
        const ArmyState& other = sim.state.armies[index];
        const bool same_errand = other.nation == army.nation && other.mission == army.mission &&
                                 other.target_army == army.target_army &&
                                 other.target_settlement == army.target_settlement;
        waits =
            waits || (same_errand && other.path.size() > army.path.size() && manhattan_distance(other.at, army.at) > 1);
    });
    return waits;
}

void look_ahead(const Sim& sim, ArmyState& army) {
    army.stride.effort = step_effort(sim.theatre, army.path.back());
    army.stride.is_to_border = sim.theatre.ground[army.path.back()].is_on_border != 0;
    if (army.stride.is_to_border) prefetch(&sim.world.region[army.path.back()]);
    prefetch(&sim.theatre.ground[army.path.end()[army.path.size() > 1 ? -2 : -1]]);
    prefetch(&army.path[std::max(count_of(army.path) - 3, 0)]);
}

/// Its effort must be enough for the step.
void step_onto_next(Sim& sim, ArmyState& army, int needed) {
    army.at = army.path.back();
    army.path.pop_back();
    if (army.path.empty()) {
        army.effort = 0;
        return arrive(sim, army);
    }
    look_ahead(sim, army);
    // At most a tile an hour, so that no army jumps past another.
    army.effort = std::min(army.effort - needed, army.stride.effort - 1);
}

/// What one of the host's armies is covering now: the rest of a step, or the way back to its own tile.
struct Leg {
    int effort_left = 0;
    int pace = 0;

    /// From the start of the hour. Rounding each such sum, and not each minute, makes the length of a step immaterial.
    int effort_by(int minute) const { return pace * minute / minutes_per_hour; }
    int last_minute(int now) const { return divide_up((effort_by(now) + effort_left) * minutes_per_hour, pace); }
};

bool is_under_way(const ArmyState& army) { return army.lean ? army.lean->is_returning : !army.path.empty(); }

Leg leg_of(const Sim& sim, const ArmyState& army) {
    const int needed = step_effort(sim.theatre, heading_of(army).toward);
    return {army.lean ? army.lean->effort : needed - army.effort, std::min(pace_of(sim, army), needed)};
}

void cover_leg(Sim& sim, ArmyState& army, int from, int until) {
    const Leg leg = leg_of(sim, army);
    const int effort = leg.effort_by(until) - leg.effort_by(from);
    if (army.lean) {
        if ((army.lean->effort -= effort) <= 0) army.lean.reset();
        return;
    }
    army.effort += effort;
    if (effort < leg.effort_left) return;
    step_onto_next(sim, army, step_effort(sim.theatre, army.path.back()));
    enter_tile(sim, army);
}

}  // namespace

int step_effort(const Theatre& theatre, Point next) {
    return static_cast<int>(theatre.ground[next].cost) * hours_per_day;
}

int pace_of(const Sim& sim, const ArmyState& army) { return pace_under(sim, army, sim.has_trait(army, Trait::swift)); }

void march(Sim& sim, ArmyState& army) {
    if (sim.stride_of(army).effort == 0) look_ahead(sim, army);
    if (army.awaits_escort) return;
    army.effort += pace_under(sim, army, army.stride.swift);
    const int needed = army.stride.effort;
    if (army.effort < needed) return;
    if (waits_for_comrades(sim, army)) {
        army.effort = needed - 1;
        return;
    }
    if (army.stride.is_to_border && is_caravan(army)) pay_at_border(sim, army, army.path.back());
    army.lean.reset();
    step_onto_next(sim, army, needed);
    make_contact(sim, army);
}

void march_by_minutes(Sim& sim, int until) {
    std::vector<ArmyState*> marching;
    for (ArmyState& army : sim.state.armies) {
        if (is_under_way(army) && sim.is_controlled(army)) marching.push_back(&army);
    }
    // From one end of a leg to the next, so that what happens at each keeps its order however the clock is stepped.
    for (int now = sim.state.minute; now < until && !marching.empty();) {
        int next = until;
        for (const ArmyState* army : marching) next = std::min(next, leg_of(sim, *army).last_minute(now));
        for (ArmyState* army : marching) cover_leg(sim, *army, now, next);
        std::erase_if(marching, [](const ArmyState* army) { return !is_under_way(*army); });
        now = next;
    }
}

void show_position(const Sim& sim, const ArmyState& army, Army& view) {
    Lean heading = heading_of(army);
    const bool is_drifting =
        sim.state.minute > 0 && !army.path.empty() && !army.awaits_escort && !sim.is_controlled(army);
    if (is_drifting) {
        heading = {army.path.back(), army.effort + pace_of(sim, army) * sim.state.minute / minutes_per_hour};
        const int needed = step_effort(sim.theatre, heading.toward);
        if (heading.effort >= needed && !waits_for_comrades(sim, army)) {
            view.at = heading.toward;
            heading = {army.path.size() > 1 ? army.path.end()[-2] : view.at, heading.effort - needed};
        }
    }
    view.next = heading.toward;
    view.progress =
        view.next == view.at ? 0 : std::min(heading.effort * 1000 / step_effort(sim.theatre, view.next), 999);
}

}  // namespace realmgen::war
