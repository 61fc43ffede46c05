// Orders, from the AI and the host alike. Each is checked in full before anything changes.
#pragma once

#include <string_view>

#include "campaign/sim.hpp"

namespace realmgen::war {

Status obey(Sim& sim, const Order& order);

/// `field` is the name of a member of Order.
bool uses_field(OrderKind kind, std::string_view field);

// For the files beside this one. The table in order_table.cpp picks among them.

/// Refuses an order that says whom it is for, or where, in two ways that differ.
using Agreement = Status (*)(const Sim& sim, const Order& order);
Status check_one_place(const Sim& sim, const Order& order);
Status check_army_and_nation(const Sim& sim, const Order& order);
Status check_one_receiver(const Sim& sim, const Order& order);

Status give_mission(Sim& sim, ArmyState& army, const Order& order);
Status assault(Sim& sim, ArmyState& army, const Order& order);
Status join_nation(Sim& sim, ArmyState& army, const Order& order);
Status leave_nation(Sim& sim, ArmyState& army, const Order& order);

Status raise_army(Sim& sim, const Order& order);
Status order_war(Sim& sim, NationId nation, NationId target);
Status offer_peace(Sim& sim, NationId nation, NationId foe);
Status order_refusal(Sim& sim, NationId nation, NationId foe);

Status set_control(Sim& sim, const Order& order);
Status set_claim(Sim& sim, const Order& order);
Status bring_in(Sim& sim, const Order& order);
Status grant(Sim& sim, const Order& order);
Status hand_over(Sim& sim, const Order& order);
Status resolve_battle(Sim& sim, const Order& order);

/// An army that exists. Unless `even_in_battle`, not one in the pending battle.
Result<ArmyState*> ordered_army(const Sim& sim, ArmyId id, bool even_in_battle = false);
Status check_takes_orders(const Sim& sim, const Army& army);
/// A patrol that the host has given an order is an army like any other.
inline void make_regular(Army& army) { army.role = Role::army; }
Status check_nation(const Sim& sim, NationId id, std::string_view field = "nation");
Status check_settlement(const Sim& sim, SettlementId id, bool may_be_a_ruin = false);
/// The order's `at`, or else its settlement's tile. It must be walkable.
Result<Point> ordered_place(const Sim& sim, const Order& order);
/// Whether another army can be made, with the order's troops and name.
Status check_new_army(const Sim& sim, const Order& order);

}  // namespace realmgen::war
