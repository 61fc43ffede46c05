// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include <array>

#include "campaign/given_order.hpp"
#include "campaign/map_change.hpp"
#include "campaign/state.hpp"
#include "world/field.hpp"
#include "world/fields.hpp"

namespace realmgen {

namespace war {

constexpr auto value_names(Motive /*value*/) {
    return std::array<std::string_view, 13>{"ambition", "claims",  "opportunity", "threat",   "revenge",
                                            "plunder",  "fear",    "weariness",   "distance", "inheritance",
                                            "insult",   "robbery", "kinship"};
}

}  // namespace war

void for_each_member(Of<war::Ledger> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "troops_raised"}, &war::Ledger::troops_raised);
    visit(FieldInfo{.name = "troops_lost"}, &war::Ledger::troops_lost);
    visit(FieldInfo{.name = "gold_earned"}, &war::Ledger::gold_earned);
    visit(FieldInfo{.name = "gold_spent"}, &war::Ledger::gold_spent);
    visit(FieldInfo{.name = "goods_made", .added = true}, &war::Ledger::goods_made);
    visit(FieldInfo{.name = "goods_used", .added = true}, &war::Ledger::goods_used);
    visit(FieldInfo{.name = "people_born", .added = true}, &war::Ledger::people_born);
    visit(FieldInfo{.name = "people_lost", .added = true}, &war::Ledger::people_lost);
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

void for_each_member(Of<war::Reign> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "ruler", .added = true, .id_of = IdOf::commander, .may_be_none = true}, &war::Reign::ruler);
    visit(FieldInfo{.name = "began", .added = true}, &war::Reign::began);
    visit(FieldInfo{.name = "crowning", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::Reign::crowning);
    visit(FieldInfo{.name = "first_seats", .added = true}, &war::Reign::first_seats);
    visit(FieldInfo{.name = "wars", .added = true}, &war::Reign::wars);
    visit(FieldInfo{.name = "victories", .added = true}, &war::Reign::victories);
    visit(FieldInfo{.name = "defeats", .added = true}, &war::Reign::defeats);
    visit(FieldInfo{.name = "works", .added = true}, &war::Reign::works);
    visit(FieldInfo{.name = "heir", .added = true, .id_of = IdOf::commander, .may_be_none = true}, &war::Reign::heir);
}

void for_each_member(Of<war::Patch> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "square", .added = true}, &war::Patch::square);
    visit(FieldInfo{.name = "tiles", .added = true}, &war::Patch::tiles);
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
    visit(FieldInfo{.name = "vassal", .added = true}, &war::RealmState::vassal);
    visit(FieldInfo{.name = "tolls", .added = true}, &war::RealmState::tolls);
    visit(FieldInfo{.name = "reign", .added = true}, &war::RealmState::reign);
    visit(FieldInfo{.name = "kin", .added = true, .id_of = IdOf::commander}, &war::RealmState::kin);
    visit(FieldInfo{.name = "toll_box", .added = true}, &war::RealmState::toll_box);
    visit(FieldInfo{.name = "outlaws", .added = true}, &war::RealmState::outlaws);
    visit(FieldInfo{.name = "hardship", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::RealmState::hardship);
    visit(FieldInfo{.name = "quiet_until", .added = true}, &war::RealmState::quiet_until);
    visit(FieldInfo{.name = "famine_until", .added = true}, &war::RealmState::famine_until);
    visit(FieldInfo{.name = "explored", .added = true}, &war::RealmState::explored);
}

void for_each_member(Of<war::Wrong> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "motive", .added = true}, &war::Wrong::motive);
    visit(FieldInfo{.name = "points", .added = true}, &war::Wrong::points);
    visit(FieldInfo{.name = "cause", .added = true, .id_of = IdOf::event, .may_be_none = true}, &war::Wrong::cause);
    visit(FieldInfo{.name = "words", .added = true}, &war::Wrong::words);
    visit(FieldInfo{.name = "war_name", .added = true}, &war::Wrong::war_name);
}

