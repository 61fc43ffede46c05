// What each mission does on the way and on arrival, and when it is over.
#include <algorithm>

#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int longest_chase = 25;
constexpr int longest_wait = 100;
constexpr int rested_morale = 70;

int days_there(const Sim& sim, const ArmyState& army) { return army.arrived == no_id ? -1 : sim.day() - army.arrived; }

void patrol_on(Sim& sim, ArmyState& army) {
    constexpr int beat = 7;
    std::vector<Point> stops;
    for (const auto [id, cost] : sim.router.around(sim.place(army.target_settlement).at, beat)) {
        if (sim.holder(id) == sim.holder(army.target_settlement) && sim.place(id).at != army.at)
            stops.push_back(sim.place(id).at);
    }
    army.rounds = std::max(army.rounds - 1, -1);
    if (army.rounds < 0 || stops.empty() || !set_course(sim, army, sim.random().pick(stops)))
        complete_mission(sim, army);
}

void review_chase(Sim& sim, ArmyState& army) {
    const ArmyState* prey = sim.army(army.target_army);
    const std::optional<Sighting> known = known_to(sim, army, army.target_army);
    const bool in_sight = prey != nullptr && known && sim.state.hour - known->last_seen < hours_per_day;
    if (prey != nullptr && !sim.hostile(army, *prey) && !is_caravan(*prey))
        return fail_mission(sim, army, "peace", "they are no longer enemies");
    if (in_sight && sim.shelter_of(*prey) != no_id)
        return fail_mission(sim, army, "walls", "the enemy is behind walls");
    if (!in_sight && army.path.empty()) return fail_mission(sim, army, "lost track", "the trail is cold");
    if (sim.day() - army.mission_began > longest_chase) fail_mission(sim, army, "outrun", "the enemy cannot be caught");
}

void review_raid_or_siege(Sim& sim, ArmyState& army) {
    const HoldingState& target = sim.holding(army.target_settlement);
    const bool siege = army.mission == Mission::besiege;
    // The army that leads a siege must lift it, which only failing does.
    if (siege && sim.friends(army.nation, target.nation) && target.besieger != army.id)
        return complete_mission(sim, army);
    if (!sim.may_strike(army, target.nation)) return fail_mission(sim, army, "peace", "it is no longer the enemy's");
    if (days_there(sim, army) < (siege ? days_to_make_camp : sim.rules.raid_days)) return;
    if (!is_force_enough(sim, army, army.target_settlement))
        return fail_mission(sim, army, "outnumbered", "there are too few men for it");
    const NationId wronged = target.nation;
    if (!siege) {
        plunder(sim, army);
    } else if (target.besieger == no_id) {
        begin_siege(sim, army);
    } else if (days_there(sim, army) > days_per_year) {
        fail_mission(sim, army, "too long", "another's siege drags on");
    }
    start_feud(sim, army, wronged);
}

void review_relief(Sim& sim, ArmyState& army) {
    const HoldingState& seat = sim.holding(army.target_settlement);
    if (sim.hostile(army, seat.nation)) return fail_mission(sim, army, "too late", "it has fallen");
    if (seat.besieger == no_id) return complete_mission(sim, army);
    const ArmyState& besieger = *sim.army(seat.besieger);
    if (!sim.hostile(army, besieger)) return fail_mission(sim, army, "peace", "the besiegers are no enemies");
    if (!army.path.empty()) return;
    // Another army has taken over the siege, or walls keep the two apart.
    if (days_there(sim, army) > longest_chase || !set_course(sim, army, besieger.at))
        fail_mission(sim, army, "walls", "the besiegers cannot be reached");
}

