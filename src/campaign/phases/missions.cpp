// Missions begin and end.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int days_of_flight = 20;
/// A player's army takes orders meanwhile, so it is safe for less long.
constexpr int days_of_disorder = 2;
constexpr int patrol_rounds = 4;

template <class... Parts>
Telling tell_of_mission(Sim& sim, std::string_view type, const ArmyState& army, std::string_view verb,
                        const Parts&... rest) {
    Telling telling = sim.tell(type, sim.title_of(army), verb, describe_mission(sim, army), rest...);
    telling.by(army)->mission = army.mission;
    telling->settlement = army.target_settlement;
    if (army.target_settlement != no_id && sim.holder(army.target_settlement) != army.nation) {
        telling.against(sim.holder(army.target_settlement));
    }
    return telling;
}

/// Without this, a commander would set out again for what has just proved too much.
void remember_outcome(const Sim& sim, ArmyState& army, bool has_failed) {
    constexpr int after_a_siege = 240;
    constexpr int after_a_raid = 60;
    constexpr int after_a_chase = 20;
    constexpr int days_to_reform = 3;
    std::erase_if(army.setbacks, [&](const Setback& old) { return old.until <= sim.day(); });
    if (army.mission < Mission::attack || army.mission > Mission::relieve || sim.is_controlled(army)) return;
    const int days = army.mission == Mission::besiege ? after_a_siege
                     : army.mission == Mission::raid  ? after_a_raid
                                                      : after_a_chase;
    if (has_failed) army.setbacks.push_back({army.target_settlement, army.target_army, sim.day() + days});
    if (army.mission == Mission::attack) army.setbacks.push_back({no_id, no_id, sim.day() + days_to_reform});
}

void clear_mission(const Sim& sim, ArmyState& army) {
    halt(sim, army);
    army.mission = Mission::none;
    army.target_settlement = army.target_army = army.arrived = no_id;
    army.hidden = false;
    army.passed.clear();
}

}  // namespace

std::string describe_mission(const Sim& sim, const ArmyState& army) {
    const std::string place = army.target_settlement != no_id ? sim.place(army.target_settlement).name : "";
    const ArmyState* target = sim.army(army.target_army);
    const std::string other = target != nullptr ? sim.title_of(*target) : "an army";
    const std::string where = sim.whereabouts(army.path.empty() ? army.at : army.path.front());
    switch (army.mission) {
        case Mission::none:
        case Mission::march: break;
        case Mission::attack: return concat("the pursuit of ", other);
        case Mission::raid: return concat("a raid on ", place);
        case Mission::besiege: return concat("the siege of ", place);
        case Mission::relieve: return concat("the relief of ", place);
        case Mission::defend: return concat("the watch at ", place);
        case Mission::patrol: return concat("a patrol around ", place);
        case Mission::escort: return concat("the escort of ", other);
        case Mission::ambush: return concat("an ambush ", where);
        case Mission::regroup: return concat("a withdrawal to ", place);
        case Mission::camp: return concat("a stay ", where);
        case Mission::trade: return concat("a journey to the market of ", place);
    }
    return concat("a march to camp ", where);
}

bool begin_mission(Sim& sim, ArmyState& army, const Assignment& assignment) {
    std::optional<Course> course =
        assignment.course ? assignment.course
                          : plot_course(sim, army, assignment.goal, assignment.mission == Mission::besiege);
    if (!course) return false;
    fail_mission(sim, army, "new orders", "there are new orders");
    take_course(army, *std::move(course));
    army.mission = assignment.mission;
    army.target_settlement = assignment.settlement;
    army.target_army = assignment.army;
    army.mission_began = sim.day();
    army.rounds = patrol_rounds;
    army.rest_days = 0;
    tell_of_mission(sim, "mission_started", army, army.path.empty() ? " begins " : " sets out on ");
    if (army.path.empty()) arrive(sim, army);
    return true;
}

void complete_mission(Sim& sim, ArmyState& army) {
    if (army.mission == Mission::none) return;
    tell_of_mission(sim, "mission_completed", army, " completes ");
    remember_outcome(sim, army, false);
    clear_mission(sim, army);
}

void fail_mission(Sim& sim, ArmyState& army, std::string_view reason, std::string_view why) {
    if (army.mission == Mission::none) return;
    if (army.mission == Mission::besiege && sim.holding(army.target_settlement).besieger == army.id) {
        const bool beaten = reason == "defeated" || reason == "destroyed";
        end_siege(sim, army.target_settlement, beaten ? "relieved" : "lifted",
                  beaten ? "is broken" : concat("is lifted: ", why));
    }
    tell_of_mission(sim, "mission_failed", army, " gives up ", ": ", why)->reason = reason;
    // A flight that is called off, as when the army joins rebels, must not leave it standing where it is.
    army.routed_until = std::min(army.routed_until, sim.state.hour);
    remember_outcome(sim, army, true);
    clear_mission(sim, army);
}

SettlementId refuge_for(Sim& sim, const ArmyState& army) {
    constexpr int searched = 40;
    const std::span<const Router::Reach> near = sim.router.around(army.at, searched);
    for (const auto [id, cost] : near) {
        const HoldingState& holding = sim.holding(id);
        const bool welcome = army.nation == no_id ? !sim.hostile(army, holding.nation) && sim.place(id).at != army.at
                                                  : holding.nation == army.nation && is_seat(sim.place(id));
        if (welcome && holding.besieger == no_id) return id;
    }
    if (army.nation != no_id && sim.holding(sim.realm(army.nation).capital).besieger == no_id)
        return sim.realm(army.nation).capital;
    for (const auto [id, cost] : near) {
        if (!sim.hostile(army, sim.holder(id)) && sim.holding(id).besieger == no_id) return id;
    }
    // An outlaw is welcome nowhere, and only gets away from here.
    return near.empty() ? no_id : near[std::min<std::size_t>(3, near.size() - 1)].settlement;
}

bool shuns(const Sim& sim, const ArmyState& army, SettlementId settlement, ArmyId other) {
    return any_of(army.setbacks, [&](const Setback& setback) {
        return setback.settlement == settlement && (setback.army == other || setback.army == no_id) &&
               sim.day() < setback.until;
    });
}

bool make_camp(Sim& sim, ArmyState& army, Point at, int days) {
    if (!begin_mission(sim, army, {Mission::camp, at})) return false;
    army.rest_days = days;
    return true;
}

void retreat(Sim& sim, ArmyState& army) {
    army.routed_until = sim.state.hour + (sim.is_controlled(army) ? days_of_disorder : days_of_flight) * hours_per_day;
    const SettlementId refuge = refuge_for(sim, army);
    if (refuge != no_id) begin_mission(sim, army, {Mission::regroup, sim.place(refuge).at, refuge});
}

}  // namespace realmgen::war