void for_each_member(Of<war::Terms> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "gold", .added = true}, &war::Terms::gold);
    visit(FieldInfo{.name = "seat", .added = true, .id_of = IdOf::settlement, .may_be_none = true}, &war::Terms::seat);
}

void for_each_member(Of<war::RelationPart> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "weariness"}, &war::RelationPart::weariness);
    visit(FieldInfo{.name = "gains"}, &war::RelationPart::gains);
    visit(FieldInfo{.name = "grudge"}, &war::RelationPart::grudge);
    visit(FieldInfo{.name = "offered_peace_until"}, &war::RelationPart::offered_peace_until);
    visit(FieldInfo{.name = "wrong", .added = true}, &war::RelationPart::wrong);
    visit(FieldInfo{.name = "terms", .added = true}, &war::RelationPart::terms);
    visit(FieldInfo{.name = "offered_alliance_until", .added = true}, &war::RelationPart::offered_alliance_until);
}

void for_each_member(Of<war::RelationState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "stance"}, &war::RelationState::stance);
    visit(FieldInfo{.name = "since"}, &war::RelationState::since);
    visit(FieldInfo{.name = "truce_until"}, &war::RelationState::truce_until);
    visit(FieldInfo{.name = "reason"}, &war::RelationState::reason);
    visit(FieldInfo{.name = "lower"}, &war::RelationState::lower);
    visit(FieldInfo{.name = "higher"}, &war::RelationState::higher);
    visit(FieldInfo{.name = "war_name", .added = true}, &war::RelationState::war_name);
    visit(FieldInfo{.name = "marriage", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &war::RelationState::marriage);
    visit(FieldInfo{.name = "began", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::RelationState::began);
    visit(FieldInfo{.name = "rebels", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::RelationState::rebels);
    visit(FieldInfo{.name = "prize", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::RelationState::prize);
    visit(FieldInfo{.name = "battles", .added = true}, &war::RelationState::battles);
    visit(FieldInfo{.name = "dead", .added = true}, &war::RelationState::dead);
    visit(FieldInfo{.name = "ahead", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::RelationState::ahead);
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
    visit(FieldInfo{.name = "lord", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &war::HoldingState::lord);
    visit(FieldInfo{.name = "population", .added = true}, &war::HoldingState::population);
    visit(FieldInfo{.name = "hunger", .added = true}, &war::HoldingState::hunger);
    visit(FieldInfo{.name = "stocks", .added = true}, &war::HoldingState::stocks);
    visit(FieldInfo{.name = "prices", .added = true}, &war::HoldingState::prices);
    visit(FieldInfo{.name = "former", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::HoldingState::former);
    visit(FieldInfo{.name = "former_since", .added = true}, &war::HoldingState::former_since);
    visit(FieldInfo{.name = "last_rising", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::HoldingState::last_rising);
    visit(FieldInfo{.name = "siege", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::HoldingState::siege);
    visit(FieldInfo{.name = "blow", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::HoldingState::blow);
    visit(FieldInfo{.name = "falls", .added = true}, &war::HoldingState::falls);
    visit(FieldInfo{.name = "doomed", .added = true}, &war::HoldingState::doomed);
    visit(FieldInfo{.name = "burner", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &war::HoldingState::burner);
    visit(FieldInfo{.name = "granted", .added = true}, &war::HoldingState::granted);
    visit(FieldInfo{.name = "months_cut_off", .added = true}, &war::HoldingState::months_cut_off);
    visit(FieldInfo{.name = "built", .added = true}, &war::HoldingState::built);
    visit(FieldInfo{.name = "people_served", .added = true}, &war::HoldingState::people_served);
    visit(FieldInfo{.name = "comfort", .added = true}, &war::HoldingState::comfort);
    visit(FieldInfo{.name = "yields", .added = true}, &war::HoldingState::yields);
    visit(FieldInfo{.name = "counts", .added = true}, &war::HoldingState::counts);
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
    visit(FieldInfo{.name = "house", .added = true, .id_of = IdOf::house, .may_be_none = true},
          &war::CommanderState::house);
    visit(FieldInfo{.name = "born", .added = true}, &war::CommanderState::born);
    visit(FieldInfo{.name = "female", .added = true}, &war::CommanderState::female);
    visit(FieldInfo{.name = "parent", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &war::CommanderState::parent);
    visit(FieldInfo{.name = "spouse", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &war::CommanderState::spouse);
    visit(FieldInfo{.name = "seat", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::CommanderState::seat);
    visit(FieldInfo{.name = "loyalty", .added = true}, &war::CommanderState::loyalty);
    visit(FieldInfo{.name = "captor_army", .added = true, .id_of = IdOf::army, .may_be_none = true},
          &war::CommanderState::captor_army);
    visit(FieldInfo{.name = "fate", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::CommanderState::fate);
}

void for_each_member(Of<Feud> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation}, &Feud::nation);
    visit(FieldInfo{.name = "until"}, &Feud::until);
}

void for_each_member(Of<war::Setback> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::Setback::settlement);
    visit(FieldInfo{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true}, &war::Setback::army);
    visit(FieldInfo{.name = "until", .added = true}, &war::Setback::until);
}

void for_each_member(Of<war::Lean> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "toward", .added = true}, &war::Lean::toward);
    visit(FieldInfo{.name = "effort", .added = true}, &war::Lean::effort);
    visit(FieldInfo{.name = "is_returning", .added = true}, &war::Lean::is_returning);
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
    visit(FieldInfo{.name = "role", .added = true}, &war::ArmyState::role);
    visit(FieldInfo{.name = "home", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::ArmyState::home);
    visit(FieldInfo{.name = "lair", .added = true}, &war::ArmyState::lair);
    visit(FieldInfo{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true}, &war::ArmyState::good);
    visit(FieldInfo{.name = "loads", .added = true}, &war::ArmyState::loads);
    visit(FieldInfo{.name = "party", .added = true}, &war::ArmyState::party);
    visit(FieldInfo{.name = "setbacks", .added = true}, &war::ArmyState::setbacks);
    visit(FieldInfo{.name = "origin", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::ArmyState::origin);
    visit(FieldInfo{.name = "quarry", .added = true, .id_of = IdOf::army, .may_be_none = true},
          &war::ArmyState::quarry);
    visit(FieldInfo{.name = "hunts_until", .added = true}, &war::ArmyState::hunts_until);
    visit(FieldInfo{.name = "deeds", .added = true}, &war::ArmyState::deeds);
    visit(FieldInfo{.name = "has_robbed", .added = true}, &war::ArmyState::has_robbed);
    visit(FieldInfo{.name = "departed", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::ArmyState::departed);
    visit(FieldInfo{.name = "counts", .added = true}, &war::ArmyState::counts);
    visit(FieldInfo{.name = "lean", .added = true}, &war::ArmyState::lean);
    visit(FieldInfo{.name = "has_stepped", .added = true}, &war::ArmyState::has_stepped);
    visit(FieldInfo{.name = "is_gang", .added = true}, &war::ArmyState::is_gang);
    visit(FieldInfo{.name = "escort", .added = true, .id_of = IdOf::army, .may_be_none = true},
          &war::ArmyState::escort);
    visit(FieldInfo{.name = "awaits_escort", .added = true}, &war::ArmyState::awaits_escort);
}

void for_each_member(Of<war::Clash> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &war::Clash::kind);
    visit(FieldInfo{.name = "attacker", .id_of = IdOf::army, .may_be_none = true}, &war::Clash::attacker);
    visit(FieldInfo{.name = "defender", .id_of = IdOf::army, .may_be_none = true}, &war::Clash::defender);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true}, &war::Clash::settlement);
}

void for_each_member(Of<TroopCount> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &TroopCount::name);
    visit(FieldInfo{.name = "count", .added = true}, &TroopCount::count);
}

void for_each_member(Of<BattleSide> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .may_be_none = true}, &BattleSide::nation);
    visit(FieldInfo{.name = "armies", .id_of = IdOf::army}, &BattleSide::armies);
    visit(FieldInfo{.name = "garrison"}, &BattleSide::garrison);
    visit(FieldInfo{.name = "troops"}, &BattleSide::troops);
    visit(FieldInfo{.name = "roster", .added = true}, &BattleSide::roster);
}

void for_each_member(Of<Battle> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &Battle::kind);
    visit(FieldInfo{.name = "at", .spread = true}, &Battle::at);
    visit(FieldInfo{.name = "from"}, &Battle::from);
    visit(FieldInfo{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true}, &Battle::settlement);
    visit(FieldInfo{.name = "attackers"}, &Battle::attackers);
    visit(FieldInfo{.name = "defenders"}, &Battle::defenders);
    visit(FieldInfo{.name = "odds", .added = true}, &Battle::odds);
    visit(FieldInfo{.name = "chance", .added = true}, &Battle::chance);
}

void for_each_member(Of<war::Beginning> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "seed", .added = true}, &war::Beginning::seed);
    visit(FieldInfo{.name = "villages", .added = true}, &war::Beginning::villages);
    visit(FieldInfo{.name = "seats", .added = true}, &war::Beginning::seats);
    visit(FieldInfo{.name = "spacing", .added = true}, &war::Beginning::spacing);
    visit(FieldInfo{.name = "output_rates", .added = true}, &war::Beginning::output_rates);
}

void for_each_member(Of<Arms> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "field", .added = true}, &Arms::field);
    visit(FieldInfo{.name = "ordinary", .added = true}, &Arms::ordinary);
    visit(FieldInfo{.name = "ordinary_tincture", .added = true}, &Arms::ordinary_tincture);
    visit(FieldInfo{.name = "charge", .added = true}, &Arms::charge);
    visit(FieldInfo{.name = "charge_tincture", .added = true}, &Arms::charge_tincture);
    visit(FieldInfo{.name = "charge_count", .added = true}, &Arms::charge_count);
    visit(FieldInfo{.name = "charges_on_ordinary", .added = true}, &Arms::charges_on_ordinary);
    visit(FieldInfo{.name = "blazon", .added = true}, &Arms::blazon);
}

void for_each_member(Of<House> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &House::name);
    visit(FieldInfo{.name = "arms", .added = true}, &House::arms);
    visit(FieldInfo{.name = "founded", .added = true}, &House::founded);
}

