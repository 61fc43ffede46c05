// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include <array>

#include "campaign/given_order.hpp"
#include "campaign/state.hpp"
#include "world/field.hpp"
#include "world/fields.hpp"

namespace realmgen {

namespace war {

constexpr auto value_names(Motive /*value*/) {
    return std::array<std::string_view, 9>{"ambition", "claims", "opportunity", "threat",  "revenge",
                                           "plunder",  "fear",   "weariness",   "distance"};
}

}  // namespace war

void for_each_member(Of<war::Ledger> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "troops_raised"}, &war::Ledger::troops_raised);
    visit(FieldInfo{.name = "troops_lost"}, &war::Ledger::troops_lost);
    visit(FieldInfo{.name = "gold_earned"}, &war::Ledger::gold_earned);
    visit(FieldInfo{.name = "gold_spent"}, &war::Ledger::gold_spent);
}

void for_each_member(Of<war::WarPlan> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "target", .id_of = IdOf::nation, .may_be_none = true}, &war::WarPlan::target);
    visit(FieldInfo{.name = "day"}, &war::WarPlan::day);
    visit(FieldInfo{.name = "scores"}, &war::WarPlan::scores);
}

void for_each_member(Of<Sighting> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "army", .id_of = IdOf::army}, &Sighting::army);
    visit(FieldInfo{.name = "at", .spread = true}, &Sighting::at);
    visit(FieldInfo{.name = "troops"}, &Sighting::troops);
    visit(FieldInfo{.name = "last_seen"}, &Sighting::last_seen);
}

void for_each_member(Of<war::RealmState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &war::RealmState::name);
    visit(FieldInfo{.name = "color"}, &war::RealmState::color);
    visit(FieldInfo{.name = "nomadic"}, &war::RealmState::nomadic);
    visit(FieldInfo{.name = "alive"}, &war::RealmState::alive);
    visit(FieldInfo{.name = "controlled"}, &war::RealmState::controlled);
    visit(FieldInfo{.name = "capital", .id_of = IdOf::settlement, .may_be_none = true}, &war::RealmState::capital);
    visit(FieldInfo{.name = "treasury"}, &war::RealmState::treasury);
    visit(FieldInfo{.name = "settlements"}, &war::RealmState::settlements);
    visit(FieldInfo{.name = "seats"}, &war::RealmState::seats);
    visit(FieldInfo{.name = "culture"}, &war::RealmState::culture);
    visit(FieldInfo{.name = "claimed"}, &war::RealmState::claimed);
    visit(FieldInfo{.name = "levy"}, &war::RealmState::levy);
    visit(FieldInfo{.name = "income"}, &war::RealmState::income);
    visit(FieldInfo{.name = "army_size"}, &war::RealmState::army_size);
    visit(FieldInfo{.name = "exhaustion"}, &war::RealmState::exhaustion);
    visit(FieldInfo{.name = "unrest"}, &war::RealmState::unrest);
    visit(FieldInfo{.name = "last_war"}, &war::RealmState::last_war);
    visit(FieldInfo{.name = "plan"}, &war::RealmState::plan);
    visit(FieldInfo{.name = "overlord", .id_of = IdOf::nation, .may_be_none = true}, &war::RealmState::overlord);
    visit(FieldInfo{.name = "tribute_until"}, &war::RealmState::tribute_until);
    visit(FieldInfo{.name = "sightings"}, &war::RealmState::sightings);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &war::RealmState::properties);
}

void for_each_member(Of<war::Party> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "weariness"}, &war::Party::weariness);
    visit(FieldInfo{.name = "gains"}, &war::Party::gains);
    visit(FieldInfo{.name = "grudge"}, &war::Party::grudge);
    visit(FieldInfo{.name = "offered_peace_until"}, &war::Party::offered_peace_until);
}

void for_each_member(Of<war::RelationState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "stance"}, &war::RelationState::stance);
    visit(FieldInfo{.name = "since"}, &war::RelationState::since);
    visit(FieldInfo{.name = "truce_until"}, &war::RelationState::truce_until);
    visit(FieldInfo{.name = "reason"}, &war::RelationState::reason);
    visit(FieldInfo{.name = "lower"}, &war::RelationState::lower);
    visit(FieldInfo{.name = "higher"}, &war::RelationState::higher);
}

void for_each_member(Of<Troops> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "foot"}, &Troops::foot);
    visit(FieldInfo{.name = "archers"}, &Troops::archers);
    visit(FieldInfo{.name = "horse"}, &Troops::horse);
}

