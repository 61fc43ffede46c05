// Moving an army by hand.
#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {

Status steer(Sim& sim, ArmyState& army, const Order& order) {
    if (!order.side || static_cast<std::size_t>(*order.side) >= side_steps.size())
        return bad_input("the order needs a side: north, east, south or west");
    const Point step = side_steps[static_cast<std::size_t>(*order.side)];
    const Lean heading = heading_of(army);
    const bool turns = heading.toward != army.at + step && heading.toward != army.at - step;
    // It turns at whichever of the two tiles is nearer.
    std::vector route{army.at};
    if (turns && heading.toward != army.at && 2 * heading.effort >= step_effort(sim.theatre, heading.toward))
        route.push_back(heading.toward);
    const Result<Point> goal = ordered_place(sim, {.at = route.back() + step});
    if (goal) route.push_back(*goal);
    const bool can_turn_back = heading.toward == army.at - step && !(army.lean && army.lean->is_returning);
    if (!goal && !can_turn_back) return impossible(goal.error().message);
    if (army.mission == Mission::march && !army.path.empty() && army.path.front() == route.back()) return {};
    return set_out(sim, army, {Mission::march, route.back(), no_id, no_id, course_along(sim, army, route)});
}

Status order_halt(Sim& sim, ArmyState& army, const Order& /*order*/) {
    const int safe_until = army.routed_until;
    fail_mission(sim, army, "new orders", "it halts");
    if (sim.is_controlled(army)) army.routed_until = safe_until;
    halt(sim, army);
    if (army.lean) army.lean->is_returning = false;
    return {};
}

Status place_army(Sim& sim, ArmyState& army, const Order& order) {
    const Result<Point> at = ordered_place(sim, order);
    if (!at) return at.error();
    fail_mission(sim, army, "new orders", "it is needed elsewhere");
    take_course(army, {});
    army.at = *at;
    sim.tell("army_placed", sim.title_of(army), " is now ", sim.whereabouts(*at)).by(army);
    enter_tile(sim, army);
    army.has_stepped = sim.is_controlled(army);
    return {};
}

}  // namespace realmgen::war