void for_each_member(Of<war::Traffic> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "from", .added = true, .id_of = IdOf::settlement}, &war::Traffic::from);
    visit(FieldInfo{.name = "to", .added = true, .id_of = IdOf::settlement}, &war::Traffic::to);
    visit(FieldInfo{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true}, &war::Traffic::good);
    visit(FieldInfo{.name = "loads", .added = true}, &war::Traffic::loads);
    visit(FieldInfo{.name = "unsafe_until", .added = true}, &war::Traffic::unsafe_until);
    visit(FieldInfo{.name = "robbery", .added = true, .id_of = IdOf::event, .may_be_none = true},
          &war::Traffic::robbery);
    visit(FieldInfo{.name = "surveyed", .added = true}, &war::Traffic::surveyed);
}

void for_each_member(Of<war::WarTally> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &war::WarTally::name);
    visit(FieldInfo{.name = "count", .added = true}, &war::WarTally::count);
}

void for_each_member(Of<war::Records> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "bloodiest_battle", .added = true}, &war::Records::bloodiest_battle);
    visit(FieldInfo{.name = "longest_reign", .added = true}, &war::Records::longest_reign);
    visit(FieldInfo{.name = "largest_town", .added = true}, &war::Records::largest_town);
    visit(FieldInfo{.name = "greatest_nation", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::Records::greatest_nation);
    visit(FieldInfo{.name = "greatest_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::Records::greatest_settlement);
}

void for_each_member(Of<LordStanding> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "lord", .added = true, .id_of = IdOf::commander}, &LordStanding::lord);
    visit(FieldInfo{.name = "points", .added = true}, &LordStanding::points);
}

