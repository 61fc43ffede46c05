// Orders, from the AI and the host alike. Each is checked in full before anything changes.
#pragma once

#include <string_view>

#include "campaign/phases/phases.hpp"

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

Status steer(Sim& sim, ArmyState& army, const Order& order);
Status order_halt(Sim& sim, ArmyState& army, const Order& order);
Status place_army(Sim& sim, ArmyState& army, const Order& order);
/// For a player's army that is in flight, one that is not a fight leaves it its safety.
Status set_out(Sim& sim, ArmyState& army, const Assignment& assignment);

/// The party is at that place, whose gates are open to it.
Status recruit(Sim& sim, ArmyState& army, SettlementId place, const Order& order);
Status buy_food(Sim& sim, ArmyState& army, SettlementId place, const Order& order);
Status trade_goods(Sim& sim, ArmyState& army, SettlementId place, const Order& order);
Status ransom_prisoners(Sim& sim, ArmyState& army, SettlementId place, const Order& order);
Status rest(Sim& sim, ArmyState& army, SettlementId place, const Order& order);
/// The order's settlement, or without one, that which the party is at.
Result<SettlementId> visited_place(const Sim& sim, const ArmyState& army, SettlementId id);

Status ask_for_fief(Sim& sim, ArmyState& army, const Order& order);
Status dismiss(Sim& sim, ArmyState& army, const Order& order);
Status parley(Sim& sim, ArmyState& army, const Order& order);
Status pay_off(Sim& sim, ArmyState& army, const Order& order);
Status flee(Sim& sim, ArmyState& army, const Order& order);
Status declare_realm(Sim& sim, ArmyState& army, const Order& order);

Status accept_contract(Sim& sim, ArmyState& army, const Order& order);
Status abandon_contract(Sim& sim, ArmyState& army, const Order& order);
Status post_contract(Sim& sim, const Order& order);
Status end_contract(Sim& sim, const Order& order);

Status raise_army(Sim& sim, const Order& order);
Status order_war(Sim& sim, const Order& order);
Status offer_peace(Sim& sim, const Order& order);
Status order_refusal(Sim& sim, const Order& order);
Status offer_alliance(Sim& sim, const Order& order);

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
/// One that is a party.
Result<ArmyState*> ordered_party(const Sim& sim, ArmyId id, bool even_in_battle = false);
/// The order's troops, of which there must be some, and none negative.
Result<Counts> ordered_troops(const Sim& sim, const Order& order);
/// Whether another army can be made, with the order's name.
Status check_new_army(const Sim& sim, const Order& order);

}  // namespace realmgen::war