void for_each_member(Of<war::HoldingState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation}, &war::HoldingState::nation);
    visit(FieldInfo{.name = "liege", .id_of = IdOf::settlement, .may_be_none = true}, &war::HoldingState::liege);
    visit(FieldInfo{.name = "garrison"}, &war::HoldingState::garrison);
    visit(FieldInfo{.name = "prosperity"}, &war::HoldingState::prosperity);
    visit(FieldInfo{.name = "stores"}, &war::HoldingState::stores);
    visit(FieldInfo{.name = "besieger", .id_of = IdOf::army, .may_be_none = true}, &war::HoldingState::besieger);
    visit(FieldInfo{.name = "rightful", .id_of = IdOf::nation, .may_be_none = true}, &war::HoldingState::rightful);
    visit(FieldInfo{.name = "taken"}, &war::HoldingState::taken);
    visit(FieldInfo{.name = "siege_began"}, &war::HoldingState::siege_began);
    visit(FieldInfo{.name = "breach"}, &war::HoldingState::breach);
}

void for_each_member(Of<war::CommanderState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &war::CommanderState::name);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .may_be_none = true}, &war::CommanderState::nation);
    visit(FieldInfo{.name = "status"}, &war::CommanderState::status);
    visit(FieldInfo{.name = "captor", .id_of = IdOf::nation, .may_be_none = true}, &war::CommanderState::captor);
    visit(FieldInfo{.name = "traits"}, &war::CommanderState::traits);
    visit(FieldInfo{.name = "skill"}, &war::CommanderState::skill);
    visit(FieldInfo{.name = "experience"}, &war::CommanderState::experience);
    visit(FieldInfo{.name = "dies"}, &war::CommanderState::dies);
    visit(FieldInfo{.name = "since"}, &war::CommanderState::since);
}

void for_each_member(Of<Feud> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation}, &Feud::nation);
    visit(FieldInfo{.name = "until"}, &Feud::until);
}

void for_each_member(Of<war::ArmyState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "id", .id_of = IdOf::army}, &war::ArmyState::id);
    visit(FieldInfo{.name = "commander", .id_of = IdOf::commander}, &war::ArmyState::commander);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .may_be_none = true}, &war::ArmyState::nation);
    visit(FieldInfo{.name = "bandits"}, &war::ArmyState::bandits);
    visit(FieldInfo{.name = "controlled"}, &war::ArmyState::controlled);
    visit(FieldInfo{.name = "troops"}, &war::ArmyState::troops);
    visit(FieldInfo{.name = "morale"}, &war::ArmyState::morale);
    visit(FieldInfo{.name = "supplies"}, &war::ArmyState::supplies);
    visit(FieldInfo{.name = "purse"}, &war::ArmyState::purse);
    visit(FieldInfo{.name = "at", .spread = true}, &war::ArmyState::at);
    visit(FieldInfo{.name = "mission"}, &war::ArmyState::mission);
    visit(FieldInfo{.name = "target_settlement", .id_of = IdOf::settlement, .may_be_none = true},
          &war::ArmyState::target_settlement);
    visit(FieldInfo{.name = "target_army", .id_of = IdOf::army, .may_be_none = true}, &war::ArmyState::target_army);
    visit(FieldInfo{.name = "hidden"}, &war::ArmyState::hidden);
    visit(FieldInfo{.name = "claimed"}, &war::ArmyState::claimed);
    visit(FieldInfo{.name = "path"}, &war::ArmyState::path);
    visit(FieldInfo{.name = "effort"}, &war::ArmyState::effort);
    visit(FieldInfo{.name = "routed_until"}, &war::ArmyState::routed_until);
    visit(FieldInfo{.name = "mission_began"}, &war::ArmyState::mission_began);
    visit(FieldInfo{.name = "arrived", .may_be_none = true}, &war::ArmyState::arrived);
    visit(FieldInfo{.name = "rounds"}, &war::ArmyState::rounds);
    visit(FieldInfo{.name = "rest_days"}, &war::ArmyState::rest_days);
    visit(FieldInfo{.name = "passed", .id_of = IdOf::army}, &war::ArmyState::passed);
    visit(FieldInfo{.name = "feuds"}, &war::ArmyState::feuds);
}

void for_each_member(Of<war::Clash> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &war::Clash::kind);
    visit(FieldInfo{.name = "attacker", .id_of = IdOf::army, .may_be_none = true}, &war::Clash::attacker);
    visit(FieldInfo{.name = "defender", .id_of = IdOf::army, .may_be_none = true}, &war::Clash::defender);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true}, &war::Clash::settlement);
}