void for_each_member(Of<Contract> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "id", .added = true, .id_of = IdOf::contract}, &Contract::id);
    visit(FieldInfo{.name = "kind", .added = true}, &Contract::kind);
    visit(FieldInfo{.name = "settlement", .added = true, .id_of = IdOf::settlement}, &Contract::settlement);
    visit(FieldInfo{.name = "pay", .added = true}, &Contract::pay);
    visit(FieldInfo{.name = "expires", .added = true}, &Contract::expires);
    visit(FieldInfo{.name = "taken_by", .added = true, .id_of = IdOf::army, .may_be_none = true}, &Contract::taken_by);
    visit(FieldInfo{.name = "text", .added = true}, &Contract::text);
    visit(FieldInfo{.name = "days", .added = true}, &Contract::days);
    visit(FieldInfo{.name = "min_standing", .added = true}, &Contract::min_standing);
    visit(FieldInfo{.name = "nation", .added = true, .id_of = IdOf::nation}, &Contract::nation);
    visit(FieldInfo{.name = "goal", .added = true}, &Contract::goal);
    visit(FieldInfo{.name = "destination", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &Contract::destination);
    visit(FieldInfo{.name = "target_army", .added = true, .id_of = IdOf::army, .may_be_none = true},
          &Contract::target_army);
    visit(FieldInfo{.name = "foes", .added = true}, &Contract::foes);
    visit(FieldInfo{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true}, &Contract::good);
    visit(FieldInfo{.name = "loads", .added = true}, &Contract::loads);
}

