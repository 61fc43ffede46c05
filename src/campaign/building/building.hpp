// What nations build and wars destroy, by the file that holds each rule. The map changes only through edits.
#pragma once

#include <string>
#include <vector>

#include "campaign/sim.hpp"

namespace realmgen::war {

/// A new map costs time in proportion to its size, so all of a year's works are done at once, on this day of it.
inline constexpr int day_of_works = 50;

struct Work {
    Edit edit;
    NationId nation = no_id;
    int cost = 0;
    /// The sentence that tells of it. The name of what is founded goes between the two.
    std::string before{};
    std::string after{};
    EventId cause = no_id;
    SettlementId settlement = no_id;  ///< What it makes or razes, once that is known, or where a road leads.
    SettlementId mother = no_id;      ///< Where its settlers come from.
};

// ruin.cpp
/// After a capture: the victor may have the walls pulled down.
void condemn_castle(Sim& sim, SettlementId seat, const ArmyState& victor);
/// After a raid: the raiders may put it to the torch.
void burn_village(Sim& sim, SettlementId village, const ArmyState& raider);
void plan_razings(Sim& sim, std::vector<Work>& works);

// plans.cpp
void plan_building(Sim& sim, NationId nation, std::vector<Work>& works);

// works.cpp
/// Makes this year's edits on `world`, which is a copy of the sim's, and gives those that could be made.
std::vector<Work> carry_out_works(Sim& sim, World& world);
/// `sim` is on the new world, and has the state that went with `before`.
void follow_works(Sim& sim, const WorldData& before, const std::vector<Work>& works);

}  // namespace realmgen::war
