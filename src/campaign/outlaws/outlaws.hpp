// Bandits, and the patrols that hunt them.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

inline constexpr int most_outlaws = 400;
/// No band grows to this size by itself. One that the host makes so large is a matter for an army.
inline constexpr int a_host_of_bandits = 150;

constexpr Troops rabble(int men) { return {men - men / 3, men / 3, 0}; }

// bandits.cpp
/// The best cover that a few tries find, away from any settlement.
Point find_cover(Sim& sim, Point near);
/// "in the woods near Orrin".
std::string describe_hideout(const Sim& sim, Point at);
/// Men of that nation's land have lost their living. With no_id, nothing happens.
void turn_outlaw(Sim& sim, NationId nation, int men);
/// Each month: bands gather, grow and dwindle.
void gather_outlaws(Sim& sim);
/// For a band that has no mission: raids, lies in wait by a road, or goes home.
void lead_band(Sim& sim, ArmyState& band);
inline void add_deed(ArmyState& band) { band.deeds = std::min(band.deeds + 1, 1000); }
/// After a defeat. True if it is no more.
bool break_up_band(Sim& sim, ArmyState& band, const BattleSide& victors);

// gangs.cpp
/// Each day: small bands gather near parties, and scatter far from them.
void keep_gangs(Sim& sim);
/// The same for one party. Earlier references to armies are void.
void gather_gangs(Sim& sim, PartyState& party);
/// `prey` is a party.
bool dares_to_attack(const Sim& sim, const ArmyState& band, const ArmyState& prey);
/// A gang keeps only a few gold pieces a man of what it has robbed.
void squander(Sim& sim, ArmyState& gang);
/// Each day: the band goes after a party that it sees and thinks it can beat.
void stalk_parties(Sim& sim, ArmyState& band);

// patrols.cpp
/// Each month: a nation sends men after a band that has wronged it often enough, or a hostile party.
void send_patrols(Sim& sim);
/// Each day.
void lead_patrol(Sim& sim, ArmyState& patrol);

}  // namespace realmgen::war