void for_each_member(Of<war::Respite> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true}, &war::Respite::army);
    visit(FieldInfo{.name = "until", .added = true}, &war::Respite::until);
}

void for_each_member(Of<war::PartyState> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true}, &war::PartyState::army);
    visit(FieldInfo{.name = "renown", .added = true}, &war::PartyState::renown);
    visit(FieldInfo{.name = "cargo", .added = true}, &war::PartyState::cargo);
    visit(FieldInfo{.name = "prisoners", .added = true}, &war::PartyState::prisoners);
    visit(FieldInfo{.name = "fief", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::PartyState::fief);
    visit(FieldInfo{.name = "liege", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::PartyState::liege);
    visit(FieldInfo{.name = "realm", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &war::PartyState::realm);
    visit(FieldInfo{.name = "is_hired", .added = true}, &war::PartyState::is_hired);
    visit(FieldInfo{.name = "nation_standings", .added = true}, &war::PartyState::nation_standings);
    visit(FieldInfo{.name = "lord_standings", .added = true}, &war::PartyState::lord_standings);
    visit(FieldInfo{.name = "contracts", .added = true}, &war::PartyState::contracts);
    visit(FieldInfo{.name = "contracts_completed", .added = true}, &war::PartyState::contracts_completed);
    visit(FieldInfo{.name = "respites", .added = true}, &war::PartyState::respites);
    visit(FieldInfo{.name = "sightings", .added = true}, &war::PartyState::sightings);
    visit(FieldInfo{.name = "explored", .added = true}, &war::PartyState::explored);
    visit(FieldInfo{.name = "next_gang", .added = true}, &war::PartyState::next_gang);
}

void for_each_member(Of<war::Hiring> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &war::Hiring::settlement);
    visit(FieldInfo{.name = "type", .added = true}, &war::Hiring::type);
    visit(FieldInfo{.name = "men", .added = true}, &war::Hiring::men);
    visit(FieldInfo{.name = "day", .added = true}, &war::Hiring::day);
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
    visit(FieldInfo{.name = "beginning", .added = true}, &war::State::beginning);
    visit(FieldInfo{.name = "next_event", .added = true, .id_of = IdOf::event}, &war::State::next_event);
    visit(FieldInfo{.name = "oldest_living", .added = true, .id_of = IdOf::commander}, &war::State::oldest_living);
    visit(FieldInfo{.name = "houses", .added = true}, &war::State::houses);
    visit(FieldInfo{.name = "traffic", .added = true}, &war::State::traffic);
    visit(FieldInfo{.name = "war_names", .added = true}, &war::State::war_names);
    visit(FieldInfo{.name = "records", .added = true}, &war::State::records);
    visit(FieldInfo{.name = "minute", .added = true}, &war::State::minute);
    visit(FieldInfo{.name = "parties", .added = true}, &war::State::parties);
    visit(FieldInfo{.name = "offers", .added = true}, &war::State::offers);
    visit(FieldInfo{.name = "next_contract", .added = true, .id_of = IdOf::contract}, &war::State::next_contract);
    visit(FieldInfo{.name = "hirings", .added = true}, &war::State::hirings);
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
    visit(FieldInfo{.name = "id", .added = true, .id_of = IdOf::event, .may_be_none = true, .sparse = true},
          &Event::id);
    visit(FieldInfo{.name = "cause", .added = true, .id_of = IdOf::event, .may_be_none = true, .sparse = true},
          &Event::cause);
    visit(
        FieldInfo{
            .name = "other_commander", .added = true, .id_of = IdOf::commander, .may_be_none = true, .sparse = true},
        &Event::other_commander);
    visit(FieldInfo{.name = "contract", .added = true, .id_of = IdOf::contract, .may_be_none = true, .sparse = true},
          &Event::contract);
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

void for_each_member(Of<CommanderFate> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "army", .added = true, .required = true}, &CommanderFate::army);
    visit(FieldInfo{.name = "fate", .added = true, .required = true}, &CommanderFate::fate);
}

