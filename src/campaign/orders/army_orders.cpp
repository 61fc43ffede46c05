// Missions, and an army's allegiance.
#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"
#include "campaign/tactics.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen::war {
namespace {

/// A mission has the name of the order that gives it.
Mission mission_of(OrderKind kind) {
    constexpr auto missions = value_names(Mission{});
    return static_cast<Mission>(std::find(missions.begin(), missions.end(), name_of(kind)) - missions.begin());
}

Status check_hostile(const Sim& sim, const ArmyState& army, NationId nation) {
    if (sim.may_strike(army, nation)) return {};
    if (army.nation == nation)
        return impossible(sim.title_of(army), " will not turn on ", sim.realm(nation).name, "; leave the nation first");
    return impossible(sim.realm(army.nation).name, " is not at war with ", sim.realm(nation).name,
                      "; declare war first");
}

Result<Assignment> assign_place(const Sim& sim, const Order& order) {
    const Result<Point> goal = ordered_place(sim, order);
    if (!goal) return goal.error();
    const Terrain ground = sim.world.terrain[*goal];
    if (order.kind == OrderKind::ambush && cover_of(ground) < least_ambush_cover) {
        return impossible(describe_tile(sim.world, *goal), " gives no cover; choose forest, hills, swamp or a pass");
    }
    return Assignment{mission_of(order.kind), *goal};
}

Result<Assignment> assign_army(const Sim& sim, const ArmyState& army, const Order& order) {
    if (order.target_army == no_id || order.target_army == army.id)
        return bad_input("the order needs another army as its target_army");
    const Result<ArmyState*> found = ordered_army(sim, order.target_army, true);
    if (!found) return impossible(found.error().message);
    const ArmyState* target = *found;
    const std::optional<Sighting> known = known_to(sim, army, order.target_army);
    if (!known) {
        return impossible(sim.title_of(army), " does not know where ", sim.title_of(*target),
                          " is; get within sight first");
    }
    if (order.kind == OrderKind::escort && sim.hostile(army, *target))
        return impossible(sim.title_of(*target), " is an enemy");
    if (order.kind == OrderKind::attack && is_caravan(*target)) {
        if (const Status hostile = check_hostile(sim, army, sim.holder(target->home)); !hostile) return hostile.error();
    } else if (order.kind == OrderKind::attack && !sim.hostile(army, *target)) {
        if (target->bandits) return Assignment{Mission::attack, known->at, no_id, order.target_army};
        if (target->nation == no_id && army.nation != no_id)
            return impossible(sim.title_of(*target), " has done ", sim.realm(army.nation).name, " no harm");
        if (const Status hostile = check_hostile(sim, army, target->nation); !hostile) return hostile.error();
    }
    return Assignment{mission_of(order.kind), known->at, no_id, order.target_army};
}

Result<Assignment> assign_settlement(Sim& sim, const ArmyState& army, const Order& order) {
    const SettlementId id =
        order.kind == OrderKind::regroup && order.settlement == no_id ? refuge_for(sim, army) : order.settlement;
    if (const Status known = check_settlement(sim, id); !known) return known.error();
    const Settlement& place = sim.place(id);
    const HoldingState& holding = sim.holding(id);
    Assignment assignment{mission_of(order.kind), place.at, id};
    if (order.kind == OrderKind::raid || order.kind == OrderKind::besiege) {
        if (is_seat(place) != (order.kind == OrderKind::besiege))
            return impossible(place.name,
                              is_seat(place) ? " has walls; besiege it instead" : " has no walls; raid it instead");
        if (const Status hostile = check_hostile(sim, army, holding.nation); !hostile) return hostile.error();
        if (holding.besieger == army.id)
            return impossible(sim.title_of(army), " is besieging ", place.name, " already");
        if (is_force_enough(sim, army, id)) return assignment;
        return impossible("it takes the strength of ", force_needed(sim, id), " men to ", name_of(order.kind), " ",
                          place.name, ", and ", sim.title_of(army), " has that of ", strength_of(sim, army));
    }
    const bool outlaw_in_flight = order.kind == OrderKind::regroup && army.nation == no_id;
    if (sim.hostile(army, holding.nation) && !outlaw_in_flight) return impossible(place.name, " is in enemy hands");
    if (order.kind != OrderKind::relieve) return assignment;
    if (holding.besieger == no_id) return impossible(place.name, " is not under siege");
    const ArmyState& besieger = *sim.army(holding.besieger);
    if (!sim.hostile(army, besieger)) return impossible(sim.title_of(besieger), ", who besieges it, is no enemy");
    assignment.goal = besieger.at;
    return assignment;
}

Result<Assignment> assign(Sim& sim, const ArmyState& army, const Order& order) {
    if (order.kind == OrderKind::march || order.kind == OrderKind::ambush) return assign_place(sim, order);
    if (order.kind == OrderKind::attack || order.kind == OrderKind::escort) return assign_army(sim, army, order);
    return assign_settlement(sim, army, order);
}

}  // namespace

