// The rules of a campaign, by the file that holds them. clock.cpp runs them in order.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/lists.hpp"
#include "campaign/sim.hpp"

namespace realmgen::war {

// beginning.cpp
void set_up(Sim& sim);
/// Gives the land its people, goods and houses, unless it has them. A save of 1.0 has none.
void people_the_land(Sim& sim);

// clock.cpp
/// Runs on to that minute of the present hour. At 60, the next hour begins.
void run_to_minute(Sim& sim, int minute);
/// Fights what is waiting, until a battle is claimed, and sweeps away the armies that are gone.
void settle(Sim& sim);

// economy.cpp
void run_economy(Sim& sim);
/// Sets what the nation's armies recruit up to, from its means and whether it has a war on hand.
void plan_forces(Sim& sim, NationId nation);
int wanted_armies(const Sim& sim, NationId nation);
/// `men` in the nation's usual mix.
Troops usual_troops(const Realm& realm, int men);
/// The types in which the nation adds those troops to the men that it has there.
Counts levy_for(const Sim& sim, NationId nation, Troops troops, const Counts& present);
/// In gold a month.
std::int64_t wages_of(const Sim& sim, const ArmyState& army);
std::int64_t cost_to_raise(const Sim& sim, NationId nation, const Counts& counts);
/// Takes them from the levy and the treasury, which must have enough.
void enlist(Sim& sim, NationId nation, Ranks into, const Counts& counts);
/// What it pays its nation each month.
std::int64_t taxes_of(const Sim& sim, SettlementId id);
Troops full_garrison(const Sim& sim, SettlementId seat);
int full_stores(const Sim& sim, SettlementId seat, int village_prosperity);

// armies.cpp
/// It has a commander and no troops yet. Earlier references to armies and commanders are void.
ArmyState& create_army(Sim& sim, NationId nation, Point at, std::string_view commander = {}, Role role = Role::army);
/// Any troops and gold that it still has are lost.
void remove_army(Sim& sim, ArmyState& army);
/// Whether carts from friendly land can reach a camp before that seat.
bool is_supplied(const Sim& sim, NationId nation, SettlementId seat);
/// The days of food that it would use up in so many days before that seat, on average.
int food_needed(const Sim& sim, const Army& army, SettlementId seat, int days);
void change_morale(const Sim& sim, ArmyState& army, int change);
void feed_and_rest(Sim& sim, ArmyState& army);
/// The army must be free.
void enter_service(Sim& sim, ArmyState& army, NationId nation);
void leave_service(Sim& sim, ArmyState& army);
/// As many of those as may leave. The leader of a party never does.
Troops but_for_the_leader(const ArmyState& army, Troops leaving);
/// For a free warband's deed against the nation. A feud that stands is renewed.
void start_feud(Sim& sim, ArmyState& army, NationId nation);

// commanders.cpp
/// Every death goes through this, so that the dead leave their seats.
void bury(Sim& sim, CommanderState& commander);
/// A lord for a field army and a captain for a patrol, if one waits, but always a new one if `name` is not blank.
CommanderId appoint_commander(Sim& sim, const Army& army, std::string_view name = {});
void gain_experience(Sim& sim, const Army& army, int points);
/// After a defeat: the commander may be killed or taken, unless the host has told their `fate`. One who is left with no
/// army is replaced.
void risk_commander(Sim& sim, ArmyState& army, const BattleSide& foes, std::optional<Fate> fate);
void release_captive(Sim& sim, CommanderId id, std::string_view how);
int ransom_of(const Sim& sim, CommanderId id);
std::vector<CommanderId> captives_of(const Sim& sim, NationId captor, NationId nation);
void free_captives(Sim& sim, NationId captor, NationId nation);
void age_and_ransom(Sim& sim);

// courses.cpp
/// The way that an army would take from the very spot where it is.
struct Course {
    std::vector<Point> path;  ///< As in ArmyState.
    int effort = 0;
    std::optional<Lean> lean{};
};
/// `route` begins on its tile, and goes from neighbour to neighbour.
Course course_along(const Sim& sim, const ArmyState& army, std::vector<Point> route);
std::optional<Course> plot_course(const Sim& sim, const ArmyState& army, Point goal, bool stop_short = false);
void take_course(ArmyState& army, Course course);
/// False, with nothing changed, if there is no way.
bool set_course(Sim& sim, ArmyState& army, Point goal, bool stop_short = false);
/// One that the host controls stays where it is between two tiles.
void halt(const Sim& sim, ArmyState& army);
/// The tile that it is on its way to or has turned back from, and how far toward that it is. `at` if there is none.
Lean heading_of(const ArmyState& army);

// marching.cpp
int step_effort(const Theatre& theatre, Point next);
/// In movement cost a day, which is effort an hour.
int pace_of(const Sim& sim, const ArmyState& army);
/// An hour's march, for an army that the host does not control.
void march(Sim& sim, ArmyState& army);
/// The host's armies march on to that minute of the hour.
void march_by_minutes(Sim& sim, int until);
/// Sets the `at`, `next` and `progress` that the army has at this minute.
void show_position(const Sim& sim, const ArmyState& army, Army& view);

// contact.cpp
/// Queues a fight with any enemy that is near enough.
void make_contact(Sim& sim, ArmyState& army);

// sight.cpp
void keep_watch(Sim& sim);
/// Whether an army on `seen` can be made out from `eye`, where `range` is how far one sees over open, level ground.
bool is_in_view(const WorldData& world, Point eye, Point seen, int range);
bool can_see(const Sim& sim, const ArmyState& watcher, const ArmyState& seen);
/// Into a list in order of army.
void note_sighting(const Sim& sim, std::vector<Sighting>& known, const Army& seen);
/// Keeps the later of two sightings of an army.
void learn_sightings(std::vector<Sighting>& known, const std::vector<Sighting>& told);
void forget_old_sightings(const Sim& sim, std::vector<Sighting>& known);
/// What `army` and its nation know of another.
std::optional<Sighting> known_to(const Sim& sim, const ArmyState& army, ArmyId other);

// missions.cpp
struct Assignment {
    Mission mission = Mission::none;
    Point goal{};
    SettlementId settlement = no_id;
    ArmyId army = no_id;
    std::optional<Course> course{};  ///< In place of the best one.
};
/// False, with nothing changed, if there is no way there.
bool begin_mission(Sim& sim, ArmyState& army, const Assignment& assignment);
void complete_mission(Sim& sim, ArmyState& army);
/// `reason` is a word or two for programs, and `why` ends the sentence.
void fail_mission(Sim& sim, ArmyState& army, std::string_view reason, std::string_view why);
/// "the siege of Orrin".
std::string describe_mission(const Sim& sim, const ArmyState& army);
/// Where it can rest. no_id if it can reach no settlement.
SettlementId refuge_for(Sim& sim, const ArmyState& army);
void retreat(Sim& sim, ArmyState& army);
/// Whether the army has lately turned back from that settlement, or from that army.
bool shuns(const Sim& sim, const ArmyState& army, SettlementId settlement, ArmyId other = no_id);
/// Goes there, and stays for so many days. False if there is no way.
bool make_camp(Sim& sim, ArmyState& army, Point at, int days);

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
/// Sets its odds, its chance and its rosters, which the state does not keep.
Battle appraised(const Sim& sim, Battle battle);
/// The battle if it attacked that army or stormed that seat now, from wherever it is.
Battle imagine_attack(const Sim& sim, const ArmyState& attacker, const ArmyState& defender);
Battle imagine_assault(const Sim& sim, const ArmyState& attacker, SettlementId seat);
Counts counts_of(const Sim& sim, const Battle& battle, const BattleSide& side);
/// A result, with all of each side's losses by type.
struct Verdict : BattleResult {
    Counts attackers_lost{};
    Counts defenders_lost{};
};
inline std::optional<Fate> fate_in(const BattleResult& result, ArmyId army) {
    const auto found = find_if(result.fates, [army](CommanderFate told) { return told.army == army; });
    return found == result.fates.end() ? std::nullopt : std::optional(found->fate);
}
Verdict roll_battle(Sim& sim, const Battle& battle);

// battles.cpp
void conclude_battle(Sim& sim, const Battle& battle, const Verdict& result);

// sieges.cpp
/// The least strength, in men, with which one of the host's armies can raid or besiege it.
int force_needed(const Sim& sim, SettlementId id);
bool is_force_enough(const Sim& sim, const ArmyState& army, SettlementId id);
/// Its leader is the ruler of that new nation from now on.
void take_the_throne(Sim& sim, ArmyState& army, NationId nation, SettlementId capital, NationId former);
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
NationId found_nation(Sim& sim, SettlementId capital, bool nomadic = false);
/// Its seats, as a percentage of what each settled nation began with.
int size_of(const Sim& sim, NationId nation);
/// The nations whose land touches its own, in order of id.
std::vector<NationId> neighbours_of(const Sim& sim, NationId nation);
/// Nearest to `from` first.
std::vector<SettlementId> seats_of(const Sim& sim, NationId nation, Point from);
/// One with no owner for each settlement that has none yet.
void add_holdings(Sim& sim);
/// The history notes it, and nothing else follows.
void set_owner(Sim& sim, SettlementId id, NationId to);
/// Only the seat changes hands. Its villages follow at the next recount.
void change_owner(Sim& sim, SettlementId seat, NationId to);
/// All of its seats pass to `heir`. `how` follows its name in the sentence.
void annex(Sim& sim, NationId nation, NationId heir, std::string_view how);

// secession.cpp
/// The seats, which are all of one nation, become a realm that is ruled from the first, by any `leader`. no_id, with
/// nothing changed, if that cannot be. Earlier references to realms are void.
NationId secede(Sim& sim, const std::vector<SettlementId>& seats, CommanderId leader, bool as_nomads = false);
/// Each month: an overstretched realm grows restless, and splits.
void stir_unrest(Sim& sim, NationId nation);

// hordes.cpp
/// Each year: where nomads have died out or settled, a new horde may rise.
void raise_hordes(Sim& sim);
/// Sends a nomad army to this season's pasture. False if it finds none.
bool migrate(Sim& sim, ArmyState& army);

// exclaves.cpp
/// By SettlementId: the seats that are cut off from the rest of their nation on the same landmass, if `owners` held
/// them. Those of one nation alone, if it is given.
std::vector<bool> find_exclaves(const Sim& sim, const std::vector<NationId>& owners, NationId only = no_id);
std::vector<NationId> owners_of(const Sim& sim);
/// Each month: a seat that stays cut off in peacetime goes over to those around it.
void tidy_exclaves(Sim& sim);

// peace.cpp
/// On any `terms` that `nation` has set.
void make_peace(Sim& sim, NationId nation, NationId other, std::optional<Terms> terms = {});
/// "The Salt War ends after two years, five battles and 3,100 dead".
std::string sum_up_war(const Sim& sim, NationId one, NationId other);
/// Each month: a vassal may throw off its overlord.
void stir_vassal(Sim& sim, NationId nation);

// milestones.cpp
/// Each year: tells of a new greatest realm or town.
void note_milestones(Sim& sim);

// diplomacy.cpp
/// A lead of so many points of gain wins a war.
inline constexpr int clear_victory = 30;
void add_points(int& points, int more);
void declare_war(Sim& sim, NationId nation, NationId target, const std::vector<int>& scores);
/// `reason` is "succession" or "rebellion". A player's nation is left to choose for itself.
void open_civil_war(Sim& sim, NationId nation, NationId rebels, std::string_view reason, const std::string& name);
/// Gives `nation` a cause for war, unless it has a weightier one.
void nurse_wrong(Sim& sim, NationId nation, NationId offender, Wrong wrong);
void refuse_peace(Sim& sim, NationId nation, NationId foe);
/// The rest of the relation stays as it is.
void set_stance(Sim& sim, NationId one, NationId other, Stance stance);
void change_stance(Sim& sim, NationId one, NationId other, Stance stance);
/// A blow that `winner` has dealt `loser`. Either may be no_id.
void score_blow(Sim& sim, NationId winner, NationId loser, int gain, int weariness);
void wear_on(Sim& sim);

}  // namespace realmgen::war
