// Which fields each kind of order uses, and whether those that name the same thing agree.
#pragma once

#include <string_view>

#include "campaign/sim.hpp"

namespace realmgen::war {

/// `field` is the name of a member of Order.
bool uses_field(OrderKind kind, std::string_view field);

/// Refuses an order that says whom it is for, or where, in two ways that differ.
Status check_agreement(const Sim& sim, const Order& order);

}  // namespace realmgen::war
