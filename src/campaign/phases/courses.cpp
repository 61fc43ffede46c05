// Armies set out, turn and stop.
#include <algorithm>

#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

/// The AI's armies are put back on their tile when they turn.
bool is_between_tiles(const Sim& sim, const ArmyState& army) {
    return heading_of(army).effort > 0 && sim.is_controlled(army);
}

/// Of a route with both of its ends, from its first tile.
std::int64_t effort_along(const Sim& sim, const std::vector<Point>& route) {
    std::int64_t effort = 0;
    for (const Point tile : std::span(route).subspan(1)) effort += step_effort(sim.theatre, tile);
    return effort;
}

/// For an army between two tiles: goes on to the one ahead, if that is quicker than turning back.
void weigh_going_on(const Sim& sim, const Lean& heading, std::vector<Point>& route) {
    std::vector<Point> onward = sim.router.route(heading.toward, route.back());
    const int rest_of_step = step_effort(sim.theatre, heading.toward) - heading.effort;
    if (onward.empty() || rest_of_step + effort_along(sim, onward) > heading.effort + effort_along(sim, route)) return;
    onward.insert(onward.begin(), route.front());
    route = std::move(onward);
}

}  // namespace

Lean heading_of(const ArmyState& army) {
    return army.lean.value_or(Lean{army.path.empty() ? army.at : army.path.back(), army.effort});
}

Course course_along(const Sim& sim, const ArmyState& army, std::vector<Point> route) {
    std::reverse(route.begin(), route.end());
    route.pop_back();
    const Lean heading = heading_of(army);
    if (!route.empty() && route.back() == heading.toward) return {std::move(route), heading.effort};
    if (!is_between_tiles(sim, army)) return {std::move(route)};
    return {std::move(route), 0, Lean{heading.toward, heading.effort, true}};
}

std::optional<Course> plot_course(const Sim& sim, const ArmyState& army, Point goal, bool stop_short) {
    std::vector<Point> route =
        is_caravan(army) ? sim.router.wagon_route(army.at, goal) : sim.router.route(army.at, goal);
    if (route.empty()) return std::nullopt;
    if (route.size() > 1 && is_between_tiles(sim, army) && route[1] != heading_of(army).toward)
        weigh_going_on(sim, heading_of(army), route);
    if (stop_short && route.size() > 1) route.pop_back();
    return course_along(sim, army, std::move(route));
}

void take_course(ArmyState& army, Course course) {
    army.path = std::move(course.path);
    army.stride.effort = 0;
    army.effort = course.effort;
    army.lean = course.lean;
}

bool set_course(Sim& sim, ArmyState& army, Point goal, bool stop_short) {
    std::optional<Course> course = plot_course(sim, army, goal, stop_short);
    if (!course) return false;
    take_course(army, *std::move(course));
    return true;
}

void halt(const Sim& sim, ArmyState& army) {
    if (is_between_tiles(sim, army)) army.lean = heading_of(army);
    army.path.clear();
    army.effort = 0;
}

}  // namespace realmgen::war