void for_each_member(Of<BattleResult> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "attackers_won", .required = true}, &BattleResult::attackers_won);
    visit(FieldInfo{.name = "attacker_losses"}, &BattleResult::attacker_losses);
    visit(FieldInfo{.name = "defender_losses"}, &BattleResult::defender_losses);
    visit(FieldInfo{.name = "attacker_losses_by_type", .added = true}, &BattleResult::attacker_losses_by_type);
    visit(FieldInfo{.name = "defender_losses_by_type", .added = true}, &BattleResult::defender_losses_by_type);
    visit(FieldInfo{.name = "prisoners", .added = true}, &BattleResult::prisoners);
    visit(FieldInfo{.name = "loot", .added = true}, &BattleResult::loot);
    visit(FieldInfo{.name = "fates", .added = true}, &BattleResult::fates);
    visit(FieldInfo{.name = "withdrawal", .added = true}, &BattleResult::withdrawal);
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
    visit(FieldInfo{.name = "roster", .added = true}, &Order::roster);
    visit(FieldInfo{.name = "contract", .added = true, .id_of = IdOf::contract, .may_be_none = true}, &Order::contract);
    visit(FieldInfo{.name = "side", .added = true}, &Order::side);
    visit(FieldInfo{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true}, &Order::good);
    visit(FieldInfo{.name = "loads", .added = true}, &Order::loads);
    visit(FieldInfo{.name = "days", .added = true}, &Order::days);
    visit(FieldInfo{.name = "text", .added = true}, &Order::text);
}

