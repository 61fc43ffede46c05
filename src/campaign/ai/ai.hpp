// The AI. It gives the same orders as a player, and knows of foreign armies only what its nation has seen.
#pragma once

#include <vector>

#include "campaign/sim.hpp"

namespace realmgen::war {

/// Each day: wars, peaces, alliances and new armies.
void govern(Sim& sim);
/// The case for a war, by Motive.
std::vector<int> weigh_war(const Sim& sim, NationId nation, NationId target);
bool would_make_peace(const Sim& sim, NationId nation, NationId foe);
/// Those that `foe` has set.
bool would_take_terms(const Sim& sim, NationId nation, NationId foe, Terms terms);
/// The end of a sentence. Empty if it is willing.
std::string_view objection_to_alliance(const Sim& sim, NationId nation, NationId suitor, int gift);
/// The war is so nearly over that a new siege would be wasted.
bool expects_peace(const Sim& sim, NationId nation, NationId foe);

/// Each day: keeps to the army's mission, gives it up, or finds it another.
void command(Sim& sim, ArmyState& army);

}  // namespace realmgen::war
