// Bandits, and the patrols that hunt them.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

inline constexpr int most_outlaws = 400;
/// No band grows to this size by itself. One that the host makes so large is a matter for an army.
inline constexpr int a_host_of_bandits = 150;

// bandits.cpp
/// Men of that nation's land have lost their living. With no_id, nothing happens.
void turn_outlaw(Sim& sim, NationId nation, int men);
/// Each month: bands gather, grow and dwindle.
void gather_outlaws(Sim& sim);
/// For a band that has no mission: raids, lies in wait by a road, or goes home.
void lead_band(Sim& sim, ArmyState& band);
inline void add_deed(ArmyState& band) { band.deeds = std::min(band.deeds + 1, 1000); }
/// After a defeat. True if it is no more.
bool break_up_band(Sim& sim, ArmyState& band, const BattleSide& victors);

// patrols.cpp
/// Each month: a nation that a band has wronged often enough sends men after it.
void send_patrols(Sim& sim);
/// Each day.
void lead_patrol(Sim& sim, ArmyState& patrol);

}  // namespace realmgen::war
