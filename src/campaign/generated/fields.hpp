// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include <array>

#include "campaign/given_order.hpp"
#include "campaign/limits.hpp"
#include "world/fields.hpp"
#include "world/stored_type.hpp"

namespace realmgen {

namespace war {

constexpr auto value_names(Motive /*value*/) {
    return std::array<std::string_view, 13>{"ambition", "claims",  "opportunity", "threat",   "revenge",
                                            "plunder",  "fear",    "weariness",   "distance", "inheritance",
                                            "insult",   "robbery", "kinship"};
}

}  // namespace war

struct LedgerFields {
    static constexpr FieldInfo troops_raised{.name = "troops_raised"};
    static constexpr FieldInfo troops_lost{.name = "troops_lost"};
    static constexpr FieldInfo gold_earned{.name = "gold_earned"};
    static constexpr FieldInfo gold_spent{.name = "gold_spent"};
    static constexpr FieldInfo goods_made{.name = "goods_made", .added = true};
    static constexpr FieldInfo goods_used{.name = "goods_used", .added = true};
    static constexpr FieldInfo people_born{.name = "people_born", .added = true};
    static constexpr FieldInfo people_lost{.name = "people_lost", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Ledger> /*record*/) { return LedgerFields::record; }

void for_each_member(Of<war::Ledger> /*record*/, auto&& visit) {
    visit(LedgerFields::troops_raised, &war::Ledger::troops_raised);
    visit(LedgerFields::troops_lost, &war::Ledger::troops_lost);
    visit(LedgerFields::gold_earned, &war::Ledger::gold_earned);
    visit(LedgerFields::gold_spent, &war::Ledger::gold_spent);
    visit(LedgerFields::goods_made, &war::Ledger::goods_made);
    visit(LedgerFields::goods_used, &war::Ledger::goods_used);
    visit(LedgerFields::people_born, &war::Ledger::people_born);
    visit(LedgerFields::people_lost, &war::Ledger::people_lost);
}

struct WarPlanFields {
    static constexpr FieldInfo target{.name = "target", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo day{.name = "day"};
    static constexpr FieldInfo scores{.name = "scores"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::WarPlan> /*record*/) { return WarPlanFields::record; }

void for_each_member(Of<war::WarPlan> /*record*/, auto&& visit) {
    visit(WarPlanFields::target, &war::WarPlan::target);
    visit(WarPlanFields::day, &war::WarPlan::day);
    visit(WarPlanFields::scores, &war::WarPlan::scores);
}

struct SightingFields {
    static constexpr FieldInfo army{.name = "army", .id_of = IdOf::army};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo troops{.name = "troops"};
    static constexpr FieldInfo last_seen{.name = "last_seen"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Sighting> /*record*/) { return SightingFields::record; }

void for_each_member(Of<Sighting> /*record*/, auto&& visit) {
    visit(SightingFields::army, &Sighting::army);
    visit(SightingFields::at, &Sighting::at);
    visit(SightingFields::troops, &Sighting::troops);
    visit(SightingFields::last_seen, &Sighting::last_seen);
}

struct ReignFields {
    static constexpr FieldInfo ruler{.name = "ruler", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo began{.name = "began", .added = true};
    static constexpr FieldInfo crowning{.name = "crowning", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo first_seats{.name = "first_seats", .added = true};
    static constexpr FieldInfo wars{.name = "wars", .added = true};
    static constexpr FieldInfo victories{.name = "victories", .added = true};
    static constexpr FieldInfo defeats{.name = "defeats", .added = true};
    static constexpr FieldInfo works{.name = "works", .added = true};
    static constexpr FieldInfo heir{.name = "heir", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Reign> /*record*/) { return ReignFields::record; }

void for_each_member(Of<war::Reign> /*record*/, auto&& visit) {
    visit(ReignFields::ruler, &war::Reign::ruler);
    visit(ReignFields::began, &war::Reign::began);
    visit(ReignFields::crowning, &war::Reign::crowning);
    visit(ReignFields::first_seats, &war::Reign::first_seats);
    visit(ReignFields::wars, &war::Reign::wars);
    visit(ReignFields::victories, &war::Reign::victories);
    visit(ReignFields::defeats, &war::Reign::defeats);
    visit(ReignFields::works, &war::Reign::works);
    visit(ReignFields::heir, &war::Reign::heir);
}

struct PatchFields {
    static constexpr FieldInfo square{.name = "square", .added = true};
    static constexpr FieldInfo tiles{.name = "tiles", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Patch> /*record*/) { return PatchFields::record; }

void for_each_member(Of<war::Patch> /*record*/, auto&& visit) {
    visit(PatchFields::square, &war::Patch::square);
    visit(PatchFields::tiles, &war::Patch::tiles);
}

struct RealmStateFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo color{.name = "color"};
    static constexpr FieldInfo nomadic{.name = "nomadic"};
    static constexpr FieldInfo alive{.name = "alive"};
    static constexpr FieldInfo controlled{.name = "controlled"};
    static constexpr FieldInfo capital{.name = "capital", .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo treasury{.name = "treasury"};
    static constexpr FieldInfo settlements{.name = "settlements"};
    static constexpr FieldInfo seats{.name = "seats"};
    static constexpr FieldInfo culture{.name = "culture"};
    static constexpr FieldInfo claimed{.name = "claimed"};
    static constexpr FieldInfo levy{.name = "levy"};
    static constexpr FieldInfo income{.name = "income"};
    static constexpr FieldInfo army_size{.name = "army_size"};
    static constexpr FieldInfo exhaustion{.name = "exhaustion"};
    static constexpr FieldInfo unrest{.name = "unrest"};
    static constexpr FieldInfo last_war{.name = "last_war"};
    static constexpr FieldInfo plan{.name = "plan"};
    static constexpr FieldInfo overlord{.name = "overlord", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo tribute_until{.name = "tribute_until"};
    static constexpr FieldInfo sightings{.name = "sightings"};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static constexpr FieldInfo vassal{.name = "vassal", .added = true};
    static constexpr FieldInfo tolls{.name = "tolls", .added = true};
    static constexpr FieldInfo reign{.name = "reign", .added = true};
    static constexpr FieldInfo kin{.name = "kin", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo toll_box{.name = "toll_box", .added = true};
    static constexpr FieldInfo outlaws{.name = "outlaws", .added = true};
    static constexpr FieldInfo hardship{.name = "hardship", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo quiet_until{.name = "quiet_until", .added = true};
    static constexpr FieldInfo famine_until{.name = "famine_until", .added = true};
    static constexpr FieldInfo explored{.name = "explored", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::RealmState> /*record*/) { return RealmStateFields::record; }

void for_each_member(Of<war::RealmState> /*record*/, auto&& visit) {
    visit(RealmStateFields::name, &war::RealmState::name);
    visit(RealmStateFields::color, &war::RealmState::color);
    visit(RealmStateFields::nomadic, &war::RealmState::nomadic);
    visit(RealmStateFields::alive, &war::RealmState::alive);
    visit(RealmStateFields::controlled, &war::RealmState::controlled);
    visit(RealmStateFields::capital, &war::RealmState::capital);
    visit(RealmStateFields::treasury, &war::RealmState::treasury);
    visit(RealmStateFields::settlements, &war::RealmState::settlements);
    visit(RealmStateFields::seats, &war::RealmState::seats);
    visit(RealmStateFields::culture, &war::RealmState::culture);
    visit(RealmStateFields::claimed, &war::RealmState::claimed);
    visit(RealmStateFields::levy, &war::RealmState::levy);
    visit(RealmStateFields::income, &war::RealmState::income);
    visit(RealmStateFields::army_size, &war::RealmState::army_size);
    visit(RealmStateFields::exhaustion, &war::RealmState::exhaustion);
    visit(RealmStateFields::unrest, &war::RealmState::unrest);
    visit(RealmStateFields::last_war, &war::RealmState::last_war);
    visit(RealmStateFields::plan, &war::RealmState::plan);
    visit(RealmStateFields::overlord, &war::RealmState::overlord);
    visit(RealmStateFields::tribute_until, &war::RealmState::tribute_until);
    visit(RealmStateFields::sightings, &war::RealmState::sightings);
    visit(RealmStateFields::properties, &war::RealmState::properties);
    visit(RealmStateFields::vassal, &war::RealmState::vassal);
    visit(RealmStateFields::tolls, &war::RealmState::tolls);
    visit(RealmStateFields::reign, &war::RealmState::reign);
    visit(RealmStateFields::kin, &war::RealmState::kin);
    visit(RealmStateFields::toll_box, &war::RealmState::toll_box);
    visit(RealmStateFields::outlaws, &war::RealmState::outlaws);
    visit(RealmStateFields::hardship, &war::RealmState::hardship);
    visit(RealmStateFields::quiet_until, &war::RealmState::quiet_until);
    visit(RealmStateFields::famine_until, &war::RealmState::famine_until);
    visit(RealmStateFields::explored, &war::RealmState::explored);
}

struct WrongFields {
    static constexpr FieldInfo motive{.name = "motive", .added = true};
    static constexpr FieldInfo points{.name = "points", .added = true};
    static constexpr FieldInfo cause{.name = "cause", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo words{.name = "words", .added = true};
    static constexpr FieldInfo war_name{.name = "war_name", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Wrong> /*record*/) { return WrongFields::record; }

void for_each_member(Of<war::Wrong> /*record*/, auto&& visit) {
    visit(WrongFields::motive, &war::Wrong::motive);
    visit(WrongFields::points, &war::Wrong::points);
    visit(WrongFields::cause, &war::Wrong::cause);
    visit(WrongFields::words, &war::Wrong::words);
    visit(WrongFields::war_name, &war::Wrong::war_name);
}

struct TermsFields {
    static constexpr FieldInfo gold{.name = "gold", .added = true};
    static constexpr FieldInfo seat{.name = "seat", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Terms> /*record*/) { return TermsFields::record; }

void for_each_member(Of<war::Terms> /*record*/, auto&& visit) {
    visit(TermsFields::gold, &war::Terms::gold);
    visit(TermsFields::seat, &war::Terms::seat);
}

struct RelationPartFields {
    static constexpr FieldInfo weariness{.name = "weariness"};
    static constexpr FieldInfo gains{.name = "gains"};
    static constexpr FieldInfo grudge{.name = "grudge"};
    static constexpr FieldInfo offered_peace_until{.name = "offered_peace_until"};
    static constexpr FieldInfo wrong{.name = "wrong", .added = true};
    static constexpr FieldInfo terms{.name = "terms", .added = true};
    static constexpr FieldInfo offered_alliance_until{.name = "offered_alliance_until", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::RelationPart> /*record*/) { return RelationPartFields::record; }

void for_each_member(Of<war::RelationPart> /*record*/, auto&& visit) {
    visit(RelationPartFields::weariness, &war::RelationPart::weariness);
    visit(RelationPartFields::gains, &war::RelationPart::gains);
    visit(RelationPartFields::grudge, &war::RelationPart::grudge);
    visit(RelationPartFields::offered_peace_until, &war::RelationPart::offered_peace_until);
    visit(RelationPartFields::wrong, &war::RelationPart::wrong);
    visit(RelationPartFields::terms, &war::RelationPart::terms);
    visit(RelationPartFields::offered_alliance_until, &war::RelationPart::offered_alliance_until);
}

struct RelationStateFields {
    static constexpr FieldInfo stance{.name = "stance"};
    static constexpr FieldInfo since{.name = "since"};
    static constexpr FieldInfo truce_until{.name = "truce_until"};
    static constexpr FieldInfo reason{.name = "reason"};
    static constexpr FieldInfo lower{.name = "lower"};
    static constexpr FieldInfo higher{.name = "higher"};
    static constexpr FieldInfo war_name{.name = "war_name", .added = true};
    static constexpr FieldInfo marriage{
        .name = "marriage", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo began{.name = "began", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo rebels{.name = "rebels", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo prize{.name = "prize", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo battles{.name = "battles", .added = true};
    static constexpr FieldInfo dead{.name = "dead", .added = true};
    static constexpr FieldInfo ahead{.name = "ahead", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::RelationState> /*record*/) { return RelationStateFields::record; }

void for_each_member(Of<war::RelationState> /*record*/, auto&& visit) {
    visit(RelationStateFields::stance, &war::RelationState::stance);
    visit(RelationStateFields::since, &war::RelationState::since);
    visit(RelationStateFields::truce_until, &war::RelationState::truce_until);
    visit(RelationStateFields::reason, &war::RelationState::reason);
    visit(RelationStateFields::lower, &war::RelationState::lower);
    visit(RelationStateFields::higher, &war::RelationState::higher);
    visit(RelationStateFields::war_name, &war::RelationState::war_name);
    visit(RelationStateFields::marriage, &war::RelationState::marriage);
    visit(RelationStateFields::began, &war::RelationState::began);
    visit(RelationStateFields::rebels, &war::RelationState::rebels);
    visit(RelationStateFields::prize, &war::RelationState::prize);
    visit(RelationStateFields::battles, &war::RelationState::battles);
    visit(RelationStateFields::dead, &war::RelationState::dead);
    visit(RelationStateFields::ahead, &war::RelationState::ahead);
}

struct TroopsFields {
    static constexpr FieldInfo foot{.name = "foot"};
    static constexpr FieldInfo archers{.name = "archers"};
    static constexpr FieldInfo horse{.name = "horse"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Troops> /*record*/) { return TroopsFields::record; }

void for_each_member(Of<Troops> /*record*/, auto&& visit) {
    visit(TroopsFields::foot, &Troops::foot);
    visit(TroopsFields::archers, &Troops::archers);
    visit(TroopsFields::horse, &Troops::horse);
}

struct HoldingStateFields {
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation};
    static constexpr FieldInfo liege{.name = "liege", .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo garrison{.name = "garrison"};
    static constexpr FieldInfo prosperity{.name = "prosperity"};
    static constexpr FieldInfo stores{.name = "stores"};
    static constexpr FieldInfo besieger{.name = "besieger", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo rightful{.name = "rightful", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo taken{.name = "taken"};
    static constexpr FieldInfo siege_began{.name = "siege_began"};
    static constexpr FieldInfo breach{.name = "breach"};
    static constexpr FieldInfo lord{.name = "lord", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo population{.name = "population", .added = true};
    static constexpr FieldInfo hunger{.name = "hunger", .added = true};
    static constexpr FieldInfo stocks{.name = "stocks", .added = true};
    static constexpr FieldInfo prices{.name = "prices", .added = true};
    static constexpr FieldInfo former{.name = "former", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo former_since{.name = "former_since", .added = true};
    static constexpr FieldInfo last_rising{
        .name = "last_rising", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo siege{.name = "siege", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo blow{.name = "blow", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo falls{.name = "falls", .added = true};
    static constexpr FieldInfo doomed{.name = "doomed", .added = true};
    static constexpr FieldInfo burner{.name = "burner", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo granted{.name = "granted", .added = true};
    static constexpr FieldInfo months_cut_off{.name = "months_cut_off", .added = true};
    static constexpr FieldInfo built{.name = "built", .added = true};
    static constexpr FieldInfo people_served{.name = "people_served", .added = true};
    static constexpr FieldInfo comfort{.name = "comfort", .added = true};
    static constexpr FieldInfo yields{.name = "yields", .added = true};
    static constexpr FieldInfo counts{.name = "counts", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::HoldingState> /*record*/) { return HoldingStateFields::record; }

void for_each_member(Of<war::HoldingState> /*record*/, auto&& visit) {
    visit(HoldingStateFields::nation, &war::HoldingState::nation);
    visit(HoldingStateFields::liege, &war::HoldingState::liege);
    visit(HoldingStateFields::garrison, &war::HoldingState::garrison);
    visit(HoldingStateFields::prosperity, &war::HoldingState::prosperity);
    visit(HoldingStateFields::stores, &war::HoldingState::stores);
    visit(HoldingStateFields::besieger, &war::HoldingState::besieger);
    visit(HoldingStateFields::rightful, &war::HoldingState::rightful);
    visit(HoldingStateFields::taken, &war::HoldingState::taken);
    visit(HoldingStateFields::siege_began, &war::HoldingState::siege_began);
    visit(HoldingStateFields::breach, &war::HoldingState::breach);
    visit(HoldingStateFields::lord, &war::HoldingState::lord);
    visit(HoldingStateFields::population, &war::HoldingState::population);
    visit(HoldingStateFields::hunger, &war::HoldingState::hunger);
    visit(HoldingStateFields::stocks, &war::HoldingState::stocks);
    visit(HoldingStateFields::prices, &war::HoldingState::prices);
    visit(HoldingStateFields::former, &war::HoldingState::former);
    visit(HoldingStateFields::former_since, &war::HoldingState::former_since);
    visit(HoldingStateFields::last_rising, &war::HoldingState::last_rising);
    visit(HoldingStateFields::siege, &war::HoldingState::siege);
    visit(HoldingStateFields::blow, &war::HoldingState::blow);
    visit(HoldingStateFields::falls, &war::HoldingState::falls);
    visit(HoldingStateFields::doomed, &war::HoldingState::doomed);
    visit(HoldingStateFields::burner, &war::HoldingState::burner);
    visit(HoldingStateFields::granted, &war::HoldingState::granted);
    visit(HoldingStateFields::months_cut_off, &war::HoldingState::months_cut_off);
    visit(HoldingStateFields::built, &war::HoldingState::built);
    visit(HoldingStateFields::people_served, &war::HoldingState::people_served);
    visit(HoldingStateFields::comfort, &war::HoldingState::comfort);
    visit(HoldingStateFields::yields, &war::HoldingState::yields);
    visit(HoldingStateFields::counts, &war::HoldingState::counts);
}

struct CommanderStateFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo status{.name = "status"};
    static constexpr FieldInfo captor{.name = "captor", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo traits{.name = "traits"};
    static constexpr FieldInfo skill{.name = "skill"};
    static constexpr FieldInfo experience{.name = "experience"};
    static constexpr FieldInfo dies{.name = "dies"};
    static constexpr FieldInfo since{.name = "since"};
    static constexpr FieldInfo house{.name = "house", .added = true, .id_of = IdOf::house, .may_be_none = true};
    static constexpr FieldInfo born{.name = "born", .added = true};
    static constexpr FieldInfo female{.name = "female", .added = true};
    static constexpr FieldInfo parent{.name = "parent", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo spouse{.name = "spouse", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo seat{.name = "seat", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo loyalty{.name = "loyalty", .added = true};
    static constexpr FieldInfo captor_army{
        .name = "captor_army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo fate{.name = "fate", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::CommanderState> /*record*/) { return CommanderStateFields::record; }

void for_each_member(Of<war::CommanderState> /*record*/, auto&& visit) {
    visit(CommanderStateFields::name, &war::CommanderState::name);
    visit(CommanderStateFields::nation, &war::CommanderState::nation);
    visit(CommanderStateFields::status, &war::CommanderState::status);
    visit(CommanderStateFields::captor, &war::CommanderState::captor);
    visit(CommanderStateFields::traits, &war::CommanderState::traits);
    visit(CommanderStateFields::skill, &war::CommanderState::skill);
    visit(CommanderStateFields::experience, &war::CommanderState::experience);
    visit(CommanderStateFields::dies, &war::CommanderState::dies);
    visit(CommanderStateFields::since, &war::CommanderState::since);
    visit(CommanderStateFields::house, &war::CommanderState::house);
    visit(CommanderStateFields::born, &war::CommanderState::born);
    visit(CommanderStateFields::female, &war::CommanderState::female);
    visit(CommanderStateFields::parent, &war::CommanderState::parent);
    visit(CommanderStateFields::spouse, &war::CommanderState::spouse);
    visit(CommanderStateFields::seat, &war::CommanderState::seat);
    visit(CommanderStateFields::loyalty, &war::CommanderState::loyalty);
    visit(CommanderStateFields::captor_army, &war::CommanderState::captor_army);
    visit(CommanderStateFields::fate, &war::CommanderState::fate);
}

struct FeudFields {
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation};
    static constexpr FieldInfo until{.name = "until"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Feud> /*record*/) { return FeudFields::record; }

void for_each_member(Of<Feud> /*record*/, auto&& visit) {
    visit(FeudFields::nation, &Feud::nation);
    visit(FeudFields::until, &Feud::until);
}

struct SetbackFields {
    static constexpr FieldInfo settlement{
        .name = "settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo army{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo until{.name = "until", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Setback> /*record*/) { return SetbackFields::record; }

void for_each_member(Of<war::Setback> /*record*/, auto&& visit) {
    visit(SetbackFields::settlement, &war::Setback::settlement);
    visit(SetbackFields::army, &war::Setback::army);
    visit(SetbackFields::until, &war::Setback::until);
}

struct LeanFields {
    static constexpr FieldInfo toward{.name = "toward", .added = true};
    static constexpr FieldInfo effort{.name = "effort", .added = true};
    static constexpr FieldInfo is_returning{.name = "is_returning", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Lean> /*record*/) { return LeanFields::record; }

void for_each_member(Of<war::Lean> /*record*/, auto&& visit) {
    visit(LeanFields::toward, &war::Lean::toward);
    visit(LeanFields::effort, &war::Lean::effort);
    visit(LeanFields::is_returning, &war::Lean::is_returning);
}

struct ArmyStateFields {
    static constexpr FieldInfo id{.name = "id", .id_of = IdOf::army};
    static constexpr FieldInfo commander{.name = "commander", .id_of = IdOf::commander};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo bandits{.name = "bandits"};
    static constexpr FieldInfo controlled{.name = "controlled"};
    static constexpr FieldInfo troops{.name = "troops"};
    static constexpr FieldInfo morale{.name = "morale"};
    static constexpr FieldInfo supplies{.name = "supplies"};
    static constexpr FieldInfo purse{.name = "purse"};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo mission{.name = "mission"};
    static constexpr FieldInfo target_settlement{
        .name = "target_settlement", .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo target_army{.name = "target_army", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo hidden{.name = "hidden"};
    static constexpr FieldInfo claimed{.name = "claimed"};
    static constexpr FieldInfo path{.name = "path"};
    static constexpr FieldInfo effort{.name = "effort"};
    static constexpr FieldInfo routed_until{.name = "routed_until"};
    static constexpr FieldInfo mission_began{.name = "mission_began"};
    static constexpr FieldInfo arrived{.name = "arrived", .may_be_none = true};
    static constexpr FieldInfo rounds{.name = "rounds"};
    static constexpr FieldInfo rest_days{.name = "rest_days"};
    static constexpr FieldInfo passed{.name = "passed", .id_of = IdOf::army};
    static constexpr FieldInfo feuds{.name = "feuds"};
    static constexpr FieldInfo role{.name = "role", .added = true};
    static constexpr FieldInfo home{.name = "home", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo lair{.name = "lair", .added = true};
    static constexpr FieldInfo good{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true};
    static constexpr FieldInfo loads{.name = "loads", .added = true};
    static constexpr FieldInfo party{.name = "party", .added = true};
    static constexpr FieldInfo setbacks{.name = "setbacks", .added = true};
    static constexpr FieldInfo origin{.name = "origin", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo quarry{.name = "quarry", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo hunts_until{.name = "hunts_until", .added = true};
    static constexpr FieldInfo deeds{.name = "deeds", .added = true};
    static constexpr FieldInfo has_robbed{.name = "has_robbed", .added = true};
    static constexpr FieldInfo departed{
        .name = "departed", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo counts{.name = "counts", .added = true};
    static constexpr FieldInfo lean{.name = "lean", .added = true};
    static constexpr FieldInfo has_stepped{.name = "has_stepped", .added = true};
    static constexpr FieldInfo is_gang{.name = "is_gang", .added = true};
    static constexpr FieldInfo escort{.name = "escort", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo awaits_escort{.name = "awaits_escort", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::ArmyState> /*record*/) { return ArmyStateFields::record; }

void for_each_member(Of<war::ArmyState> /*record*/, auto&& visit) {
    visit(ArmyStateFields::id, &war::ArmyState::id);
    visit(ArmyStateFields::commander, &war::ArmyState::commander);
    visit(ArmyStateFields::nation, &war::ArmyState::nation);
    visit(ArmyStateFields::bandits, &war::ArmyState::bandits);
    visit(ArmyStateFields::controlled, &war::ArmyState::controlled);
    visit(ArmyStateFields::troops, &war::ArmyState::troops);
    visit(ArmyStateFields::morale, &war::ArmyState::morale);
    visit(ArmyStateFields::supplies, &war::ArmyState::supplies);
    visit(ArmyStateFields::purse, &war::ArmyState::purse);
    visit(ArmyStateFields::at, &war::ArmyState::at);
    visit(ArmyStateFields::mission, &war::ArmyState::mission);
    visit(ArmyStateFields::target_settlement, &war::ArmyState::target_settlement);
    visit(ArmyStateFields::target_army, &war::ArmyState::target_army);
    visit(ArmyStateFields::hidden, &war::ArmyState::hidden);
    visit(ArmyStateFields::claimed, &war::ArmyState::claimed);
    visit(ArmyStateFields::path, &war::ArmyState::path);
    visit(ArmyStateFields::effort, &war::ArmyState::effort);
    visit(ArmyStateFields::routed_until, &war::ArmyState::routed_until);
    visit(ArmyStateFields::mission_began, &war::ArmyState::mission_began);
    visit(ArmyStateFields::arrived, &war::ArmyState::arrived);
    visit(ArmyStateFields::rounds, &war::ArmyState::rounds);
    visit(ArmyStateFields::rest_days, &war::ArmyState::rest_days);
    visit(ArmyStateFields::passed, &war::ArmyState::passed);
    visit(ArmyStateFields::feuds, &war::ArmyState::feuds);
    visit(ArmyStateFields::role, &war::ArmyState::role);
    visit(ArmyStateFields::home, &war::ArmyState::home);
    visit(ArmyStateFields::lair, &war::ArmyState::lair);
    visit(ArmyStateFields::good, &war::ArmyState::good);
    visit(ArmyStateFields::loads, &war::ArmyState::loads);
    visit(ArmyStateFields::party, &war::ArmyState::party);
    visit(ArmyStateFields::setbacks, &war::ArmyState::setbacks);
    visit(ArmyStateFields::origin, &war::ArmyState::origin);
    visit(ArmyStateFields::quarry, &war::ArmyState::quarry);
    visit(ArmyStateFields::hunts_until, &war::ArmyState::hunts_until);
    visit(ArmyStateFields::deeds, &war::ArmyState::deeds);
    visit(ArmyStateFields::has_robbed, &war::ArmyState::has_robbed);
    visit(ArmyStateFields::departed, &war::ArmyState::departed);
    visit(ArmyStateFields::counts, &war::ArmyState::counts);
    visit(ArmyStateFields::lean, &war::ArmyState::lean);
    visit(ArmyStateFields::has_stepped, &war::ArmyState::has_stepped);
    visit(ArmyStateFields::is_gang, &war::ArmyState::is_gang);
    visit(ArmyStateFields::escort, &war::ArmyState::escort);
    visit(ArmyStateFields::awaits_escort, &war::ArmyState::awaits_escort);
}

struct ClashFields {
    static constexpr FieldInfo kind{.name = "kind"};
    static constexpr FieldInfo attacker{.name = "attacker", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo defender{.name = "defender", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo settlement{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Clash> /*record*/) { return ClashFields::record; }

void for_each_member(Of<war::Clash> /*record*/, auto&& visit) {
    visit(ClashFields::kind, &war::Clash::kind);
    visit(ClashFields::attacker, &war::Clash::attacker);
    visit(ClashFields::defender, &war::Clash::defender);
    visit(ClashFields::settlement, &war::Clash::settlement);
}

struct TroopCountFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo count{.name = "count", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<TroopCount> /*record*/) { return TroopCountFields::record; }

void for_each_member(Of<TroopCount> /*record*/, auto&& visit) {
    visit(TroopCountFields::name, &TroopCount::name);
    visit(TroopCountFields::count, &TroopCount::count);
}

struct BattleSideFields {
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo armies{.name = "armies", .id_of = IdOf::army};
    static constexpr FieldInfo garrison{.name = "garrison"};
    static constexpr FieldInfo troops{.name = "troops"};
    static constexpr FieldInfo roster{.name = "roster", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<BattleSide> /*record*/) { return BattleSideFields::record; }

void for_each_member(Of<BattleSide> /*record*/, auto&& visit) {
    visit(BattleSideFields::nation, &BattleSide::nation);
    visit(BattleSideFields::armies, &BattleSide::armies);
    visit(BattleSideFields::garrison, &BattleSide::garrison);
    visit(BattleSideFields::troops, &BattleSide::troops);
    visit(BattleSideFields::roster, &BattleSide::roster);
}

struct BattleFields {
    static constexpr FieldInfo kind{.name = "kind"};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo from{.name = "from"};
    static constexpr FieldInfo settlement{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo attackers{.name = "attackers"};
    static constexpr FieldInfo defenders{.name = "defenders"};
    static constexpr FieldInfo odds{.name = "odds", .added = true};
    static constexpr FieldInfo chance{.name = "chance", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Battle> /*record*/) { return BattleFields::record; }

void for_each_member(Of<Battle> /*record*/, auto&& visit) {
    visit(BattleFields::kind, &Battle::kind);
    visit(BattleFields::at, &Battle::at);
    visit(BattleFields::from, &Battle::from);
    visit(BattleFields::settlement, &Battle::settlement);
    visit(BattleFields::attackers, &Battle::attackers);
    visit(BattleFields::defenders, &Battle::defenders);
    visit(BattleFields::odds, &Battle::odds);
    visit(BattleFields::chance, &Battle::chance);
}

struct BeginningFields {
    static constexpr FieldInfo seed{.name = "seed", .added = true};
    static constexpr FieldInfo villages{.name = "villages", .added = true};
    static constexpr FieldInfo seats{.name = "seats", .added = true};
    static constexpr FieldInfo spacing{.name = "spacing", .added = true};
    static constexpr FieldInfo output_rates{.name = "output_rates", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Beginning> /*record*/) { return BeginningFields::record; }

void for_each_member(Of<war::Beginning> /*record*/, auto&& visit) {
    visit(BeginningFields::seed, &war::Beginning::seed);
    visit(BeginningFields::villages, &war::Beginning::villages);
    visit(BeginningFields::seats, &war::Beginning::seats);
    visit(BeginningFields::spacing, &war::Beginning::spacing);
    visit(BeginningFields::output_rates, &war::Beginning::output_rates);
}

struct ArmsFields {
    static constexpr FieldInfo field{.name = "field", .added = true};
    static constexpr FieldInfo ordinary{.name = "ordinary", .added = true};
    static constexpr FieldInfo ordinary_tincture{.name = "ordinary_tincture", .added = true};
    static constexpr FieldInfo charge{.name = "charge", .added = true};
    static constexpr FieldInfo charge_tincture{.name = "charge_tincture", .added = true};
    static constexpr FieldInfo charge_count{.name = "charge_count", .added = true};
    static constexpr FieldInfo charges_on_ordinary{.name = "charges_on_ordinary", .added = true};
    static constexpr FieldInfo blazon{.name = "blazon", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Arms> /*record*/) { return ArmsFields::record; }

void for_each_member(Of<Arms> /*record*/, auto&& visit) {
    visit(ArmsFields::field, &Arms::field);
    visit(ArmsFields::ordinary, &Arms::ordinary);
    visit(ArmsFields::ordinary_tincture, &Arms::ordinary_tincture);
    visit(ArmsFields::charge, &Arms::charge);
    visit(ArmsFields::charge_tincture, &Arms::charge_tincture);
    visit(ArmsFields::charge_count, &Arms::charge_count);
    visit(ArmsFields::charges_on_ordinary, &Arms::charges_on_ordinary);
    visit(ArmsFields::blazon, &Arms::blazon);
}

struct HouseFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo arms{.name = "arms", .added = true};
    static constexpr FieldInfo founded{.name = "founded", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<House> /*record*/) { return HouseFields::record; }

void for_each_member(Of<House> /*record*/, auto&& visit) {
    visit(HouseFields::name, &House::name);
    visit(HouseFields::arms, &House::arms);
    visit(HouseFields::founded, &House::founded);
}

struct TrafficFields {
    static constexpr FieldInfo from{.name = "from", .added = true, .id_of = IdOf::settlement};
    static constexpr FieldInfo to{.name = "to", .added = true, .id_of = IdOf::settlement};
    static constexpr FieldInfo good{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true};
    static constexpr FieldInfo loads{.name = "loads", .added = true};
    static constexpr FieldInfo unsafe_until{.name = "unsafe_until", .added = true};
    static constexpr FieldInfo robbery{.name = "robbery", .added = true, .id_of = IdOf::event, .may_be_none = true};
    static constexpr FieldInfo surveyed{.name = "surveyed", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Traffic> /*record*/) { return TrafficFields::record; }

void for_each_member(Of<war::Traffic> /*record*/, auto&& visit) {
    visit(TrafficFields::from, &war::Traffic::from);
    visit(TrafficFields::to, &war::Traffic::to);
    visit(TrafficFields::good, &war::Traffic::good);
    visit(TrafficFields::loads, &war::Traffic::loads);
    visit(TrafficFields::unsafe_until, &war::Traffic::unsafe_until);
    visit(TrafficFields::robbery, &war::Traffic::robbery);
    visit(TrafficFields::surveyed, &war::Traffic::surveyed);
}

struct WarTallyFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo count{.name = "count", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::WarTally> /*record*/) { return WarTallyFields::record; }

void for_each_member(Of<war::WarTally> /*record*/, auto&& visit) {
    visit(WarTallyFields::name, &war::WarTally::name);
    visit(WarTallyFields::count, &war::WarTally::count);
}

struct RecordsFields {
    static constexpr FieldInfo bloodiest_battle{.name = "bloodiest_battle", .added = true};
    static constexpr FieldInfo longest_reign{.name = "longest_reign", .added = true};
    static constexpr FieldInfo largest_town{.name = "largest_town", .added = true};
    static constexpr FieldInfo greatest_nation{
        .name = "greatest_nation", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo greatest_settlement{
        .name = "greatest_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Records> /*record*/) { return RecordsFields::record; }

void for_each_member(Of<war::Records> /*record*/, auto&& visit) {
    visit(RecordsFields::bloodiest_battle, &war::Records::bloodiest_battle);
    visit(RecordsFields::longest_reign, &war::Records::longest_reign);
    visit(RecordsFields::largest_town, &war::Records::largest_town);
    visit(RecordsFields::greatest_nation, &war::Records::greatest_nation);
    visit(RecordsFields::greatest_settlement, &war::Records::greatest_settlement);
}

struct LordStandingFields {
    static constexpr FieldInfo lord{.name = "lord", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo points{.name = "points", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<LordStanding> /*record*/) { return LordStandingFields::record; }

void for_each_member(Of<LordStanding> /*record*/, auto&& visit) {
    visit(LordStandingFields::lord, &LordStanding::lord);
    visit(LordStandingFields::points, &LordStanding::points);
}

struct ContractFields {
    static constexpr FieldInfo id{.name = "id", .added = true, .id_of = IdOf::contract};
    static constexpr FieldInfo kind{.name = "kind", .added = true};
    static constexpr FieldInfo settlement{.name = "settlement", .added = true, .id_of = IdOf::settlement};
    static constexpr FieldInfo pay{.name = "pay", .added = true};
    static constexpr FieldInfo expires{.name = "expires", .added = true};
    static constexpr FieldInfo taken_by{.name = "taken_by", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo text{.name = "text", .added = true};
    static constexpr FieldInfo days{.name = "days", .added = true};
    static constexpr FieldInfo min_standing{.name = "min_standing", .added = true};
    static constexpr FieldInfo nation{.name = "nation", .added = true, .id_of = IdOf::nation};
    static constexpr FieldInfo goal{.name = "goal", .added = true};
    static constexpr FieldInfo destination{
        .name = "destination", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo target_army{
        .name = "target_army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo foes{.name = "foes", .added = true};
    static constexpr FieldInfo good{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true};
    static constexpr FieldInfo loads{.name = "loads", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Contract> /*record*/) { return ContractFields::record; }

void for_each_member(Of<Contract> /*record*/, auto&& visit) {
    visit(ContractFields::id, &Contract::id);
    visit(ContractFields::kind, &Contract::kind);
    visit(ContractFields::settlement, &Contract::settlement);
    visit(ContractFields::pay, &Contract::pay);
    visit(ContractFields::expires, &Contract::expires);
    visit(ContractFields::taken_by, &Contract::taken_by);
    visit(ContractFields::text, &Contract::text);
    visit(ContractFields::days, &Contract::days);
    visit(ContractFields::min_standing, &Contract::min_standing);
    visit(ContractFields::nation, &Contract::nation);
    visit(ContractFields::goal, &Contract::goal);
    visit(ContractFields::destination, &Contract::destination);
    visit(ContractFields::target_army, &Contract::target_army);
    visit(ContractFields::foes, &Contract::foes);
    visit(ContractFields::good, &Contract::good);
    visit(ContractFields::loads, &Contract::loads);
}

struct RespiteFields {
    static constexpr FieldInfo army{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo until{.name = "until", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Respite> /*record*/) { return RespiteFields::record; }

void for_each_member(Of<war::Respite> /*record*/, auto&& visit) {
    visit(RespiteFields::army, &war::Respite::army);
    visit(RespiteFields::until, &war::Respite::until);
}

struct PartyStateFields {
    static constexpr FieldInfo army{.name = "army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo renown{.name = "renown", .added = true};
    static constexpr FieldInfo cargo{.name = "cargo", .added = true};
    static constexpr FieldInfo prisoners{.name = "prisoners", .added = true};
    static constexpr FieldInfo fief{.name = "fief", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo liege{.name = "liege", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo realm{.name = "realm", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo is_hired{.name = "is_hired", .added = true};
    static constexpr FieldInfo nation_standings{.name = "nation_standings", .added = true};
    static constexpr FieldInfo lord_standings{.name = "lord_standings", .added = true};
    static constexpr FieldInfo contracts{.name = "contracts", .added = true};
    static constexpr FieldInfo contracts_completed{.name = "contracts_completed", .added = true};
    static constexpr FieldInfo respites{.name = "respites", .added = true};
    static constexpr FieldInfo sightings{.name = "sightings", .added = true};
    static constexpr FieldInfo explored{.name = "explored", .added = true};
    static constexpr FieldInfo next_gang{.name = "next_gang", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::PartyState> /*record*/) { return PartyStateFields::record; }

void for_each_member(Of<war::PartyState> /*record*/, auto&& visit) {
    visit(PartyStateFields::army, &war::PartyState::army);
    visit(PartyStateFields::renown, &war::PartyState::renown);
    visit(PartyStateFields::cargo, &war::PartyState::cargo);
    visit(PartyStateFields::prisoners, &war::PartyState::prisoners);
    visit(PartyStateFields::fief, &war::PartyState::fief);
    visit(PartyStateFields::liege, &war::PartyState::liege);
    visit(PartyStateFields::realm, &war::PartyState::realm);
    visit(PartyStateFields::is_hired, &war::PartyState::is_hired);
    visit(PartyStateFields::nation_standings, &war::PartyState::nation_standings);
    visit(PartyStateFields::lord_standings, &war::PartyState::lord_standings);
    visit(PartyStateFields::contracts, &war::PartyState::contracts);
    visit(PartyStateFields::contracts_completed, &war::PartyState::contracts_completed);
    visit(PartyStateFields::respites, &war::PartyState::respites);
    visit(PartyStateFields::sightings, &war::PartyState::sightings);
    visit(PartyStateFields::explored, &war::PartyState::explored);
    visit(PartyStateFields::next_gang, &war::PartyState::next_gang);
}

struct HiringFields {
    static constexpr FieldInfo settlement{
        .name = "settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo type{.name = "type", .added = true};
    static constexpr FieldInfo men{.name = "men", .added = true};
    static constexpr FieldInfo day{.name = "day", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::Hiring> /*record*/) { return HiringFields::record; }

void for_each_member(Of<war::Hiring> /*record*/, auto&& visit) {
    visit(HiringFields::settlement, &war::Hiring::settlement);
    visit(HiringFields::type, &war::Hiring::type);
    visit(HiringFields::men, &war::Hiring::men);
    visit(HiringFields::day, &war::Hiring::day);
}

struct StateFields {
    static constexpr FieldInfo draws{.name = "draws"};
    static constexpr FieldInfo hour{.name = "hour"};
    static constexpr FieldInfo next_army{.name = "next_army", .id_of = IdOf::army};
    static constexpr FieldInfo all_claimed{.name = "all_claimed"};
    static constexpr FieldInfo ledger{.name = "ledger"};
    static constexpr FieldInfo realms{.name = "realms"};
    static constexpr FieldInfo relations{.name = "relations"};
    static constexpr FieldInfo holdings{.name = "holdings"};
    static constexpr FieldInfo commanders{.name = "commanders"};
    static constexpr FieldInfo armies{.name = "armies"};
    static constexpr FieldInfo clashes{.name = "clashes"};
    static constexpr FieldInfo pending{.name = "pending"};
    static constexpr FieldInfo beginning{.name = "beginning", .added = true};
    static constexpr FieldInfo next_event{.name = "next_event", .added = true, .id_of = IdOf::event};
    static constexpr FieldInfo oldest_living{.name = "oldest_living", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo houses{.name = "houses", .added = true};
    static constexpr FieldInfo traffic{.name = "traffic", .added = true};
    static constexpr FieldInfo war_names{.name = "war_names", .added = true};
    static constexpr FieldInfo records{.name = "records", .added = true};
    static constexpr FieldInfo minute{.name = "minute", .added = true};
    static constexpr FieldInfo parties{.name = "parties", .added = true};
    static constexpr FieldInfo offers{.name = "offers", .added = true};
    static constexpr FieldInfo next_contract{.name = "next_contract", .added = true, .id_of = IdOf::contract};
    static constexpr FieldInfo hirings{.name = "hirings", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::State> /*record*/) { return StateFields::record; }

void for_each_member(Of<war::State> /*record*/, auto&& visit) {
    visit(StateFields::draws, &war::State::draws);
    visit(StateFields::hour, &war::State::hour);
    visit(StateFields::next_army, &war::State::next_army);
    visit(StateFields::all_claimed, &war::State::all_claimed);
    visit(StateFields::ledger, &war::State::ledger);
    visit(StateFields::realms, &war::State::realms);
    visit(StateFields::relations, &war::State::relations);
    visit(StateFields::holdings, &war::State::holdings);
    visit(StateFields::commanders, &war::State::commanders);
    visit(StateFields::armies, &war::State::armies);
    visit(StateFields::clashes, &war::State::clashes);
    visit(StateFields::pending, &war::State::pending);
    visit(StateFields::beginning, &war::State::beginning);
    visit(StateFields::next_event, &war::State::next_event);
    visit(StateFields::oldest_living, &war::State::oldest_living);
    visit(StateFields::houses, &war::State::houses);
    visit(StateFields::traffic, &war::State::traffic);
    visit(StateFields::war_names, &war::State::war_names);
    visit(StateFields::records, &war::State::records);
    visit(StateFields::minute, &war::State::minute);
    visit(StateFields::parties, &war::State::parties);
    visit(StateFields::offers, &war::State::offers);
    visit(StateFields::next_contract, &war::State::next_contract);
    visit(StateFields::hirings, &war::State::hirings);
}

struct ScoreTermFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo score{.name = "score"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<ScoreTerm> /*record*/) { return ScoreTermFields::record; }

void for_each_member(Of<ScoreTerm> /*record*/, auto&& visit) {
    visit(ScoreTermFields::name, &ScoreTerm::name);
    visit(ScoreTermFields::score, &ScoreTerm::score);
}

struct EventFields {
    static constexpr FieldInfo day{.name = "day", .required = true};
    static constexpr FieldInfo type{.name = "type", .required = true};
    static constexpr FieldInfo text{.name = "text", .required = true};
    static constexpr FieldInfo actor{.name = "actor", .id_of = IdOf::nation, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo target{.name = "target", .id_of = IdOf::nation, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo commander{
        .name = "commander", .id_of = IdOf::commander, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo army{.name = "army", .id_of = IdOf::army, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo settlement{
        .name = "settlement", .id_of = IdOf::settlement, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo at{.name = "at", .spread = true, .sparse = true};
    static constexpr FieldInfo mission{.name = "mission", .sparse = true};
    static constexpr FieldInfo reason{.name = "reason", .sparse = true};
    static constexpr FieldInfo outcome{.name = "outcome", .sparse = true};
    static constexpr FieldInfo terms{.name = "terms", .sparse = true};
    static constexpr FieldInfo truce_until{.name = "truce_until", .sparse = true};
    static constexpr FieldInfo notable{.name = "notable", .added = true, .required = true};
    static constexpr FieldInfo id{
        .name = "id", .added = true, .id_of = IdOf::event, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo cause{
        .name = "cause", .added = true, .id_of = IdOf::event, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo other_commander{
        .name = "other_commander", .added = true, .id_of = IdOf::commander, .may_be_none = true, .sparse = true};
    static constexpr FieldInfo contract{
        .name = "contract", .added = true, .id_of = IdOf::contract, .may_be_none = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Event> /*record*/) { return EventFields::record; }

void for_each_member(Of<Event> /*record*/, auto&& visit) {
    visit(EventFields::day, &Event::day);
    visit(EventFields::type, &Event::type);
    visit(EventFields::text, &Event::text);
    visit(EventFields::actor, &Event::actor);
    visit(EventFields::target, &Event::target);
    visit(EventFields::commander, &Event::commander);
    visit(EventFields::army, &Event::army);
    visit(EventFields::settlement, &Event::settlement);
    visit(EventFields::at, &Event::at);
    visit(EventFields::mission, &Event::mission);
    visit(EventFields::reason, &Event::reason);
    visit(EventFields::outcome, &Event::outcome);
    visit(EventFields::terms, &Event::terms);
    visit(EventFields::truce_until, &Event::truce_until);
    visit(EventFields::notable, &Event::notable);
    visit(EventFields::id, &Event::id);
    visit(EventFields::cause, &Event::cause);
    visit(EventFields::other_commander, &Event::other_commander);
    visit(EventFields::contract, &Event::contract);
}

struct PowerSampleFields {
    static constexpr FieldInfo day{.name = "day"};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation};
    static constexpr FieldInfo settlements{.name = "settlements"};
    static constexpr FieldInfo troops{.name = "troops"};
    static constexpr FieldInfo treasury{.name = "treasury"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<PowerSample> /*record*/) { return PowerSampleFields::record; }

void for_each_member(Of<PowerSample> /*record*/, auto&& visit) {
    visit(PowerSampleFields::day, &PowerSample::day);
    visit(PowerSampleFields::nation, &PowerSample::nation);
    visit(PowerSampleFields::settlements, &PowerSample::settlements);
    visit(PowerSampleFields::troops, &PowerSample::troops);
    visit(PowerSampleFields::treasury, &PowerSample::treasury);
}

struct TransferFields {
    static constexpr FieldInfo day{.name = "day"};
    static constexpr FieldInfo settlement{.name = "settlement", .id_of = IdOf::settlement};
    static constexpr FieldInfo from{.name = "from", .id_of = IdOf::nation};
    static constexpr FieldInfo to{.name = "to", .id_of = IdOf::nation};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Transfer> /*record*/) { return TransferFields::record; }

void for_each_member(Of<Transfer> /*record*/, auto&& visit) {
    visit(TransferFields::day, &Transfer::day);
    visit(TransferFields::settlement, &Transfer::settlement);
    visit(TransferFields::from, &Transfer::from);
    visit(TransferFields::to, &Transfer::to);
}

struct HistoryFields {
    static constexpr FieldInfo first_day{.name = "first_day"};
    static constexpr FieldInfo events{.name = "events"};
    static constexpr FieldInfo power{.name = "power"};
    static constexpr FieldInfo transfers{.name = "transfers"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<History> /*record*/) { return HistoryFields::record; }

void for_each_member(Of<History> /*record*/, auto&& visit) {
    visit(HistoryFields::first_day, &History::first_day);
    visit(HistoryFields::events, &History::events);
    visit(HistoryFields::power, &History::power);
    visit(HistoryFields::transfers, &History::transfers);
}

struct CommanderFateFields {
    static constexpr FieldInfo army{.name = "army", .added = true, .required = true};
    static constexpr FieldInfo fate{.name = "fate", .added = true, .required = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<CommanderFate> /*record*/) { return CommanderFateFields::record; }

void for_each_member(Of<CommanderFate> /*record*/, auto&& visit) {
    visit(CommanderFateFields::army, &CommanderFate::army);
    visit(CommanderFateFields::fate, &CommanderFate::fate);
}

struct BattleResultFields {
    static constexpr FieldInfo attackers_won{.name = "attackers_won", .required = true};
    static constexpr FieldInfo attacker_losses{.name = "attacker_losses"};
    static constexpr FieldInfo defender_losses{.name = "defender_losses"};
    static constexpr FieldInfo attacker_losses_by_type{.name = "attacker_losses_by_type", .added = true};
    static constexpr FieldInfo defender_losses_by_type{.name = "defender_losses_by_type", .added = true};
    static constexpr FieldInfo prisoners{.name = "prisoners", .added = true};
    static constexpr FieldInfo loot{.name = "loot", .added = true};
    static constexpr FieldInfo fates{.name = "fates", .added = true};
    static constexpr FieldInfo withdrawal{.name = "withdrawal", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<BattleResult> /*record*/) { return BattleResultFields::record; }

void for_each_member(Of<BattleResult> /*record*/, auto&& visit) {
    visit(BattleResultFields::attackers_won, &BattleResult::attackers_won);
    visit(BattleResultFields::attacker_losses, &BattleResult::attacker_losses);
    visit(BattleResultFields::defender_losses, &BattleResult::defender_losses);
    visit(BattleResultFields::attacker_losses_by_type, &BattleResult::attacker_losses_by_type);
    visit(BattleResultFields::defender_losses_by_type, &BattleResult::defender_losses_by_type);
    visit(BattleResultFields::prisoners, &BattleResult::prisoners);
    visit(BattleResultFields::loot, &BattleResult::loot);
    visit(BattleResultFields::fates, &BattleResult::fates);
    visit(BattleResultFields::withdrawal, &BattleResult::withdrawal);
}

struct OrderFields {
    static constexpr FieldInfo kind{.name = "order", .required = true};
    static constexpr FieldInfo at{.name = "at"};
    static constexpr FieldInfo troops{.name = "troops"};
    static constexpr FieldInfo gold{.name = "gold"};
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo result{.name = "result"};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo army{.name = "army", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo settlement{.name = "settlement", .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo target_nation{.name = "target_nation", .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo target_army{.name = "target_army", .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo roster{.name = "roster", .added = true};
    static constexpr FieldInfo contract{
        .name = "contract", .added = true, .id_of = IdOf::contract, .may_be_none = true};
    static constexpr FieldInfo side{.name = "side", .added = true};
    static constexpr FieldInfo good{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true};
    static constexpr FieldInfo loads{.name = "loads", .added = true};
    static constexpr FieldInfo days{.name = "days", .added = true};
    static constexpr FieldInfo text{.name = "text", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Order> /*record*/) { return OrderFields::record; }

void for_each_member(Of<Order> /*record*/, auto&& visit) {
    visit(OrderFields::kind, &Order::kind);
    visit(OrderFields::at, &Order::at);
    visit(OrderFields::troops, &Order::troops);
    visit(OrderFields::gold, &Order::gold);
    visit(OrderFields::name, &Order::name);
    visit(OrderFields::result, &Order::result);
    visit(OrderFields::nation, &Order::nation);
    visit(OrderFields::army, &Order::army);
    visit(OrderFields::settlement, &Order::settlement);
    visit(OrderFields::target_nation, &Order::target_nation);
    visit(OrderFields::target_army, &Order::target_army);
    visit(OrderFields::roster, &Order::roster);
    visit(OrderFields::contract, &Order::contract);
    visit(OrderFields::side, &Order::side);
    visit(OrderFields::good, &Order::good);
    visit(OrderFields::loads, &Order::loads);
    visit(OrderFields::days, &Order::days);
    visit(OrderFields::text, &Order::text);
}

struct RulerFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo house{.name = "house", .added = true};
    static constexpr FieldInfo born{.name = "born", .added = true};
    static constexpr FieldInfo crowned{.name = "crowned", .added = true};
    static constexpr FieldInfo title{.name = "title", .added = true};
    static constexpr FieldInfo commander{.name = "commander", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo heir{.name = "heir", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Ruler> /*record*/) { return RulerFields::record; }

void for_each_member(Of<Ruler> /*record*/, auto&& visit) {
    visit(RulerFields::name, &Ruler::name);
    visit(RulerFields::house, &Ruler::house);
    visit(RulerFields::born, &Ruler::born);
    visit(RulerFields::crowned, &Ruler::crowned);
    visit(RulerFields::title, &Ruler::title);
    visit(RulerFields::commander, &Ruler::commander);
    visit(RulerFields::heir, &Ruler::heir);
}

struct RealmFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo color{.name = "color", .added = true};
    static constexpr FieldInfo nomadic{.name = "nomadic", .added = true};
    static constexpr FieldInfo alive{.name = "alive", .added = true};
    static constexpr FieldInfo controlled{.name = "controlled", .added = true};
    static constexpr FieldInfo capital{
        .name = "capital", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo treasury{.name = "treasury", .added = true};
    static constexpr FieldInfo settlements{.name = "settlements", .added = true};
    static constexpr FieldInfo seats{.name = "seats", .added = true};
    static constexpr FieldInfo troops{.name = "troops", .added = true};
    static constexpr FieldInfo levy{.name = "levy", .added = true};
    static constexpr FieldInfo income{.name = "income", .added = true};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static constexpr FieldInfo ruler{.name = "ruler", .added = true};
    static constexpr FieldInfo overlord{.name = "overlord", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo vassal{.name = "vassal", .added = true};
    static constexpr FieldInfo tolls{.name = "tolls", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Realm> /*record*/) { return RealmFields::record; }

void for_each_member(Of<Realm> /*record*/, auto&& visit) {
    visit(RealmFields::name, &Realm::name);
    visit(RealmFields::color, &Realm::color);
    visit(RealmFields::nomadic, &Realm::nomadic);
    visit(RealmFields::alive, &Realm::alive);
    visit(RealmFields::controlled, &Realm::controlled);
    visit(RealmFields::capital, &Realm::capital);
    visit(RealmFields::treasury, &Realm::treasury);
    visit(RealmFields::settlements, &Realm::settlements);
    visit(RealmFields::seats, &Realm::seats);
    visit(RealmFields::troops, &Realm::troops);
    visit(RealmFields::levy, &Realm::levy);
    visit(RealmFields::income, &Realm::income);
    visit(RealmFields::properties, &Realm::properties);
    visit(RealmFields::ruler, &Realm::ruler);
    visit(RealmFields::overlord, &Realm::overlord);
    visit(RealmFields::vassal, &Realm::vassal);
    visit(RealmFields::tolls, &Realm::tolls);
}

struct ArmyFields {
    static constexpr FieldInfo id{.name = "id", .added = true, .id_of = IdOf::army};
    static constexpr FieldInfo commander{.name = "commander", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo nation{.name = "nation", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo bandits{.name = "bandits", .added = true};
    static constexpr FieldInfo controlled{.name = "controlled", .added = true};
    static constexpr FieldInfo troops{.name = "troops", .added = true};
    static constexpr FieldInfo morale{.name = "morale", .added = true};
    static constexpr FieldInfo supplies{.name = "supplies", .added = true};
    static constexpr FieldInfo purse{.name = "purse", .added = true};
    static constexpr FieldInfo at{.name = "at", .added = true, .spread = true};
    static constexpr FieldInfo next{.name = "next", .added = true};
    static constexpr FieldInfo progress{.name = "progress", .added = true};
    static constexpr FieldInfo mission{.name = "mission", .added = true};
    static constexpr FieldInfo target_settlement{
        .name = "target_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo target_army{
        .name = "target_army", .added = true, .id_of = IdOf::army, .may_be_none = true};
    static constexpr FieldInfo hidden{.name = "hidden", .added = true};
    static constexpr FieldInfo feuds{.name = "feuds", .added = true};
    static constexpr FieldInfo role{.name = "role", .added = true};
    static constexpr FieldInfo home{.name = "home", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo lair{.name = "lair", .added = true};
    static constexpr FieldInfo good{.name = "good", .added = true, .id_of = IdOf::good, .may_be_none = true};
    static constexpr FieldInfo loads{.name = "loads", .added = true};
    static constexpr FieldInfo roster{.name = "roster", .added = true};
    static constexpr FieldInfo party{.name = "party", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Army> /*record*/) { return ArmyFields::record; }

void for_each_member(Of<Army> /*record*/, auto&& visit) {
    visit(ArmyFields::id, &Army::id);
    visit(ArmyFields::commander, &Army::commander);
    visit(ArmyFields::nation, &Army::nation);
    visit(ArmyFields::bandits, &Army::bandits);
    visit(ArmyFields::controlled, &Army::controlled);
    visit(ArmyFields::troops, &Army::troops);
    visit(ArmyFields::morale, &Army::morale);
    visit(ArmyFields::supplies, &Army::supplies);
    visit(ArmyFields::purse, &Army::purse);
    visit(ArmyFields::at, &Army::at);
    visit(ArmyFields::next, &Army::next);
    visit(ArmyFields::progress, &Army::progress);
    visit(ArmyFields::mission, &Army::mission);
    visit(ArmyFields::target_settlement, &Army::target_settlement);
    visit(ArmyFields::target_army, &Army::target_army);
    visit(ArmyFields::hidden, &Army::hidden);
    visit(ArmyFields::feuds, &Army::feuds);
    visit(ArmyFields::role, &Army::role);
    visit(ArmyFields::home, &Army::home);
    visit(ArmyFields::lair, &Army::lair);
    visit(ArmyFields::good, &Army::good);
    visit(ArmyFields::loads, &Army::loads);
    visit(ArmyFields::roster, &Army::roster);
    visit(ArmyFields::party, &Army::party);
}

struct RelationFields {
    static constexpr FieldInfo stance{.name = "stance", .added = true};
    static constexpr FieldInfo since{.name = "since", .added = true};
    static constexpr FieldInfo truce_until{.name = "truce_until", .added = true};
    static constexpr FieldInfo reason{.name = "reason", .added = true};
    static constexpr FieldInfo attacker{.name = "attacker", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo peace_offered_by{
        .name = "peace_offered_by", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static constexpr FieldInfo peace_offer_until{.name = "peace_offer_until", .added = true};
    static constexpr FieldInfo war_name{.name = "war_name", .added = true};
    static constexpr FieldInfo marriage{
        .name = "marriage", .added = true, .id_of = IdOf::commander, .may_be_none = true};
    static constexpr FieldInfo peace_gold{.name = "peace_gold", .added = true};
    static constexpr FieldInfo peace_settlement{
        .name = "peace_settlement", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo alliance_offered_by{
        .name = "alliance_offered_by", .added = true, .id_of = IdOf::nation, .may_be_none = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Relation> /*record*/) { return RelationFields::record; }

void for_each_member(Of<Relation> /*record*/, auto&& visit) {
    visit(RelationFields::stance, &Relation::stance);
    visit(RelationFields::since, &Relation::since);
    visit(RelationFields::truce_until, &Relation::truce_until);
    visit(RelationFields::reason, &Relation::reason);
    visit(RelationFields::attacker, &Relation::attacker);
    visit(RelationFields::peace_offered_by, &Relation::peace_offered_by);
    visit(RelationFields::peace_offer_until, &Relation::peace_offer_until);
    visit(RelationFields::war_name, &Relation::war_name);
    visit(RelationFields::marriage, &Relation::marriage);
    visit(RelationFields::peace_gold, &Relation::peace_gold);
    visit(RelationFields::peace_settlement, &Relation::peace_settlement);
    visit(RelationFields::alliance_offered_by, &Relation::alliance_offered_by);
}

struct PartyFields {
    static constexpr FieldInfo army{.name = "army", .added = true, .id_of = IdOf::army};
    static constexpr FieldInfo rank{.name = "rank", .added = true};
    static constexpr FieldInfo gold{.name = "gold", .added = true};
    static constexpr FieldInfo strength{.name = "strength", .added = true};
    static constexpr FieldInfo max_men{.name = "max_men", .added = true};
    static constexpr FieldInfo wages{.name = "wages", .added = true};
    static constexpr FieldInfo pay_day{.name = "pay_day", .added = true};
    static constexpr FieldInfo max_food_days{.name = "max_food_days", .added = true};
    static constexpr FieldInfo speed{.name = "speed", .added = true};
    static constexpr FieldInfo renown{.name = "renown", .added = true};
    static constexpr FieldInfo cargo{.name = "cargo", .added = true};
    static constexpr FieldInfo capacity{.name = "capacity", .added = true};
    static constexpr FieldInfo prisoners{.name = "prisoners", .added = true};
    static constexpr FieldInfo captives{.name = "captives", .added = true, .id_of = IdOf::commander};
    static constexpr FieldInfo fief{.name = "fief", .added = true, .id_of = IdOf::settlement, .may_be_none = true};
    static constexpr FieldInfo nation_standings{.name = "nation_standings", .added = true};
    static constexpr FieldInfo lord_standings{.name = "lord_standings", .added = true};
    static constexpr FieldInfo contracts{.name = "contracts", .added = true};
    static constexpr FieldInfo contracts_completed{.name = "contracts_completed", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Party> /*record*/) { return PartyFields::record; }

void for_each_member(Of<Party> /*record*/, auto&& visit) {
    visit(PartyFields::army, &Party::army);
    visit(PartyFields::rank, &Party::rank);
    visit(PartyFields::gold, &Party::gold);
    visit(PartyFields::strength, &Party::strength);
    visit(PartyFields::max_men, &Party::max_men);
    visit(PartyFields::wages, &Party::wages);
    visit(PartyFields::pay_day, &Party::pay_day);
    visit(PartyFields::max_food_days, &Party::max_food_days);
    visit(PartyFields::speed, &Party::speed);
    visit(PartyFields::renown, &Party::renown);
    visit(PartyFields::cargo, &Party::cargo);
    visit(PartyFields::capacity, &Party::capacity);
    visit(PartyFields::prisoners, &Party::prisoners);
    visit(PartyFields::captives, &Party::captives);
    visit(PartyFields::fief, &Party::fief);
    visit(PartyFields::nation_standings, &Party::nation_standings);
    visit(PartyFields::lord_standings, &Party::lord_standings);
    visit(PartyFields::contracts, &Party::contracts);
    visit(PartyFields::contracts_completed, &Party::contracts_completed);
}

struct GivenOrderFields {
    static constexpr FieldInfo fingerprint{.name = "fingerprint"};
    static constexpr FieldInfo until{.name = "until"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<GivenOrder> /*record*/) { return GivenOrderFields::record; }

void for_each_member(Of<GivenOrder> /*record*/, auto&& visit) {
    visit(GivenOrderFields::fingerprint, &GivenOrder::fingerprint);
    visit(GivenOrderFields::until, &GivenOrder::until);
}

struct MapChangeFields {
    static constexpr FieldInfo day{.name = "day", .added = true};
    static constexpr FieldInfo edits{.name = "edits", .added = true};
    static constexpr FieldInfo settlements{.name = "settlements", .added = true};
    static constexpr FieldInfo rows{.name = "rows", .added = true};
    static constexpr FieldInfo places{.name = "places", .added = true};
    static constexpr FieldInfo runs{.name = "runs", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::MapChange> /*record*/) { return MapChangeFields::record; }

void for_each_member(Of<war::MapChange> /*record*/, auto&& visit) {
    visit(MapChangeFields::day, &war::MapChange::day);
    visit(MapChangeFields::edits, &war::MapChange::edits);
    visit(MapChangeFields::settlements, &war::MapChange::settlements);
    visit(MapChangeFields::rows, &war::MapChange::rows);
    visit(MapChangeFields::places, &war::MapChange::places);
    visit(MapChangeFields::runs, &war::MapChange::runs);
}

struct PastMapsFields {
    static constexpr FieldInfo changes{.name = "changes", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<war::PastMaps> /*record*/) { return PastMapsFields::record; }

void for_each_member(Of<war::PastMaps> /*record*/, auto&& visit) {
    visit(PastMapsFields::changes, &war::PastMaps::changes);
}

}  // namespace realmgen