Status set_out(Sim& sim, ArmyState& army, const Assignment& assignment) {
    if (sim.is_routed(army) && !sim.is_controlled(army))
        return impossible(sim.title_of(army), " is in flight for another ", army.routed_until - sim.state.hour,
                          " hours");
    const bool seeks_a_fight = (assignment.mission >= Mission::attack && assignment.mission <= Mission::relieve) ||
                               assignment.mission == Mission::ambush;
    const int safe_until = seeks_a_fight ? std::min(army.routed_until, sim.state.hour) : army.routed_until;
    if (!begin_mission(sim, army, assignment))
        return impossible("no way on foot leads ", sim.title_of(army), " to ",
                          describe_tile(sim.world, assignment.goal));
    army.routed_until = safe_until;
    // An enemy that is next to it already is met when the hour is out.
    if (army.party && assignment.mission == Mission::attack) army.has_stepped = true;
    return {};
}

Status give_mission(Sim& sim, ArmyState& army, const Order& order) {
    const Result<Assignment> assignment = assign(sim, army, order);
    return assignment ? set_out(sim, army, *assignment) : assignment.error();
}

Status assault(Sim& sim, ArmyState& army, const Order& /*order*/) {
    if (army.mission != Mission::besiege) return impossible(sim.title_of(army), " is not besieging anything");
    const SettlementId id = army.target_settlement;
    HoldingState& seat = sim.holding(id);
    const std::string& name = sim.place(id).name;
    if (army.arrived == no_id) return impossible(sim.title_of(army), " has not reached the walls of ", name, " yet");
    if (seat.besieger == no_id) {
        return impossible(sim.title_of(army), " is still making camp before ", name, ", which takes ",
                          days_to_make_camp, " days");
    }
    if (Status hostile = check_hostile(sim, army, seat.nation); !hostile) return hostile;
    // It waits its turn only while another battle is pending.
    const auto is_here = [&](const Clash& clash) {
        return clash.kind == BattleKind::assault && clash.settlement == id;
    };
    if (any_of(sim.state.clashes, is_here)) return impossible("the assault on ", name, " has been ordered already");
    if (sim.state.pending && sim.state.pending->settlement == id)
        return impossible(name, " is in the pending battle; resolve that first");
    // Friends go in together, behind the one who began the siege. Any other takes the siege over.
    if (!sim.friends(army.nation, sim.army(seat.besieger)->nation)) seat.besieger = army.id;
    start_feud(sim, army, seat.nation);
    sim.state.clashes.push_back({BattleKind::assault, seat.besieger, no_id, id});
    return {};
}

Status join_nation(Sim& sim, ArmyState& army, const Order& order) {
    const NationId nation = order.nation;
    if (Status known = check_nation(sim, nation); !known) return known;
    RealmState& realm = sim.realm(nation);
    if (army.nation != no_id) return impossible(sim.title_of(army), " serves a nation already; leave it first");
    if (sim.hostile(army, nation))
        return impossible(realm.name, " will not take ", sim.title_of(army), ", who has wronged it");
    if (army.party && standing_with(sim.party(army), nation) < 0)
        return impossible(realm.name, " will not take ", sim.title_of(army), ", whose standing with it is below 0");
    enter_service(sim, army, nation);
    return {};
}

Status leave_nation(Sim& sim, ArmyState& army, const Order& /*order*/) {
    if (army.nation == no_id) return impossible(sim.title_of(army), " serves no nation");
    constexpr int desertion = -15;
    if (army.party && sim.at_war(army.nation)) change_standing(sim.party(army), army.nation, desertion);
    leave_service(sim, army);
    if (army.party) review_contracts(sim, army);
    return {};
}

}  // namespace realmgen::war
