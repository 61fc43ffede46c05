// Orders, from the AI and the host alike. Each is checked in full before anything changes.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

Status obey(Sim& sim, const Order& order);

// For the files beside this one.

Status obey_army_order(Sim& sim, const Order& order);
Status obey_nation_order(Sim& sim, const Order& order);
Status obey_host_order(Sim& sim, const Order& order);

/// An army that exists. Unless `even_in_battle`, not one in the pending battle.
Result<ArmyState*> ordered_army(const Sim& sim, ArmyId id, bool even_in_battle = false);
Status check_nation(const Sim& sim, NationId id, std::string_view field = "nation");
Status check_settlement(const Sim& sim, SettlementId id);
/// The order's `at`, or else its settlement's tile. It must be walkable.
Result<Point> ordered_place(const Sim& sim, const Order& order);
/// Whether another army can be made, with the order's troops and name.
Status check_new_army(const Sim& sim, const Order& order);

}  // namespace realmgen::war