void for_each_member(Of<BattleSide> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .may_be_none = true}, &BattleSide::nation);
    visit(FieldInfo{.name = "armies", .id_of = IdOf::army}, &BattleSide::armies);
    visit(FieldInfo{.name = "garrison"}, &BattleSide::garrison);
    visit(FieldInfo{.name = "troops"}, &BattleSide::troops);
}

void for_each_member(Of<Battle> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &Battle::kind);
    visit(FieldInfo{.name = "at", .spread = true}, &Battle::at);
    visit(FieldInfo{.name = "from"}, &Battle::from);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true}, &Battle::settlement);
    visit(FieldInfo{.name = "attackers"}, &Battle::attackers);
    visit(FieldInfo{.name = "defenders"}, &Battle::defenders);
    visit(FieldInfo{.name = "odds", .added = true}, &Battle::odds);
}

void for_each_member(Of<war::State> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "draws"}, &war::State::draws);
    visit(FieldInfo{.name = "hour"}, &war::State::hour);
    visit(FieldInfo{.name = "next_army", .id_of = IdOf::army}, &war::State::next_army);
    visit(FieldInfo{.name = "all_claimed"}, &war::State::all_claimed);
    visit(FieldInfo{.name = "ledger"}, &war::State::ledger);
    visit(FieldInfo{.name = "realms"}, &war::State::realms);
    visit(FieldInfo{.name = "relations"}, &war::State::relations);
    visit(FieldInfo{.name = "holdings"}, &war::State::holdings);
    visit(FieldInfo{.name = "commanders"}, &war::State::commanders);
    visit(FieldInfo{.name = "armies"}, &war::State::armies);
    visit(FieldInfo{.name = "clashes"}, &war::State::clashes);
    visit(FieldInfo{.name = "pending"}, &war::State::pending);
}

void for_each_member(Of<ScoreTerm> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &ScoreTerm::name);
    visit(FieldInfo{.name = "score"}, &ScoreTerm::score);
}

void for_each_member(Of<Event> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "day", .required = true}, &Event::day);
    visit(FieldInfo{.name = "type", .required = true}, &Event::type);
    visit(FieldInfo{.name = "text", .required = true}, &Event::text);
    visit(FieldInfo{.name = "actor", .id_of = IdOf::nation, .may_be_none = true, .sparse = true}, &Event::actor);
    visit(FieldInfo{.name = "target", .id_of = IdOf::nation, .may_be_none = true, .sparse = true}, &Event::target);
    visit(FieldInfo{.name = "commander", .id_of = IdOf::commander, .may_be_none = true, .sparse = true},
          &Event::commander);
    visit(FieldInfo{.name = "army", .id_of = IdOf::army, .may_be_none = true, .sparse = true}, &Event::army);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true, .sparse = true},
          &Event::settlement);
    visit(FieldInfo{.name = "at", .spread = true, .sparse = true}, &Event::at);
    visit(FieldInfo{.name = "mission", .sparse = true}, &Event::mission);
    visit(FieldInfo{.name = "reason", .sparse = true}, &Event::reason);
    visit(FieldInfo{.name = "outcome", .sparse = true}, &Event::outcome);
    visit(FieldInfo{.name = "terms", .sparse = true}, &Event::terms);
    visit(FieldInfo{.name = "truce_until", .sparse = true}, &Event::truce_until);
    visit(FieldInfo{.name = "notable", .added = true, .required = true}, &Event::notable);
}

void for_each_member(Of<PowerSample> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "day"}, &PowerSample::day);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation}, &PowerSample::nation);
    visit(FieldInfo{.name = "settlements"}, &PowerSample::settlements);
    visit(FieldInfo{.name = "troops"}, &PowerSample::troops);
    visit(FieldInfo{.name = "treasury"}, &PowerSample::treasury);
}

void for_each_member(Of<Transfer> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "day"}, &Transfer::day);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement}, &Transfer::settlement);
    visit(FieldInfo{.name = "from", .id_of = IdOf::nation}, &Transfer::from);
    visit(FieldInfo{.name = "to", .id_of = IdOf::nation}, &Transfer::to);
}

void for_each_member(Of<History> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "first_day"}, &History::first_day);
    visit(FieldInfo{.name = "events"}, &History::events);
    visit(FieldInfo{.name = "power"}, &History::power);
    visit(FieldInfo{.name = "transfers"}, &History::transfers);
}

