// One commander's view of the war, and the missions that it suggests.
#pragma once

#include <vector>

#include "campaign/sim.hpp"

namespace realmgen::war {

struct Option {
    int score = 0;
    Order order;
};

/// The hostile armies that `army`'s nation has seen in the last few days.
std::vector<Sighting> known_enemies(const Sim& sim, const ArmyState& army);
/// The men of `army`, and of its friends nearby, as they count in a fight.
int strength_at_hand(const Sim& sim, const ArmyState& army);
/// The nation's other armies at hand that are free to go with `army` to a fight.
std::vector<ArmyId> companions_of(const Sim& sim, const ArmyState& army);
/// The known enemies within `range` of a tile, as they count in a fight.
int weight_near(const Sim& sim, const std::vector<Sighting>& enemies, Point at, int range);
/// The odds, in percent, that this commander wants where others want `usual`.
int odds_wanted(const Sim& sim, const Army& army, int usual);

/// What is worth doing for a nation's army in a war, best first. With `urgent_only`, just the answers to an enemy on
/// the move.
std::vector<Option> war_options(Sim& sim, const ArmyState& army, bool urgent_only);

}  // namespace realmgen::war
