// Rulers, lords and their houses, by the file that holds each rule.
#pragma once

#include <string>

#include "campaign/titles.hpp"
#include "names/namer.hpp"

namespace realmgen::war {

// persons.cpp
inline constexpr int age_of_majority = 16;
struct Ages {
    int least = 0;
    int most = 0;
};
/// For a person or a house, and unlike that of any place or nation.
std::string draw_name(const Sim& sim, Namer& namer, Random& random, NationId homeland);
/// One who waits, with no house. `homeland` gives the name its sound. Earlier references to commanders are void.
CommanderId add_person(Sim& sim, NationId nation, NationId homeland, Ages ages);
/// Of the parent's house and nation, and often of their temper.
CommanderId add_child(Sim& sim, CommanderId parent, Ages ages);
int age_of(const Sim& sim, CommanderId id);
inline bool is_adult(const Sim& sim, CommanderId id) { return age_of(sim, id) >= age_of_majority; }
/// Any army that they lead goes with them. False for a captive and for the host's own commander.
bool change_allegiance(Sim& sim, CommanderId id, NationId nation);

// houses.cpp
HouseId found_house(Sim& sim, NationId homeland);
Arms invent_arms(Random& random);

// courts.cpp
/// The nearest in blood, and of those the eldest. no_id if the line has failed.
CommanderId heir_of(const State& state, NationId nation);
/// A spouse and children, for a ruler who was not born in the campaign's sight.
void give_family(Sim& sim, NationId nation);
bool is_bound_by_marriage(const State& state, const Relation& relation);
/// Each month: births, matches and broken matches.
void hold_court(Sim& sim, NationId nation);

// succession.cpp
/// Begins a reign, and tells nothing.
void crown(Sim& sim, NationId nation, CommanderId ruler, EventId crowning);
/// For a nation whose ruler is dead or gone, or that has had none.
void pass_the_crown(Sim& sim, NationId nation);

// lords.cpp
/// In place of the one who holds it. Nothing happens if seats have no lords.
void seat_lord(Sim& sim, SettlementId seat, CommanderId lord);
/// Gives each nation a ruler and each seat a lord, if Sim::has_vacancies.
void fill_vacancies(Sim& sim);

// rebellions.cpp
/// Each month: lords grow more loyal or less, and may rise.
void weigh_loyalties(Sim& sim);
/// The least loyal lord of a nation that has grown too large rises, if any is free to.
void force_rebellion(Sim& sim, NationId nation);
/// The seat of the nation's least loyal lord who is free to act, or no_id.
SettlementId most_restless_seat(const Sim& sim, NationId nation);
/// `first`, and the seats that adjoin it and each other whose lords are less loyal than that.
std::vector<SettlementId> gather_rebels(const Sim& sim, SettlementId first, int loyalty);

}  // namespace realmgen::war
