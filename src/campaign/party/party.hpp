// A player's party, by the file that holds each rule.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "campaign/sim.hpp"

namespace realmgen::war {

inline constexpr int most_standing = 100;
inline constexpr int most_renown = 1'000'000;
inline constexpr int most_contracts_taken = 3;
inline constexpr int hailing_range = 3;

// parties.cpp
/// It must be under the host's control. Nothing happens to bandits, or to one that is a party already.
void enrol_party(Sim& sim, ArmyState& army);
/// Brings the parties into line with their armies, before those that are gone are swept away.
void settle_parties(Sim& sim);
void run_parties_hour(Sim& sim);
void run_parties_month(Sim& sim);
/// After each step of an army that the host controls.
void enter_tile(Sim& sim, ArmyState& army);
/// Null if the side has none.
ArmyState* first_party(const Sim& sim, const BattleSide& side);
inline int strength_of(const Sim& sim, const ArmyState& army) {
    return strength_in_men(sim.rules, counts_of(sim.rules, army));
}
int max_men(const Sim& sim, const ArmyState& army);
/// In loads.
constexpr int capacity_of(const Army& army) { return army.troops.total() + 2 * army.troops.horse; }
std::vector<CommanderId> captives_of(const Sim& sim, const Army& army);
/// Its cargo is lost, and its prisoners go free.
void lose_baggage(Sim& sim, PartyState& party);
Party describe_party(const Sim& sim, ArmyState& army);

// standing.cpp
int standing_with(const PartyState& party, NationId nation);
/// With the place's nation and its lord together.
int standing_at(const Sim& sim, const Army& army, SettlementId id);
/// With no_id, nothing happens.
void change_standing(PartyState& party, NationId nation, int points);
void change_standing_with_lord(const Sim& sim, PartyState& party, SettlementId id, int points);
void add_renown(PartyState& party, int points);
/// Empty if they are open.
std::string why_gates_are_shut(const Sim& sim, const ArmyState& army, SettlementId id);
/// A feud begins.
void outrage(Sim& sim, const Army& army, NationId nation);
/// After it has struck at that nation, and at any place of it.
void judge_attack(Sim& sim, const Army& army, NationId nation, SettlementId place = no_id);
/// Each month.
void forget_ill_will(const Sim& sim, PartyState& party);

// services.cpp
inline constexpr int most_loads_at_once = 10'000;
inline bool is_at_hand(const Sim& sim, const Army& army, SettlementId id) {
    return manhattan_distance(army.at, sim.place(id).at) <= 1;
}
constexpr std::int64_t gold_to_pay(std::int64_t pence) { return (pence + pence_per_gold - 1) / pence_per_gold; }
/// By troop type, whatever standing they ask.
Counts volunteers_at(const Sim& sim, const Army& army, SettlementId id);
/// In pence a man.
int bounty_of(const Sim& sim, const Army& army, SettlementId id, int type);
/// In pence, for buying so many loads there, or selling them if the number is negative.
std::int64_t price_of_loads(const Sim& sim, const Army& army, SettlementId id, GoodId good, int loads);
struct Provisions {
    int days = 0;
    std::int64_t pence = 0;
    std::vector<int> loads{};  ///< By GoodId.
};
/// For as many of those days as the place can spare and `pence` will buy.
Provisions provisions_for(const Sim& sim, const Army& army, SettlementId id, int days, std::int64_t pence);
/// In gold, for common soldiers.
int ransom_for_prisoners(int prisoners);
int ransom_for_captive(const Sim& sim, CommanderId id);
/// The morale that a day where it stands gives it.
int rest_in_town(const Sim& sim, const ArmyState& army);
Services describe_services(const Sim& sim, ArmyState& army, SettlementId id);

// rumors.cpp
/// `recent` are the last events of the history.
std::vector<Rumor> rumors_at(const Sim& sim, const Army& army, SettlementId id, std::span<const Event> recent);

// offers.cpp
/// What the seats, and then the villages, would post if a first party came into the world now.
std::vector<Contract> draft_first_offers(const Sim& sim, bool with_villages);
void post_offers(Sim& sim, std::vector<Contract> drafts);
/// For the bands that nobody has put a price on yet.
void post_bounties(Sim& sim);
/// Each day: work is posted, and lapses.
void keep_offers(Sim& sim);
/// The end of a sentence. Empty if the offer still makes sense.
std::string_view why_offer_is_void(const Sim& sim, const Contract& offer);

// contracts.cpp
/// Brings its goal and its count of foes up to date.
void follow_quarry(const Sim& sim, Contract& contract);
void take_contract(Sim& sim, ArmyState& army, Contract contract);
/// Ends those that are done, lost or out of time.
void review_contracts(Sim& sim, ArmyState& army);
/// Each hour: word comes of those that it hunts, and a caravan waits if it has strayed.
void keep_up_contracts(Sim& sim, const ArmyState& army);
/// The party must have it.
void complete_contract(Sim& sim, ArmyState& army, ContractId id);
/// `reason` is a word for programs, and `why` ends the sentence. Unless it is "overtaken" or "cancelled", the party is
/// blamed.
void fail_contract(Sim& sim, ArmyState& army, ContractId id, std::string_view reason, std::string_view why);

// encounters.cpp
/// Of the pending battle. Null if there is none, or the army is not in it.
BattleSide* side_in_battle(const Sim& sim, ArmyId army);
BattleSide& foes_in_battle(const Sim& sim, const BattleSide& own);
/// The gold for which the other leaves a party alone.
Result<int> price_of_peace(const Sim& sim, ArmyState& army, const ArmyState& other);
/// Those who are lost if a party runs from the pending battle.
Result<int> rearguard_of(const Sim& sim, const ArmyState& army);
void grant_respite(const Sim& sim, const Army& army, ArmyId from, int days);
Encounter describe_encounter(const Sim& sim, ArmyState& army, const ArmyState& other);

// spoils.cpp
/// What a party had as it went into a battle.
struct Stake {
    ArmyId army = no_id;
    bool attacks = false;
    bool faces_bandits = false;
    Counts men{};
    std::int64_t gold = 0;
    int prisoners = 0;
};
std::vector<Stake> stakes_in(const Sim& sim, const Battle& battle);
/// Once the losses have been taken.
void share_spoils(Sim& sim, const Battle& battle, const BattleResult& result);
/// Tells what the battle has cost or brought the party, and what follows for its name and its contracts.
void reckon_up(Sim& sim, const Battle& battle, const BattleResult& result, const Stake& stake);

// fiefs.cpp
/// The next that the nation would grant the party, or why it will not.
Result<SettlementId> fief_on_offer(const Sim& sim, const ArmyState& army, NationId nation);
void grant_fief(Sim& sim, ArmyState& army, SettlementId fief);
/// Takes away one that it can no longer hold.
void review_fief(Sim& sim, ArmyState& army);
void pay_rents(Sim& sim, ArmyState& army);

// exploring.cpp
void explore(const Sim& sim, std::vector<Patch>& explored, Point eye);
/// A party notes the armies in view.
void look_around(const Sim& sim, const ArmyState& army, std::vector<Sighting>& known);
Sight sight_of_party(const Sim& sim, const ArmyState& army, Area area);
Sight sight_of_nation(const Sim& sim, NationId nation, Area area);

}  // namespace realmgen::war