void review_stay(Sim& sim, ArmyState& army) {
    const HoldingState& host = sim.holding(army.target_settlement);
    if (sim.hostile(army, host.nation) && army.nation != no_id)
        return fail_mission(sim, army, "too late", "it is in enemy hands");
    if (host.taken > army.mission_began && army.nation != no_id && !sim.friends(army.nation, host.nation)) {
        return fail_mission(sim, army, "too late", "it has a new master");
    }
    if (army.arrived == no_id && host.besieger != no_id && !sim.is_controlled(army)) {
        fail_mission(sim, army, "besieged", "it is under siege");
        if (sim.is_routed(army)) retreat(sim, army);
        return;
    }
    if (army.arrived == no_id || army.mission == Mission::patrol) return;
    if (army.mission == Mission::defend) {
        if (army.rest_days > 0 && days_there(sim, army) >= army.rest_days && host.besieger == no_id)
            complete_mission(sim, army);
        return;
    }
    const int wanted = army.nation == no_id ? 0 : sim.realm(army.nation).army_size * 9 / 10;
    const bool ready = army.morale >= rested_morale &&
                       (army.party || (army.supplies >= sim.rules.supply_days && army.troops.total() >= wanted));
    if (ready || days_there(sim, army) >= longest_wait) complete_mission(sim, army);
}

void review_escort(Sim& sim, ArmyState& army) {
    const ArmyState* ward = sim.army(army.target_army);
    if (ward == nullptr) return fail_mission(sim, army, "lost track", "that army is no more");
    if (sim.hostile(army, *ward)) return fail_mission(sim, army, "enemies", "they have become enemies");
    const bool at_rest =
        ward->mission == Mission::regroup || ward->mission == Mission::defend || ward->mission == Mission::escort;
    if (!sim.is_controlled(army) && (at_rest || sim.day() - army.mission_began > days_per_year))
        complete_mission(sim, army);
}

}  // namespace

void arrive(Sim& sim, ArmyState& army) {
    if (army.arrived == no_id) army.arrived = sim.day();
    if (army.mission == Mission::regroup)
        army.routed_until = std::min(army.routed_until, sim.state.hour + 2 * hours_per_day);
    if (army.mission == Mission::march) complete_mission(sim, army);
    if (army.mission == Mission::patrol) patrol_on(sim, army);
    if (army.mission == Mission::ambush) army.hidden = true;
    if (army.mission == Mission::trade) sell_cargo(sim, army);
}

void review_mission(Sim& sim, ArmyState& army) {
    switch (army.mission) {
        case Mission::none:
        case Mission::march: return;
        case Mission::attack: return review_chase(sim, army);
        case Mission::raid:
        case Mission::besiege: return review_raid_or_siege(sim, army);
        case Mission::relieve: return review_relief(sim, army);
        case Mission::defend:
        case Mission::patrol:
        case Mission::regroup: return review_stay(sim, army);
        case Mission::escort: return review_escort(sim, army);
        case Mission::camp:
        case Mission::trade:
            if (days_there(sim, army) >= army.rest_days) complete_mission(sim, army);
            return;
        case Mission::ambush:
            if (days_there(sim, army) >= sim.rules.ambush_days) fail_mission(sim, army, "no prey", "nobody came");
    }
}

void follow_target(Sim& sim, ArmyState& army) {
    if (army.mission != Mission::attack && army.mission != Mission::escort) return;
    const std::optional<Sighting> known = known_to(sim, army, army.target_army);
    if (!known) return;
    const int distance = manhattan_distance(army.at, known->at);
    if (army.mission == Mission::escort && distance <= 1) return halt(sim, army);
    Point goal = known->at;
    // A pursuer that can see which way its prey is marching heads it off.
    if (const ArmyState* prey = sim.army(army.target_army);
        prey != nullptr && known->last_seen == sim.state.hour && !prey->path.empty()) {
        constexpr int longest_guess = 6;
        const int ahead = std::min(distance / 2, longest_guess);
        const Point heading = prey->path.back() - prey->at;
        const Point guess = sim.world.extent.clamp(goal + Point{heading.x * ahead, heading.y * ahead});
        if (sim.theatre.nearest(guess) != no_id) goal = guess;
    }
    // From afar, a small move of the target changes nothing.
    const Point aim = army.path.empty() ? army.at : army.path.front();
    if (manhattan_distance(aim, goal) > distance / 3) set_course(sim, army, goal);
}

}  // namespace realmgen::war
