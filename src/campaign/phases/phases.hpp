// The rules of a campaign, by the file that holds them. clock.cpp runs them in order.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "campaign/sim.hpp"

namespace realmgen::war {

// clock.cpp
void set_up(Sim& sim);
void run_hour(Sim& sim);
/// Fights what is waiting, until a battle is claimed, and sweeps away the armies that are gone.
void settle(Sim& sim);

// economy.cpp
void run_economy(Sim& sim);
/// Sets what the nation's armies recruit up to, from its means and whether it has a war on hand.
void plan_forces(Sim& sim, NationId nation);
int wanted_armies(const Sim& sim, NationId nation);
/// `men` in the nation's usual mix.
Troops usual_troops(const Realm& realm, int men);
std::int64_t cost_to_raise(const Sim& sim, NationId nation, Troops troops);
/// Takes them from the levy and the treasury, which must have enough.
void enlist(Sim& sim, NationId nation, Troops& into, Troops troops);
Troops full_garrison(const Sim& sim, SettlementId seat);
int full_stores(const Sim& sim, SettlementId seat, int village_prosperity);

// armies.cpp
/// It has a commander and no troops yet. Earlier references to armies and commanders are void.
ArmyState& create_army(Sim& sim, NationId nation, Point at, std::string_view commander = {});
/// Any troops and gold that it still has are lost.
void remove_army(Sim& sim, ArmyState& army);
void change_morale(const Sim& sim, ArmyState& army, int change);
void feed_and_rest(Sim& sim, ArmyState& army);
/// For a free warband's deed against the nation. A feud that stands is renewed.
void start_feud(Sim& sim, ArmyState& army, NationId nation);

// commanders.cpp
/// One who waits for an army if there is any, but always a new one if `name` is not blank.
CommanderId appoint_commander(Sim& sim, NationId nation, Point at, std::string_view name = {});
void gain_experience(Sim& sim, const Army& army, int points);
/// After a defeat: the commander may be killed, or taken by `captor`. One who is left with no army is replaced.
void risk_commander(Sim& sim, ArmyState& army, NationId captor);
void free_captives(Sim& sim, NationId captor, NationId nation);
void age_and_ransom(Sim& sim);

// marching.cpp
/// False, with nothing changed, if there is no way.
bool set_course(Sim& sim, ArmyState& army, Point goal, bool stop_short = false);
void halt(ArmyState& army);
int step_effort(const Theatre& theatre, Point next);
void march(Sim& sim, ArmyState& army);
/// Queues a fight with any enemy that is near enough.
void make_contact(Sim& sim, ArmyState& army);

// sight.cpp
void keep_watch(Sim& sim);
/// What `army` and its nation know of another.
std::optional<Sighting> known_to(const Sim& sim, const ArmyState& army, ArmyId other);

// missions.cpp
struct Assignment {
    Mission mission = Mission::none;
    Point goal{};
    SettlementId settlement = no_id;
    ArmyId army = no_id;
};
/// False, with nothing changed, if there is no way there.
bool begin_mission(Sim& sim, ArmyState& army, const Assignment& assignment);
void complete_mission(Sim& sim, ArmyState& army);
/// `reason` is a word or two for programs, and `why` ends the sentence.
void fail_mission(Sim& sim, ArmyState& army, std::string_view reason, std::string_view why);
/// Where it can rest. no_id if it can reach no settlement.
SettlementId refuge_for(Sim& sim, const ArmyState& army);
void retreat(Sim& sim, ArmyState& army);

// mission_progress.cpp
/// From coming to the walls to the start of a siege.
inline constexpr int days_to_make_camp = 2;
void arrive(Sim& sim, ArmyState& army);
/// Ends a mission that is done, or that has lost its point.
void review_mission(Sim& sim, ArmyState& army);
void follow_target(Sim& sim, ArmyState& army);

// odds.cpp
/// Friends so many tiles from a battle take part in it.
inline constexpr int support_range = 3;
/// Nothing if the clash has been overtaken by events.
std::optional<Battle> draw_up(const Sim& sim, const Clash& clash);
/// The attackers' strength as a percentage of the defenders', without luck.
int odds_of(const Sim& sim, const Battle& battle);
BattleResult roll_battle(Sim& sim, const Battle& battle);

// battles.cpp
void conclude_battle(Sim& sim, const Battle& battle, const BattleResult& result);

// sieges.cpp
void begin_siege(Sim& sim, ArmyState& army);
void press_siege(Sim& sim, ArmyState& army);
/// `outcome` is a word for programs, and `how` ends the sentence.
void end_siege(Sim& sim, SettlementId seat, std::string_view outcome, std::string_view how);
void take_seat(Sim& sim, ArmyState& army, SettlementId seat, bool by_storm);
void plunder(Sim& sim, ArmyState& army);

// realms.cpp
/// Moves the nation's capital. Its seats' lieges follow at the next recount.
void seat_the_court(Sim& sim, NationId nation, SettlementId capital);
/// With its villages. The loser moves its capital or falls.
void transfer_seat(Sim& sim, SettlementId seat, NationId to);
void recount_holdings(Sim& sim);
/// It holds nothing yet. no_id if there are too many. Earlier references to realms are void.
NationId found_realm(Sim& sim, SettlementId capital);
/// Its seats, as a percentage of what each settled nation began with.
int size_of(const Sim& sim, NationId nation);
void stir_unrest(Sim& sim, NationId nation);

// diplomacy.cpp
void declare_war(Sim& sim, NationId nation, NationId target, const std::vector<int>& scores);
void make_peace(Sim& sim, NationId nation, NationId other);
void refuse_peace(Sim& sim, NationId nation, NationId foe);
void change_stance(Sim& sim, NationId one, NationId other, Stance stance);
/// A blow that `winner` has dealt `loser`. Either may be no_id.
void score_blow(Sim& sim, NationId winner, NationId loser, int gain, int weariness);
void wear_on(Sim& sim);

}  // namespace realmgen::war