void for_each_member(Of<BattleResult> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "attackers_won", .required = true}, &BattleResult::attackers_won);
    visit(FieldInfo{.name = "attacker_losses"}, &BattleResult::attacker_losses);
    visit(FieldInfo{.name = "defender_losses"}, &BattleResult::defender_losses);
}

void for_each_member(Of<Order> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "order", .required = true}, &Order::kind);
    visit(FieldInfo{.name = "at"}, &Order::at);
    visit(FieldInfo{.name = "troops"}, &Order::troops);
    visit(FieldInfo{.name = "gold"}, &Order::gold);
    visit(FieldInfo{.name = "name"}, &Order::name);
    visit(FieldInfo{.name = "result"}, &Order::result);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .may_be_none = true}, &Order::nation);
    visit(FieldInfo{.name = "army", .id_of = IdOf::army, .may_be_none = true}, &Order::army);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true}, &Order::settlement);
    visit(FieldInfo{.name = "target_nation", .id_of = IdOf::nation, .may_be_none = true}, &Order::target_nation);
    visit(FieldInfo{.name = "target_army", .id_of = IdOf::army, .may_be_none = true}, &Order::target_army);
}

void for_each_member(Of<Realm> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &Realm::name);
    visit(FieldInfo{.name = "color", .added = true}, &Realm::color);
    visit(FieldInfo{.name = "nomadic", .added = true}, &Realm::nomadic);
    visit(FieldInfo{.name = "alive", .added = true}, &Realm::alive);
    visit(FieldInfo{.name = "controlled", .added = true}, &Realm::controlled);
    visit(FieldInfo{.name = "capital", .added = true, .id_of = IdOf::settlement, .may_be_none = true}, &Realm::capital);
    visit(FieldInfo{.name = "treasury", .added = true}, &Realm::treasury);
    visit(FieldInfo{.name = "settlements", .added = true}, &Realm::settlements);
    visit(FieldInfo{.name = "seats", .added = true}, &Realm::seats);
    visit(FieldInfo{.name = "troops", .added = true}, &Realm::troops);
    visit(FieldInfo{.name = "levy", .added = true}, &Realm::levy);
    visit(FieldInfo{.name = "income", .added = true}, &Realm::income);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Realm::properties);
}

void for_each_member(Of<Army> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "id", .added = true, .id_of = IdOf::army}, &Army::id);
    visit(FieldInfo{.name = "commander", .added = true, .id_of = IdOf::commander}, &Army::commander);
    visit(FieldInfo{.name = "nation", .added = true, .id_of = IdOf::nation, .may_be_none = true}, &Army::nation);
    visit(FieldInfo{.name = "bandits", .added = true}, &Army::bandits);
    visit(FieldInfo{.name = "controlled", .added = true}, &Army::controlled);
    visit(FieldInfo{.name = "troops", .added = true}, &Army::troops);
    visit(FieldInfo{.name = "morale", .added = true}, &Army::morale);
    visit(FieldInfo{.name = "supplies", .added = true}, &Army::supplies);
    visit(FieldInfo{.name = "purse", .added = true}, &Army::purse);
    visit(FieldInfo{.name = "at", .added = true, .spread = true}, &Army::at);
    visit(FieldInfo{.name = "next", .added = true}, &Army::next);
    visit(FieldInfo{.name = "progress", .added = true}, &Army::progress);
    visit(FieldInfo{.name = "mission", .added = true}, &Army::mission);
    visit(FieldInfo{.name = "target_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &Army::target_settlement);
    visit(FieldInfo{.name = "target_army", .added = true, .id_of = IdOf::army, .may_be_none = true},
          &Army::target_army);
    visit(FieldInfo{.name = "hidden", .added = true}, &Army::hidden);
    visit(FieldInfo{.name = "feuds", .added = true}, &Army::feuds);
}

void for_each_member(Of<Relation> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "stance", .added = true}, &Relation::stance);
    visit(FieldInfo{.name = "since", .added = true}, &Relation::since);
    visit(FieldInfo{.name = "truce_until", .added = true}, &Relation::truce_until);
    visit(FieldInfo{.name = "reason", .added = true}, &Relation::reason);
    visit(FieldInfo{.name = "attacker", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &Relation::attacker);
    visit(FieldInfo{.name = "peace_offered_by", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &Relation::peace_offered_by);
    visit(FieldInfo{.name = "offer_until", .added = true}, &Relation::offer_until);
}

void for_each_member(Of<GivenOrder> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "fingerprint"}, &GivenOrder::fingerprint);
    visit(FieldInfo{.name = "until"}, &GivenOrder::until);
}

}  // namespace realmgen