void for_each_member(Of<Ruler> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &Ruler::name);
    visit(FieldInfo{.name = "house", .added = true}, &Ruler::house);
    visit(FieldInfo{.name = "born", .added = true}, &Ruler::born);
    visit(FieldInfo{.name = "crowned", .added = true}, &Ruler::crowned);
    visit(FieldInfo{.name = "title", .added = true}, &Ruler::title);
    visit(FieldInfo{.name = "commander", .added = true, .id_of = IdOf::commander}, &Ruler::commander);
    visit(FieldInfo{.name = "heir", .added = true, .id_of = IdOf::commander, .may_be_none = true}, &Ruler::heir);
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
    visit(FieldInfo{.name = "ruler", .added = true}, &Realm::ruler);
    visit(FieldInfo{.name = "overlord", .added = true, .id_of = IdOf::nation, .may_be_none = true}, &Realm::overlord);
    visit(FieldInfo{.name = "vassal", .added = true}, &Realm::vassal);
    visit(FieldInfo{.name = "tolls", .added = true}, &Realm::tolls);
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
    visit(FieldInfo{.name = "role", .added = true}, &Army::role);
    visit(FieldInfo{.name = "home", .added = true, .id_of = IdOf::settlement, .may_be_none = true}, &Army::home);
    visit(FieldInfo{.name = "lair", .added = true}, &Army::lair);
    visit(FieldInfo{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true}, &Army::good);
    visit(FieldInfo{.name = "loads", .added = true}, &Army::loads);
    visit(FieldInfo{.name = "roster", .added = true}, &Army::roster);
    visit(FieldInfo{.name = "party", .added = true}, &Army::party);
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
    visit(FieldInfo{.name = "peace_offer_until", .added = true}, &Relation::peace_offer_until);
    visit(FieldInfo{.name = "war_name", .added = true}, &Relation::war_name);
    visit(FieldInfo{.name = "marriage", .added = true, .id_of = IdOf::commander, .may_be_none = true},
          &Relation::marriage);
    visit(FieldInfo{.name = "peace_gold", .added = true}, &Relation::peace_gold);
    visit(FieldInfo{.name = "peace_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true},
          &Relation::peace_settlement);
    visit(FieldInfo{.name = "alliance_offered_by", .added = true, .id_of = IdOf::nation, .may_be_none = true},
          &Relation::alliance_offered_by);
}

void for_each_member(Of<Party> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "army", .added = true, .id_of = IdOf::army}, &Party::army);
    visit(FieldInfo{.name = "rank", .added = true}, &Party::rank);
    visit(FieldInfo{.name = "gold", .added = true}, &Party::gold);
    visit(FieldInfo{.name = "strength", .added = true}, &Party::strength);
    visit(FieldInfo{.name = "max_men", .added = true}, &Party::max_men);
    visit(FieldInfo{.name = "wages", .added = true}, &Party::wages);
    visit(FieldInfo{.name = "pay_day", .added = true}, &Party::pay_day);
    visit(FieldInfo{.name = "max_food_days", .added = true}, &Party::max_food_days);
    visit(FieldInfo{.name = "speed", .added = true}, &Party::speed);
    visit(FieldInfo{.name = "renown", .added = true}, &Party::renown);
    visit(FieldInfo{.name = "cargo", .added = true}, &Party::cargo);
    visit(FieldInfo{.name = "capacity", .added = true}, &Party::capacity);
    visit(FieldInfo{.name = "prisoners", .added = true}, &Party::prisoners);
    visit(FieldInfo{.name = "captives", .added = true, .id_of = IdOf::commander}, &Party::captives);
    visit(FieldInfo{.name = "fief", .added = true, .id_of = IdOf::settlement, .may_be_none = true}, &Party::fief);
    visit(FieldInfo{.name = "nation_standings", .added = true}, &Party::nation_standings);
    visit(FieldInfo{.name = "lord_standings", .added = true}, &Party::lord_standings);
    visit(FieldInfo{.name = "contracts", .added = true}, &Party::contracts);
    visit(FieldInfo{.name = "contracts_completed", .added = true}, &Party::contracts_completed);
}

void for_each_member(Of<GivenOrder> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "fingerprint"}, &GivenOrder::fingerprint);
    visit(FieldInfo{.name = "until"}, &GivenOrder::until);
}

void for_each_member(Of<war::MapChange> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "day", .added = true}, &war::MapChange::day);
    visit(FieldInfo{.name = "edits", .added = true}, &war::MapChange::edits);
    visit(FieldInfo{.name = "settlements", .added = true}, &war::MapChange::settlements);
    visit(FieldInfo{.name = "rows", .added = true}, &war::MapChange::rows);
    visit(FieldInfo{.name = "places", .added = true}, &war::MapChange::places);
    visit(FieldInfo{.name = "runs", .added = true}, &war::MapChange::runs);
}

void for_each_member(Of<war::PastMaps> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "changes", .added = true}, &war::PastMaps::changes);
}

}  // namespace realmgen
