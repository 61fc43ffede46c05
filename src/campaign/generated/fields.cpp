// Made by scripts/describe from the C++ headers. Do not edit.
#include <cstddef>

// Every compiler gives the offset of a member in a record with a base, unless the base is virtual.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#endif

#include "campaign/generated/fields.hpp"

namespace realmgen {

constexpr StoredField ledger_fields[] = {
    {LedgerFields::troops_raised, offsetof(war::Ledger, troops_raised),
     &stored_type(Of<decltype(war::Ledger::troops_raised)>{})},
    {LedgerFields::troops_lost, offsetof(war::Ledger, troops_lost),
     &stored_type(Of<decltype(war::Ledger::troops_lost)>{})},
    {LedgerFields::gold_earned, offsetof(war::Ledger, gold_earned),
     &stored_type(Of<decltype(war::Ledger::gold_earned)>{})},
    {LedgerFields::gold_spent, offsetof(war::Ledger, gold_spent),
     &stored_type(Of<decltype(war::Ledger::gold_spent)>{})},
    {LedgerFields::goods_made, offsetof(war::Ledger, goods_made),
     &stored_type(Of<decltype(war::Ledger::goods_made)>{})},
    {LedgerFields::goods_used, offsetof(war::Ledger, goods_used),
     &stored_type(Of<decltype(war::Ledger::goods_used)>{})},
    {LedgerFields::people_born, offsetof(war::Ledger, people_born),
     &stored_type(Of<decltype(war::Ledger::people_born)>{})},
    {LedgerFields::people_lost, offsetof(war::Ledger, people_lost),
     &stored_type(Of<decltype(war::Ledger::people_lost)>{})},
};
constinit const StoredType LedgerFields::record = describe_record<war::Ledger>(ledger_fields);

constexpr StoredField war_plan_fields[] = {
    {WarPlanFields::target, offsetof(war::WarPlan, target), &stored_type(Of<decltype(war::WarPlan::target)>{})},
    {WarPlanFields::day, offsetof(war::WarPlan, day), &stored_type(Of<decltype(war::WarPlan::day)>{})},
    {WarPlanFields::scores, offsetof(war::WarPlan, scores), &stored_type(Of<decltype(war::WarPlan::scores)>{})},
};
constinit const StoredType WarPlanFields::record = describe_record<war::WarPlan>(war_plan_fields);

constexpr StoredField sighting_fields[] = {
    {SightingFields::army, offsetof(Sighting, army), &stored_type(Of<decltype(Sighting::army)>{})},
    {SightingFields::at, offsetof(Sighting, at), &stored_type(Of<decltype(Sighting::at)>{})},
    {SightingFields::troops, offsetof(Sighting, troops), &stored_type(Of<decltype(Sighting::troops)>{})},
    {SightingFields::last_seen, offsetof(Sighting, last_seen), &stored_type(Of<decltype(Sighting::last_seen)>{})},
};
constinit const StoredType SightingFields::record = describe_record<Sighting>(sighting_fields);

constexpr StoredField reign_fields[] = {
    {ReignFields::ruler, offsetof(war::Reign, ruler), &stored_type(Of<decltype(war::Reign::ruler)>{})},
    {ReignFields::began, offsetof(war::Reign, began), &stored_type(Of<decltype(war::Reign::began)>{})},
    {ReignFields::crowning, offsetof(war::Reign, crowning), &stored_type(Of<decltype(war::Reign::crowning)>{})},
    {ReignFields::first_seats, offsetof(war::Reign, first_seats),
     &stored_type(Of<decltype(war::Reign::first_seats)>{})},
    {ReignFields::wars, offsetof(war::Reign, wars), &stored_type(Of<decltype(war::Reign::wars)>{})},
    {ReignFields::victories, offsetof(war::Reign, victories), &stored_type(Of<decltype(war::Reign::victories)>{})},
    {ReignFields::defeats, offsetof(war::Reign, defeats), &stored_type(Of<decltype(war::Reign::defeats)>{})},
    {ReignFields::works, offsetof(war::Reign, works), &stored_type(Of<decltype(war::Reign::works)>{})},
    {ReignFields::heir, offsetof(war::Reign, heir), &stored_type(Of<decltype(war::Reign::heir)>{})},
};
constinit const StoredType ReignFields::record = describe_record<war::Reign>(reign_fields);

constexpr StoredField patch_fields[] = {
    {PatchFields::square, offsetof(war::Patch, square), &stored_type(Of<decltype(war::Patch::square)>{})},
    {PatchFields::tiles, offsetof(war::Patch, tiles), &stored_type(Of<decltype(war::Patch::tiles)>{})},
};
constinit const StoredType PatchFields::record = describe_record<war::Patch>(patch_fields);

constexpr StoredField realm_state_fields[] = {
    {RealmStateFields::name, offsetof(war::RealmState, name), &stored_type(Of<decltype(war::RealmState::name)>{})},
    {RealmStateFields::color, offsetof(war::RealmState, color), &stored_type(Of<decltype(war::RealmState::color)>{})},
    {RealmStateFields::nomadic, offsetof(war::RealmState, nomadic),
     &stored_type(Of<decltype(war::RealmState::nomadic)>{})},
    {RealmStateFields::alive, offsetof(war::RealmState, alive), &stored_type(Of<decltype(war::RealmState::alive)>{})},
    {RealmStateFields::controlled, offsetof(war::RealmState, controlled),
     &stored_type(Of<decltype(war::RealmState::controlled)>{})},
    {RealmStateFields::capital, offsetof(war::RealmState, capital),
     &stored_type(Of<decltype(war::RealmState::capital)>{})},
    {RealmStateFields::treasury, offsetof(war::RealmState, treasury),
     &stored_type(Of<decltype(war::RealmState::treasury)>{})},
    {RealmStateFields::settlements, offsetof(war::RealmState, settlements),
     &stored_type(Of<decltype(war::RealmState::settlements)>{})},
    {RealmStateFields::seats, offsetof(war::RealmState, seats), &stored_type(Of<decltype(war::RealmState::seats)>{})},
    {RealmStateFields::culture, offsetof(war::RealmState, culture),
     &stored_type(Of<decltype(war::RealmState::culture)>{})},
    {RealmStateFields::claimed, offsetof(war::RealmState, claimed),
     &stored_type(Of<decltype(war::RealmState::claimed)>{})},
    {RealmStateFields::levy, offsetof(war::RealmState, levy), &stored_type(Of<decltype(war::RealmState::levy)>{})},
    {RealmStateFields::income, offsetof(war::RealmState, income),
     &stored_type(Of<decltype(war::RealmState::income)>{})},
    {RealmStateFields::army_size, offsetof(war::RealmState, army_size),
     &stored_type(Of<decltype(war::RealmState::army_size)>{})},
    {RealmStateFields::exhaustion, offsetof(war::RealmState, exhaustion),
     &stored_type(Of<decltype(war::RealmState::exhaustion)>{})},
    {RealmStateFields::unrest, offsetof(war::RealmState, unrest),
     &stored_type(Of<decltype(war::RealmState::unrest)>{})},
    {RealmStateFields::last_war, offsetof(war::RealmState, last_war),
     &stored_type(Of<decltype(war::RealmState::last_war)>{})},
    {RealmStateFields::plan, offsetof(war::RealmState, plan), &stored_type(Of<decltype(war::RealmState::plan)>{})},
    {RealmStateFields::overlord, offsetof(war::RealmState, overlord),
     &stored_type(Of<decltype(war::RealmState::overlord)>{})},
    {RealmStateFields::tribute_until, offsetof(war::RealmState, tribute_until),
     &stored_type(Of<decltype(war::RealmState::tribute_until)>{})},
    {RealmStateFields::sightings, offsetof(war::RealmState, sightings),
     &stored_type(Of<decltype(war::RealmState::sightings)>{})},
    {RealmStateFields::properties, offsetof(war::RealmState, properties),
     &stored_type(Of<decltype(war::RealmState::properties)>{})},
    {RealmStateFields::vassal, offsetof(war::RealmState, vassal),
     &stored_type(Of<decltype(war::RealmState::vassal)>{})},
    {RealmStateFields::tolls, offsetof(war::RealmState, tolls), &stored_type(Of<decltype(war::RealmState::tolls)>{})},
    {RealmStateFields::reign, offsetof(war::RealmState, reign), &stored_type(Of<decltype(war::RealmState::reign)>{})},
    {RealmStateFields::kin, offsetof(war::RealmState, kin), &stored_type(Of<decltype(war::RealmState::kin)>{})},
    {RealmStateFields::toll_box, offsetof(war::RealmState, toll_box),
     &stored_type(Of<decltype(war::RealmState::toll_box)>{})},
    {RealmStateFields::outlaws, offsetof(war::RealmState, outlaws),
     &stored_type(Of<decltype(war::RealmState::outlaws)>{})},
    {RealmStateFields::hardship, offsetof(war::RealmState, hardship),
     &stored_type(Of<decltype(war::RealmState::hardship)>{})},
    {RealmStateFields::quiet_until, offsetof(war::RealmState, quiet_until),
     &stored_type(Of<decltype(war::RealmState::quiet_until)>{})},
    {RealmStateFields::famine_until, offsetof(war::RealmState, famine_until),
     &stored_type(Of<decltype(war::RealmState::famine_until)>{})},
    {RealmStateFields::explored, offsetof(war::RealmState, explored),
     &stored_type(Of<decltype(war::RealmState::explored)>{})},
};
constinit const StoredType RealmStateFields::record = describe_record<war::RealmState>(realm_state_fields);

constexpr StoredField wrong_fields[] = {
    {WrongFields::motive, offsetof(war::Wrong, motive), &stored_type(Of<decltype(war::Wrong::motive)>{})},
    {WrongFields::points, offsetof(war::Wrong, points), &stored_type(Of<decltype(war::Wrong::points)>{})},
    {WrongFields::cause, offsetof(war::Wrong, cause), &stored_type(Of<decltype(war::Wrong::cause)>{})},
    {WrongFields::words, offsetof(war::Wrong, words), &stored_type(Of<decltype(war::Wrong::words)>{})},
    {WrongFields::war_name, offsetof(war::Wrong, war_name), &stored_type(Of<decltype(war::Wrong::war_name)>{})},
};
constinit const StoredType WrongFields::record = describe_record<war::Wrong>(wrong_fields);

constexpr StoredField terms_fields[] = {
    {TermsFields::gold, offsetof(war::Terms, gold), &stored_type(Of<decltype(war::Terms::gold)>{})},
    {TermsFields::seat, offsetof(war::Terms, seat), &stored_type(Of<decltype(war::Terms::seat)>{})},
};
constinit const StoredType TermsFields::record = describe_record<war::Terms>(terms_fields);

constexpr StoredField relation_part_fields[] = {
    {RelationPartFields::weariness, offsetof(war::RelationPart, weariness),
     &stored_type(Of<decltype(war::RelationPart::weariness)>{})},
    {RelationPartFields::gains, offsetof(war::RelationPart, gains),
     &stored_type(Of<decltype(war::RelationPart::gains)>{})},
    {RelationPartFields::grudge, offsetof(war::RelationPart, grudge),
     &stored_type(Of<decltype(war::RelationPart::grudge)>{})},
    {RelationPartFields::offered_peace_until, offsetof(war::RelationPart, offered_peace_until),
     &stored_type(Of<decltype(war::RelationPart::offered_peace_until)>{})},
    {RelationPartFields::wrong, offsetof(war::RelationPart, wrong),
     &stored_type(Of<decltype(war::RelationPart::wrong)>{})},
    {RelationPartFields::terms, offsetof(war::RelationPart, terms),
     &stored_type(Of<decltype(war::RelationPart::terms)>{})},
    {RelationPartFields::offered_alliance_until, offsetof(war::RelationPart, offered_alliance_until),
     &stored_type(Of<decltype(war::RelationPart::offered_alliance_until)>{})},
};
constinit const StoredType RelationPartFields::record = describe_record<war::RelationPart>(relation_part_fields);

constexpr StoredField relation_state_fields[] = {
    {RelationStateFields::stance, offsetof(war::RelationState, stance),
     &stored_type(Of<decltype(war::RelationState::stance)>{})},
    {RelationStateFields::since, offsetof(war::RelationState, since),
     &stored_type(Of<decltype(war::RelationState::since)>{})},
    {RelationStateFields::truce_until, offsetof(war::RelationState, truce_until),
     &stored_type(Of<decltype(war::RelationState::truce_until)>{})},
    {RelationStateFields::reason, offsetof(war::RelationState, reason),
     &stored_type(Of<decltype(war::RelationState::reason)>{})},
    {RelationStateFields::lower, offsetof(war::RelationState, lower),
     &stored_type(Of<decltype(war::RelationState::lower)>{})},
    {RelationStateFields::higher, offsetof(war::RelationState, higher),
     &stored_type(Of<decltype(war::RelationState::higher)>{})},
    {RelationStateFields::war_name, offsetof(war::RelationState, war_name),
     &stored_type(Of<decltype(war::RelationState::war_name)>{})},
    {RelationStateFields::marriage, offsetof(war::RelationState, marriage),
     &stored_type(Of<decltype(war::RelationState::marriage)>{})},
    {RelationStateFields::began, offsetof(war::RelationState, began),
     &stored_type(Of<decltype(war::RelationState::began)>{})},
    {RelationStateFields::rebels, offsetof(war::RelationState, rebels),
     &stored_type(Of<decltype(war::RelationState::rebels)>{})},
    {RelationStateFields::prize, offsetof(war::RelationState, prize),
     &stored_type(Of<decltype(war::RelationState::prize)>{})},
    {RelationStateFields::battles, offsetof(war::RelationState, battles),
     &stored_type(Of<decltype(war::RelationState::battles)>{})},
    {RelationStateFields::dead, offsetof(war::RelationState, dead),
     &stored_type(Of<decltype(war::RelationState::dead)>{})},
    {RelationStateFields::ahead, offsetof(war::RelationState, ahead),
     &stored_type(Of<decltype(war::RelationState::ahead)>{})},
};
constinit const StoredType RelationStateFields::record = describe_record<war::RelationState>(relation_state_fields);

constexpr StoredField troops_fields[] = {
    {TroopsFields::foot, offsetof(Troops, foot), &stored_type(Of<decltype(Troops::foot)>{})},
    {TroopsFields::archers, offsetof(Troops, archers), &stored_type(Of<decltype(Troops::archers)>{})},
    {TroopsFields::horse, offsetof(Troops, horse), &stored_type(Of<decltype(Troops::horse)>{})},
};
constinit const StoredType TroopsFields::record = describe_record<Troops>(troops_fields);

constexpr StoredField holding_state_fields[] = {
    {HoldingStateFields::nation, offsetof(war::HoldingState, nation),
     &stored_type(Of<decltype(war::HoldingState::nation)>{})},
    {HoldingStateFields::liege, offsetof(war::HoldingState, liege),
     &stored_type(Of<decltype(war::HoldingState::liege)>{})},
    {HoldingStateFields::garrison, offsetof(war::HoldingState, garrison),
     &stored_type(Of<decltype(war::HoldingState::garrison)>{})},
    {HoldingStateFields::prosperity, offsetof(war::HoldingState, prosperity),
     &stored_type(Of<decltype(war::HoldingState::prosperity)>{})},
    {HoldingStateFields::stores, offsetof(war::HoldingState, stores),
     &stored_type(Of<decltype(war::HoldingState::stores)>{})},
    {HoldingStateFields::besieger, offsetof(war::HoldingState, besieger),
     &stored_type(Of<decltype(war::HoldingState::besieger)>{})},
    {HoldingStateFields::rightful, offsetof(war::HoldingState, rightful),
     &stored_type(Of<decltype(war::HoldingState::rightful)>{})},
    {HoldingStateFields::taken, offsetof(war::HoldingState, taken),
     &stored_type(Of<decltype(war::HoldingState::taken)>{})},
    {HoldingStateFields::siege_began, offsetof(war::HoldingState, siege_began),
     &stored_type(Of<decltype(war::HoldingState::siege_began)>{})},
    {HoldingStateFields::breach, offsetof(war::HoldingState, breach),
     &stored_type(Of<decltype(war::HoldingState::breach)>{})},
    {HoldingStateFields::lord, offsetof(war::HoldingState, lord),
     &stored_type(Of<decltype(war::HoldingState::lord)>{})},
    {HoldingStateFields::population, offsetof(war::HoldingState, population),
     &stored_type(Of<decltype(war::HoldingState::population)>{})},
    {HoldingStateFields::hunger, offsetof(war::HoldingState, hunger),
     &stored_type(Of<decltype(war::HoldingState::hunger)>{})},
    {HoldingStateFields::stocks, offsetof(war::HoldingState, stocks),
     &stored_type(Of<decltype(war::HoldingState::stocks)>{})},
    {HoldingStateFields::prices, offsetof(war::HoldingState, prices),
     &stored_type(Of<decltype(war::HoldingState::prices)>{})},
    {HoldingStateFields::former, offsetof(war::HoldingState, former),
     &stored_type(Of<decltype(war::HoldingState::former)>{})},
    {HoldingStateFields::former_since, offsetof(war::HoldingState, former_since),
     &stored_type(Of<decltype(war::HoldingState::former_since)>{})},
    {HoldingStateFields::last_rising, offsetof(war::HoldingState, last_rising),
     &stored_type(Of<decltype(war::HoldingState::last_rising)>{})},
    {HoldingStateFields::siege, offsetof(war::HoldingState, siege),
     &stored_type(Of<decltype(war::HoldingState::siege)>{})},
    {HoldingStateFields::blow, offsetof(war::HoldingState, blow),
     &stored_type(Of<decltype(war::HoldingState::blow)>{})},
    {HoldingStateFields::falls, offsetof(war::HoldingState, falls),
     &stored_type(Of<decltype(war::HoldingState::falls)>{})},
    {HoldingStateFields::doomed, offsetof(war::HoldingState, doomed),
     &stored_type(Of<decltype(war::HoldingState::doomed)>{})},
    {HoldingStateFields::burner, offsetof(war::HoldingState, burner),
     &stored_type(Of<decltype(war::HoldingState::burner)>{})},
    {HoldingStateFields::granted, offsetof(war::HoldingState, granted),
     &stored_type(Of<decltype(war::HoldingState::granted)>{})},
    {HoldingStateFields::months_cut_off, offsetof(war::HoldingState, months_cut_off),
     &stored_type(Of<decltype(war::HoldingState::months_cut_off)>{})},
    {HoldingStateFields::built, offsetof(war::HoldingState, built),
     &stored_type(Of<decltype(war::HoldingState::built)>{})},
    {HoldingStateFields::people_served, offsetof(war::HoldingState, people_served),
     &stored_type(Of<decltype(war::HoldingState::people_served)>{})},
    {HoldingStateFields::comfort, offsetof(war::HoldingState, comfort),
     &stored_type(Of<decltype(war::HoldingState::comfort)>{})},
    {HoldingStateFields::yields, offsetof(war::HoldingState, yields),
     &stored_type(Of<decltype(war::HoldingState::yields)>{})},
    {HoldingStateFields::counts, offsetof(war::HoldingState, counts),
     &stored_type(Of<decltype(war::HoldingState::counts)>{})},
};
constinit const StoredType HoldingStateFields::record = describe_record<war::HoldingState>(holding_state_fields);

constexpr StoredField commander_state_fields[] = {
    {CommanderStateFields::name, offsetof(war::CommanderState, name),
     &stored_type(Of<decltype(war::CommanderState::name)>{})},
    {CommanderStateFields::nation, offsetof(war::CommanderState, nation),
     &stored_type(Of<decltype(war::CommanderState::nation)>{})},
    {CommanderStateFields::status, offsetof(war::CommanderState, status),
     &stored_type(Of<decltype(war::CommanderState::status)>{})},
    {CommanderStateFields::captor, offsetof(war::CommanderState, captor),
     &stored_type(Of<decltype(war::CommanderState::captor)>{})},
    {CommanderStateFields::traits, offsetof(war::CommanderState, traits),
     &stored_type(Of<decltype(war::CommanderState::traits)>{})},
    {CommanderStateFields::skill, offsetof(war::CommanderState, skill),
     &stored_type(Of<decltype(war::CommanderState::skill)>{})},
    {CommanderStateFields::experience, offsetof(war::CommanderState, experience),
     &stored_type(Of<decltype(war::CommanderState::experience)>{})},
    {CommanderStateFields::dies, offsetof(war::CommanderState, dies),
     &stored_type(Of<decltype(war::CommanderState::dies)>{})},
    {CommanderStateFields::since, offsetof(war::CommanderState, since),
     &stored_type(Of<decltype(war::CommanderState::since)>{})},
    {CommanderStateFields::house, offsetof(war::CommanderState, house),
     &stored_type(Of<decltype(war::CommanderState::house)>{})},
    {CommanderStateFields::born, offsetof(war::CommanderState, born),
     &stored_type(Of<decltype(war::CommanderState::born)>{})},
    {CommanderStateFields::female, offsetof(war::CommanderState, female),
     &stored_type(Of<decltype(war::CommanderState::female)>{})},
    {CommanderStateFields::parent, offsetof(war::CommanderState, parent),
     &stored_type(Of<decltype(war::CommanderState::parent)>{})},
    {CommanderStateFields::spouse, offsetof(war::CommanderState, spouse),
     &stored_type(Of<decltype(war::CommanderState::spouse)>{})},
    {CommanderStateFields::seat, offsetof(war::CommanderState, seat),
     &stored_type(Of<decltype(war::CommanderState::seat)>{})},
    {CommanderStateFields::loyalty, offsetof(war::CommanderState, loyalty),
     &stored_type(Of<decltype(war::CommanderState::loyalty)>{})},
    {CommanderStateFields::captor_army, offsetof(war::CommanderState, captor_army),
     &stored_type(Of<decltype(war::CommanderState::captor_army)>{})},
    {CommanderStateFields::fate, offsetof(war::CommanderState, fate),
     &stored_type(Of<decltype(war::CommanderState::fate)>{})},
};
constinit const StoredType CommanderStateFields::record = describe_record<war::CommanderState>(commander_state_fields);

constexpr StoredField feud_fields[] = {
    {FeudFields::nation, offsetof(Feud, nation), &stored_type(Of<decltype(Feud::nation)>{})},
    {FeudFields::until, offsetof(Feud, until), &stored_type(Of<decltype(Feud::until)>{})},
};
constinit const StoredType FeudFields::record = describe_record<Feud>(feud_fields);

constexpr StoredField setback_fields[] = {
    {SetbackFields::settlement, offsetof(war::Setback, settlement),
     &stored_type(Of<decltype(war::Setback::settlement)>{})},
    {SetbackFields::army, offsetof(war::Setback, army), &stored_type(Of<decltype(war::Setback::army)>{})},
    {SetbackFields::until, offsetof(war::Setback, until), &stored_type(Of<decltype(war::Setback::until)>{})},
};
constinit const StoredType SetbackFields::record = describe_record<war::Setback>(setback_fields);

constexpr StoredField lean_fields[] = {
    {LeanFields::toward, offsetof(war::Lean, toward), &stored_type(Of<decltype(war::Lean::toward)>{})},
    {LeanFields::effort, offsetof(war::Lean, effort), &stored_type(Of<decltype(war::Lean::effort)>{})},
    {LeanFields::is_returning, offsetof(war::Lean, is_returning),
     &stored_type(Of<decltype(war::Lean::is_returning)>{})},
};
constinit const StoredType LeanFields::record = describe_record<war::Lean>(lean_fields);

constexpr StoredField army_state_fields[] = {
    {ArmyStateFields::id, offsetof(war::ArmyState, id), &stored_type(Of<decltype(war::ArmyState::id)>{})},
    {ArmyStateFields::commander, offsetof(war::ArmyState, commander),
     &stored_type(Of<decltype(war::ArmyState::commander)>{})},
    {ArmyStateFields::nation, offsetof(war::ArmyState, nation), &stored_type(Of<decltype(war::ArmyState::nation)>{})},
    {ArmyStateFields::bandits, offsetof(war::ArmyState, bandits),
     &stored_type(Of<decltype(war::ArmyState::bandits)>{})},
    {ArmyStateFields::controlled, offsetof(war::ArmyState, controlled),
     &stored_type(Of<decltype(war::ArmyState::controlled)>{})},
    {ArmyStateFields::troops, offsetof(war::ArmyState, troops), &stored_type(Of<decltype(war::ArmyState::troops)>{})},
    {ArmyStateFields::morale, offsetof(war::ArmyState, morale), &stored_type(Of<decltype(war::ArmyState::morale)>{})},
    {ArmyStateFields::supplies, offsetof(war::ArmyState, supplies),
     &stored_type(Of<decltype(war::ArmyState::supplies)>{})},
    {ArmyStateFields::purse, offsetof(war::ArmyState, purse), &stored_type(Of<decltype(war::ArmyState::purse)>{})},
    {ArmyStateFields::at, offsetof(war::ArmyState, at), &stored_type(Of<decltype(war::ArmyState::at)>{})},
    {ArmyStateFields::mission, offsetof(war::ArmyState, mission),
     &stored_type(Of<decltype(war::ArmyState::mission)>{})},
    {ArmyStateFields::target_settlement, offsetof(war::ArmyState, target_settlement),
     &stored_type(Of<decltype(war::ArmyState::target_settlement)>{})},
    {ArmyStateFields::target_army, offsetof(war::ArmyState, target_army),
     &stored_type(Of<decltype(war::ArmyState::target_army)>{})},
    {ArmyStateFields::hidden, offsetof(war::ArmyState, hidden), &stored_type(Of<decltype(war::ArmyState::hidden)>{})},
    {ArmyStateFields::claimed, offsetof(war::ArmyState, claimed),
     &stored_type(Of<decltype(war::ArmyState::claimed)>{})},
    {ArmyStateFields::path, offsetof(war::ArmyState, path), &stored_type(Of<decltype(war::ArmyState::path)>{})},
    {ArmyStateFields::effort, offsetof(war::ArmyState, effort), &stored_type(Of<decltype(war::ArmyState::effort)>{})},
    {ArmyStateFields::routed_until, offsetof(war::ArmyState, routed_until),
     &stored_type(Of<decltype(war::ArmyState::routed_until)>{})},
    {ArmyStateFields::mission_began, offsetof(war::ArmyState, mission_began),
     &stored_type(Of<decltype(war::ArmyState::mission_began)>{})},
    {ArmyStateFields::arrived, offsetof(war::ArmyState, arrived),
     &stored_type(Of<decltype(war::ArmyState::arrived)>{})},
    {ArmyStateFields::rounds, offsetof(war::ArmyState, rounds), &stored_type(Of<decltype(war::ArmyState::rounds)>{})},
    {ArmyStateFields::rest_days, offsetof(war::ArmyState, rest_days),
     &stored_type(Of<decltype(war::ArmyState::rest_days)>{})},
    {ArmyStateFields::passed, offsetof(war::ArmyState, passed), &stored_type(Of<decltype(war::ArmyState::passed)>{})},
    {ArmyStateFields::feuds, offsetof(war::ArmyState, feuds), &stored_type(Of<decltype(war::ArmyState::feuds)>{})},
    {ArmyStateFields::role, offsetof(war::ArmyState, role), &stored_type(Of<decltype(war::ArmyState::role)>{})},
    {ArmyStateFields::home, offsetof(war::ArmyState, home), &stored_type(Of<decltype(war::ArmyState::home)>{})},
    {ArmyStateFields::lair, offsetof(war::ArmyState, lair), &stored_type(Of<decltype(war::ArmyState::lair)>{})},
    {ArmyStateFields::good, offsetof(war::ArmyState, good), &stored_type(Of<decltype(war::ArmyState::good)>{})},
    {ArmyStateFields::loads, offsetof(war::ArmyState, loads), &stored_type(Of<decltype(war::ArmyState::loads)>{})},
    {ArmyStateFields::party, offsetof(war::ArmyState, party), &stored_type(Of<decltype(war::ArmyState::party)>{})},
    {ArmyStateFields::setbacks, offsetof(war::ArmyState, setbacks),
     &stored_type(Of<decltype(war::ArmyState::setbacks)>{})},
    {ArmyStateFields::origin, offsetof(war::ArmyState, origin), &stored_type(Of<decltype(war::ArmyState::origin)>{})},
    {ArmyStateFields::quarry, offsetof(war::ArmyState, quarry), &stored_type(Of<decltype(war::ArmyState::quarry)>{})},
    {ArmyStateFields::hunts_until, offsetof(war::ArmyState, hunts_until),
     &stored_type(Of<decltype(war::ArmyState::hunts_until)>{})},
    {ArmyStateFields::deeds, offsetof(war::ArmyState, deeds), &stored_type(Of<decltype(war::ArmyState::deeds)>{})},
    {ArmyStateFields::has_robbed, offsetof(war::ArmyState, has_robbed),
     &stored_type(Of<decltype(war::ArmyState::has_robbed)>{})},
    {ArmyStateFields::departed, offsetof(war::ArmyState, departed),
     &stored_type(Of<decltype(war::ArmyState::departed)>{})},
    {ArmyStateFields::counts, offsetof(war::ArmyState, counts), &stored_type(Of<decltype(war::ArmyState::counts)>{})},
    {ArmyStateFields::lean, offsetof(war::ArmyState, lean), &stored_type(Of<decltype(war::ArmyState::lean)>{})},
    {ArmyStateFields::has_stepped, offsetof(war::ArmyState, has_stepped),
     &stored_type(Of<decltype(war::ArmyState::has_stepped)>{})},
    {ArmyStateFields::is_gang, offsetof(war::ArmyState, is_gang),
     &stored_type(Of<decltype(war::ArmyState::is_gang)>{})},
    {ArmyStateFields::escort, offsetof(war::ArmyState, escort), &stored_type(Of<decltype(war::ArmyState::escort)>{})},
    {ArmyStateFields::awaits_escort, offsetof(war::ArmyState, awaits_escort),
     &stored_type(Of<decltype(war::ArmyState::awaits_escort)>{})},
};
constinit const StoredType ArmyStateFields::record = describe_record<war::ArmyState>(army_state_fields);

constexpr StoredField clash_fields[] = {
    {ClashFields::kind, offsetof(war::Clash, kind), &stored_type(Of<decltype(war::Clash::kind)>{})},
    {ClashFields::attacker, offsetof(war::Clash, attacker), &stored_type(Of<decltype(war::Clash::attacker)>{})},
    {ClashFields::defender, offsetof(war::Clash, defender), &stored_type(Of<decltype(war::Clash::defender)>{})},
    {ClashFields::settlement, offsetof(war::Clash, settlement), &stored_type(Of<decltype(war::Clash::settlement)>{})},
};
constinit const StoredType ClashFields::record = describe_record<war::Clash>(clash_fields);

constexpr StoredField troop_count_fields[] = {
    {TroopCountFields::name, offsetof(TroopCount, name), &stored_type(Of<decltype(TroopCount::name)>{})},
    {TroopCountFields::count, offsetof(TroopCount, count), &stored_type(Of<decltype(TroopCount::count)>{})},
};
constinit const StoredType TroopCountFields::record = describe_record<TroopCount>(troop_count_fields);

constexpr StoredField battle_side_fields[] = {
    {BattleSideFields::nation, offsetof(BattleSide, nation), &stored_type(Of<decltype(BattleSide::nation)>{})},
    {BattleSideFields::armies, offsetof(BattleSide, armies), &stored_type(Of<decltype(BattleSide::armies)>{})},
    {BattleSideFields::garrison, offsetof(BattleSide, garrison), &stored_type(Of<decltype(BattleSide::garrison)>{})},
    {BattleSideFields::troops, offsetof(BattleSide, troops), &stored_type(Of<decltype(BattleSide::troops)>{})},
    {BattleSideFields::roster, offsetof(BattleSide, roster), &stored_type(Of<decltype(BattleSide::roster)>{})},
};
constinit const StoredType BattleSideFields::record = describe_record<BattleSide>(battle_side_fields);

constexpr StoredField battle_fields[] = {
    {BattleFields::kind, offsetof(Battle, kind), &stored_type(Of<decltype(Battle::kind)>{})},
    {BattleFields::at, offsetof(Battle, at), &stored_type(Of<decltype(Battle::at)>{})},
    {BattleFields::from, offsetof(Battle, from), &stored_type(Of<decltype(Battle::from)>{})},
    {BattleFields::settlement, offsetof(Battle, settlement), &stored_type(Of<decltype(Battle::settlement)>{})},
    {BattleFields::attackers, offsetof(Battle, attackers), &stored_type(Of<decltype(Battle::attackers)>{})},
    {BattleFields::defenders, offsetof(Battle, defenders), &stored_type(Of<decltype(Battle::defenders)>{})},
    {BattleFields::odds, offsetof(Battle, odds), &stored_type(Of<decltype(Battle::odds)>{})},
    {BattleFields::chance, offsetof(Battle, chance), &stored_type(Of<decltype(Battle::chance)>{})},
};
constinit const StoredType BattleFields::record = describe_record<Battle>(battle_fields);

constexpr StoredField beginning_fields[] = {
    {BeginningFields::seed, offsetof(war::Beginning, seed), &stored_type(Of<decltype(war::Beginning::seed)>{})},
    {BeginningFields::villages, offsetof(war::Beginning, villages),
     &stored_type(Of<decltype(war::Beginning::villages)>{})},
    {BeginningFields::seats, offsetof(war::Beginning, seats), &stored_type(Of<decltype(war::Beginning::seats)>{})},
    {BeginningFields::spacing, offsetof(war::Beginning, spacing),
     &stored_type(Of<decltype(war::Beginning::spacing)>{})},
    {BeginningFields::output_rates, offsetof(war::Beginning, output_rates),
     &stored_type(Of<decltype(war::Beginning::output_rates)>{})},
};
constinit const StoredType BeginningFields::record = describe_record<war::Beginning>(beginning_fields);

constexpr StoredField arms_fields[] = {
    {ArmsFields::field, offsetof(Arms, field), &stored_type(Of<decltype(Arms::field)>{})},
    {ArmsFields::ordinary, offsetof(Arms, ordinary), &stored_type(Of<decltype(Arms::ordinary)>{})},
    {ArmsFields::ordinary_tincture, offsetof(Arms, ordinary_tincture),
     &stored_type(Of<decltype(Arms::ordinary_tincture)>{})},
    {ArmsFields::charge, offsetof(Arms, charge), &stored_type(Of<decltype(Arms::charge)>{})},
    {ArmsFields::charge_tincture, offsetof(Arms, charge_tincture), &stored_type(Of<decltype(Arms::charge_tincture)>{})},
    {ArmsFields::charge_count, offsetof(Arms, charge_count), &stored_type(Of<decltype(Arms::charge_count)>{})},
    {ArmsFields::charges_on_ordinary, offsetof(Arms, charges_on_ordinary),
     &stored_type(Of<decltype(Arms::charges_on_ordinary)>{})},
    {ArmsFields::blazon, offsetof(Arms, blazon), &stored_type(Of<decltype(Arms::blazon)>{})},
};
constinit const StoredType ArmsFields::record = describe_record<Arms>(arms_fields);

constexpr StoredField house_fields[] = {
    {HouseFields::name, offsetof(House, name), &stored_type(Of<decltype(House::name)>{})},
    {HouseFields::arms, offsetof(House, arms), &stored_type(Of<decltype(House::arms)>{})},
    {HouseFields::founded, offsetof(House, founded), &stored_type(Of<decltype(House::founded)>{})},
};
constinit const StoredType HouseFields::record = describe_record<House>(house_fields);

constexpr StoredField traffic_fields[] = {
    {TrafficFields::from, offsetof(war::Traffic, from), &stored_type(Of<decltype(war::Traffic::from)>{})},
    {TrafficFields::to, offsetof(war::Traffic, to), &stored_type(Of<decltype(war::Traffic::to)>{})},
    {TrafficFields::good, offsetof(war::Traffic, good), &stored_type(Of<decltype(war::Traffic::good)>{})},
    {TrafficFields::loads, offsetof(war::Traffic, loads), &stored_type(Of<decltype(war::Traffic::loads)>{})},
    {TrafficFields::unsafe_until, offsetof(war::Traffic, unsafe_until),
     &stored_type(Of<decltype(war::Traffic::unsafe_until)>{})},
    {TrafficFields::robbery, offsetof(war::Traffic, robbery), &stored_type(Of<decltype(war::Traffic::robbery)>{})},
    {TrafficFields::surveyed, offsetof(war::Traffic, surveyed), &stored_type(Of<decltype(war::Traffic::surveyed)>{})},
};
constinit const StoredType TrafficFields::record = describe_record<war::Traffic>(traffic_fields);

constexpr StoredField war_tally_fields[] = {
    {WarTallyFields::name, offsetof(war::WarTally, name), &stored_type(Of<decltype(war::WarTally::name)>{})},
    {WarTallyFields::count, offsetof(war::WarTally, count), &stored_type(Of<decltype(war::WarTally::count)>{})},
};
constinit const StoredType WarTallyFields::record = describe_record<war::WarTally>(war_tally_fields);

constexpr StoredField records_fields[] = {
    {RecordsFields::bloodiest_battle, offsetof(war::Records, bloodiest_battle),
     &stored_type(Of<decltype(war::Records::bloodiest_battle)>{})},
    {RecordsFields::longest_reign, offsetof(war::Records, longest_reign),
     &stored_type(Of<decltype(war::Records::longest_reign)>{})},
    {RecordsFields::largest_town, offsetof(war::Records, largest_town),
     &stored_type(Of<decltype(war::Records::largest_town)>{})},
    {RecordsFields::greatest_nation, offsetof(war::Records, greatest_nation),
     &stored_type(Of<decltype(war::Records::greatest_nation)>{})},
    {RecordsFields::greatest_settlement, offsetof(war::Records, greatest_settlement),
     &stored_type(Of<decltype(war::Records::greatest_settlement)>{})},
};
constinit const StoredType RecordsFields::record = describe_record<war::Records>(records_fields);

constexpr StoredField lord_standing_fields[] = {
    {LordStandingFields::lord, offsetof(LordStanding, lord), &stored_type(Of<decltype(LordStanding::lord)>{})},
    {LordStandingFields::points, offsetof(LordStanding, points), &stored_type(Of<decltype(LordStanding::points)>{})},
};
constinit const StoredType LordStandingFields::record = describe_record<LordStanding>(lord_standing_fields);

constexpr StoredField contract_fields[] = {
    {ContractFields::id, offsetof(Contract, id), &stored_type(Of<decltype(Contract::id)>{})},
    {ContractFields::kind, offsetof(Contract, kind), &stored_type(Of<decltype(Contract::kind)>{})},
    {ContractFields::settlement, offsetof(Contract, settlement), &stored_type(Of<decltype(Contract::settlement)>{})},
    {ContractFields::pay, offsetof(Contract, pay), &stored_type(Of<decltype(Contract::pay)>{})},
    {ContractFields::expires, offsetof(Contract, expires), &stored_type(Of<decltype(Contract::expires)>{})},
    {ContractFields::taken_by, offsetof(Contract, taken_by), &stored_type(Of<decltype(Contract::taken_by)>{})},
    {ContractFields::text, offsetof(Contract, text), &stored_type(Of<decltype(Contract::text)>{})},
    {ContractFields::days, offsetof(Contract, days), &stored_type(Of<decltype(Contract::days)>{})},
    {ContractFields::min_standing, offsetof(Contract, min_standing),
     &stored_type(Of<decltype(Contract::min_standing)>{})},
    {ContractFields::nation, offsetof(Contract, nation), &stored_type(Of<decltype(Contract::nation)>{})},
    {ContractFields::goal, offsetof(Contract, goal), &stored_type(Of<decltype(Contract::goal)>{})},
    {ContractFields::destination, offsetof(Contract, destination), &stored_type(Of<decltype(Contract::destination)>{})},
    {ContractFields::target_army, offsetof(Contract, target_army), &stored_type(Of<decltype(Contract::target_army)>{})},
    {ContractFields::foes, offsetof(Contract, foes), &stored_type(Of<decltype(Contract::foes)>{})},
    {ContractFields::good, offsetof(Contract, good), &stored_type(Of<decltype(Contract::good)>{})},
    {ContractFields::loads, offsetof(Contract, loads), &stored_type(Of<decltype(Contract::loads)>{})},
};
constinit const StoredType ContractFields::record = describe_record<Contract>(contract_fields);

constexpr StoredField respite_fields[] = {
    {RespiteFields::army, offsetof(war::Respite, army), &stored_type(Of<decltype(war::Respite::army)>{})},
    {RespiteFields::until, offsetof(war::Respite, until), &stored_type(Of<decltype(war::Respite::until)>{})},
};
constinit const StoredType RespiteFields::record = describe_record<war::Respite>(respite_fields);

constexpr StoredField party_state_fields[] = {
    {PartyStateFields::army, offsetof(war::PartyState, army), &stored_type(Of<decltype(war::PartyState::army)>{})},
    {PartyStateFields::renown, offsetof(war::PartyState, renown),
     &stored_type(Of<decltype(war::PartyState::renown)>{})},
    {PartyStateFields::cargo, offsetof(war::PartyState, cargo), &stored_type(Of<decltype(war::PartyState::cargo)>{})},
    {PartyStateFields::prisoners, offsetof(war::PartyState, prisoners),
     &stored_type(Of<decltype(war::PartyState::prisoners)>{})},
    {PartyStateFields::fief, offsetof(war::PartyState, fief), &stored_type(Of<decltype(war::PartyState::fief)>{})},
    {PartyStateFields::liege, offsetof(war::PartyState, liege), &stored_type(Of<decltype(war::PartyState::liege)>{})},
    {PartyStateFields::realm, offsetof(war::PartyState, realm), &stored_type(Of<decltype(war::PartyState::realm)>{})},
    {PartyStateFields::is_hired, offsetof(war::PartyState, is_hired),
     &stored_type(Of<decltype(war::PartyState::is_hired)>{})},
    {PartyStateFields::nation_standings, offsetof(war::PartyState, nation_standings),
     &stored_type(Of<decltype(war::PartyState::nation_standings)>{})},
    {PartyStateFields::lord_standings, offsetof(war::PartyState, lord_standings),
     &stored_type(Of<decltype(war::PartyState::lord_standings)>{})},
    {PartyStateFields::contracts, offsetof(war::PartyState, contracts),
     &stored_type(Of<decltype(war::PartyState::contracts)>{})},
    {PartyStateFields::contracts_completed, offsetof(war::PartyState, contracts_completed),
     &stored_type(Of<decltype(war::PartyState::contracts_completed)>{})},
    {PartyStateFields::respites, offsetof(war::PartyState, respites),
     &stored_type(Of<decltype(war::PartyState::respites)>{})},
    {PartyStateFields::sightings, offsetof(war::PartyState, sightings),
     &stored_type(Of<decltype(war::PartyState::sightings)>{})},
    {PartyStateFields::explored, offsetof(war::PartyState, explored),
     &stored_type(Of<decltype(war::PartyState::explored)>{})},
    {PartyStateFields::next_gang, offsetof(war::PartyState, next_gang),
     &stored_type(Of<decltype(war::PartyState::next_gang)>{})},
};
constinit const StoredType PartyStateFields::record = describe_record<war::PartyState>(party_state_fields);

constexpr StoredField hiring_fields[] = {
    {HiringFields::settlement, offsetof(war::Hiring, settlement),
     &stored_type(Of<decltype(war::Hiring::settlement)>{})},
    {HiringFields::type, offsetof(war::Hiring, type), &stored_type(Of<decltype(war::Hiring::type)>{})},
    {HiringFields::men, offsetof(war::Hiring, men), &stored_type(Of<decltype(war::Hiring::men)>{})},
    {HiringFields::day, offsetof(war::Hiring, day), &stored_type(Of<decltype(war::Hiring::day)>{})},
};
constinit const StoredType HiringFields::record = describe_record<war::Hiring>(hiring_fields);

constexpr StoredField state_fields[] = {
    {StateFields::draws, offsetof(war::State, draws), &stored_type(Of<decltype(war::State::draws)>{})},
    {StateFields::hour, offsetof(war::State, hour), &stored_type(Of<decltype(war::State::hour)>{})},
    {StateFields::next_army, offsetof(war::State, next_army), &stored_type(Of<decltype(war::State::next_army)>{})},
    {StateFields::all_claimed, offsetof(war::State, all_claimed),
     &stored_type(Of<decltype(war::State::all_claimed)>{})},
    {StateFields::ledger, offsetof(war::State, ledger), &stored_type(Of<decltype(war::State::ledger)>{})},
    {StateFields::realms, offsetof(war::State, realms), &stored_type(Of<decltype(war::State::realms)>{})},
    {StateFields::relations, offsetof(war::State, relations), &stored_type(Of<decltype(war::State::relations)>{})},
    {StateFields::holdings, offsetof(war::State, holdings), &stored_type(Of<decltype(war::State::holdings)>{})},
    {StateFields::commanders, offsetof(war::State, commanders), &stored_type(Of<decltype(war::State::commanders)>{})},
    {StateFields::armies, offsetof(war::State, armies), &stored_type(Of<decltype(war::State::armies)>{})},
    {StateFields::clashes, offsetof(war::State, clashes), &stored_type(Of<decltype(war::State::clashes)>{})},
    {StateFields::pending, offsetof(war::State, pending), &stored_type(Of<decltype(war::State::pending)>{})},
    {StateFields::beginning, offsetof(war::State, beginning), &stored_type(Of<decltype(war::State::beginning)>{})},
    {StateFields::next_event, offsetof(war::State, next_event), &stored_type(Of<decltype(war::State::next_event)>{})},
    {StateFields::oldest_living, offsetof(war::State, oldest_living),
     &stored_type(Of<decltype(war::State::oldest_living)>{})},
    {StateFields::houses, offsetof(war::State, houses), &stored_type(Of<decltype(war::State::houses)>{})},
    {StateFields::traffic, offsetof(war::State, traffic), &stored_type(Of<decltype(war::State::traffic)>{})},
    {StateFields::war_names, offsetof(war::State, war_names), &stored_type(Of<decltype(war::State::war_names)>{})},
    {StateFields::records, offsetof(war::State, records), &stored_type(Of<decltype(war::State::records)>{})},
    {StateFields::minute, offsetof(war::State, minute), &stored_type(Of<decltype(war::State::minute)>{})},
    {StateFields::parties, offsetof(war::State, parties), &stored_type(Of<decltype(war::State::parties)>{})},
    {StateFields::offers, offsetof(war::State, offers), &stored_type(Of<decltype(war::State::offers)>{})},
    {StateFields::next_contract, offsetof(war::State, next_contract),
     &stored_type(Of<decltype(war::State::next_contract)>{})},
    {StateFields::hirings, offsetof(war::State, hirings), &stored_type(Of<decltype(war::State::hirings)>{})},
};
constinit const StoredType StateFields::record = describe_record<war::State>(state_fields);

constexpr StoredField score_term_fields[] = {
    {ScoreTermFields::name, offsetof(ScoreTerm, name), &stored_type(Of<decltype(ScoreTerm::name)>{})},
    {ScoreTermFields::score, offsetof(ScoreTerm, score), &stored_type(Of<decltype(ScoreTerm::score)>{})},
};
constinit const StoredType ScoreTermFields::record = describe_record<ScoreTerm>(score_term_fields);

constexpr StoredField event_fields[] = {
    {EventFields::day, offsetof(Event, day), &stored_type(Of<decltype(Event::day)>{})},
    {EventFields::type, offsetof(Event, type), &stored_type(Of<decltype(Event::type)>{})},
    {EventFields::text, offsetof(Event, text), &stored_type(Of<decltype(Event::text)>{})},
    {EventFields::actor, offsetof(Event, actor), &stored_type(Of<decltype(Event::actor)>{})},
    {EventFields::target, offsetof(Event, target), &stored_type(Of<decltype(Event::target)>{})},
    {EventFields::commander, offsetof(Event, commander), &stored_type(Of<decltype(Event::commander)>{})},
    {EventFields::army, offsetof(Event, army), &stored_type(Of<decltype(Event::army)>{})},
    {EventFields::settlement, offsetof(Event, settlement), &stored_type(Of<decltype(Event::settlement)>{})},
    {EventFields::at, offsetof(Event, at), &stored_type(Of<decltype(Event::at)>{})},
    {EventFields::mission, offsetof(Event, mission), &stored_type(Of<decltype(Event::mission)>{})},
    {EventFields::reason, offsetof(Event, reason), &stored_type(Of<decltype(Event::reason)>{})},
    {EventFields::outcome, offsetof(Event, outcome), &stored_type(Of<decltype(Event::outcome)>{})},
    {EventFields::terms, offsetof(Event, terms), &stored_type(Of<decltype(Event::terms)>{})},
    {EventFields::truce_until, offsetof(Event, truce_until), &stored_type(Of<decltype(Event::truce_until)>{})},
    {EventFields::notable, offsetof(Event, notable), &stored_type(Of<decltype(Event::notable)>{})},
    {EventFields::id, offsetof(Event, id), &stored_type(Of<decltype(Event::id)>{})},
    {EventFields::cause, offsetof(Event, cause), &stored_type(Of<decltype(Event::cause)>{})},
    {EventFields::other_commander, offsetof(Event, other_commander),
     &stored_type(Of<decltype(Event::other_commander)>{})},
    {EventFields::contract, offsetof(Event, contract), &stored_type(Of<decltype(Event::contract)>{})},
};
constinit const StoredType EventFields::record = describe_record<Event>(event_fields);

constexpr StoredField power_sample_fields[] = {
    {PowerSampleFields::day, offsetof(PowerSample, day), &stored_type(Of<decltype(PowerSample::day)>{})},
    {PowerSampleFields::nation, offsetof(PowerSample, nation), &stored_type(Of<decltype(PowerSample::nation)>{})},
    {PowerSampleFields::settlements, offsetof(PowerSample, settlements),
     &stored_type(Of<decltype(PowerSample::settlements)>{})},
    {PowerSampleFields::troops, offsetof(PowerSample, troops), &stored_type(Of<decltype(PowerSample::troops)>{})},
    {PowerSampleFields::treasury, offsetof(PowerSample, treasury), &stored_type(Of<decltype(PowerSample::treasury)>{})},
};
constinit const StoredType PowerSampleFields::record = describe_record<PowerSample>(power_sample_fields);

constexpr StoredField transfer_fields[] = {
    {TransferFields::day, offsetof(Transfer, day), &stored_type(Of<decltype(Transfer::day)>{})},
    {TransferFields::settlement, offsetof(Transfer, settlement), &stored_type(Of<decltype(Transfer::settlement)>{})},
    {TransferFields::from, offsetof(Transfer, from), &stored_type(Of<decltype(Transfer::from)>{})},
    {TransferFields::to, offsetof(Transfer, to), &stored_type(Of<decltype(Transfer::to)>{})},
};
constinit const StoredType TransferFields::record = describe_record<Transfer>(transfer_fields);

constexpr StoredField history_fields[] = {
    {HistoryFields::first_day, offsetof(History, first_day), &stored_type(Of<decltype(History::first_day)>{})},
    {HistoryFields::events, offsetof(History, events), &stored_type(Of<decltype(History::events)>{})},
    {HistoryFields::power, offsetof(History, power), &stored_type(Of<decltype(History::power)>{})},
    {HistoryFields::transfers, offsetof(History, transfers), &stored_type(Of<decltype(History::transfers)>{})},
};
constinit const StoredType HistoryFields::record = describe_record<History>(history_fields);

constexpr StoredField commander_fate_fields[] = {
    {CommanderFateFields::army, offsetof(CommanderFate, army), &stored_type(Of<decltype(CommanderFate::army)>{})},
    {CommanderFateFields::fate, offsetof(CommanderFate, fate), &stored_type(Of<decltype(CommanderFate::fate)>{})},
};
constinit const StoredType CommanderFateFields::record = describe_record<CommanderFate>(commander_fate_fields);

constexpr StoredField battle_result_fields[] = {
    {BattleResultFields::attackers_won, offsetof(BattleResult, attackers_won),
     &stored_type(Of<decltype(BattleResult::attackers_won)>{})},
    {BattleResultFields::attacker_losses, offsetof(BattleResult, attacker_losses),
     &stored_type(Of<decltype(BattleResult::attacker_losses)>{})},
    {BattleResultFields::defender_losses, offsetof(BattleResult, defender_losses),
     &stored_type(Of<decltype(BattleResult::defender_losses)>{})},
    {BattleResultFields::attacker_losses_by_type, offsetof(BattleResult, attacker_losses_by_type),
     &stored_type(Of<decltype(BattleResult::attacker_losses_by_type)>{})},
    {BattleResultFields::defender_losses_by_type, offsetof(BattleResult, defender_losses_by_type),
     &stored_type(Of<decltype(BattleResult::defender_losses_by_type)>{})},
    {BattleResultFields::prisoners, offsetof(BattleResult, prisoners),
     &stored_type(Of<decltype(BattleResult::prisoners)>{})},
    {BattleResultFields::loot, offsetof(BattleResult, loot), &stored_type(Of<decltype(BattleResult::loot)>{})},
    {BattleResultFields::fates, offsetof(BattleResult, fates), &stored_type(Of<decltype(BattleResult::fates)>{})},
    {BattleResultFields::withdrawal, offsetof(BattleResult, withdrawal),
     &stored_type(Of<decltype(BattleResult::withdrawal)>{})},
};
constinit const StoredType BattleResultFields::record = describe_record<BattleResult>(battle_result_fields);

constexpr StoredField order_fields[] = {
    {OrderFields::kind, offsetof(Order, kind), &stored_type(Of<decltype(Order::kind)>{})},
    {OrderFields::at, offsetof(Order, at), &stored_type(Of<decltype(Order::at)>{})},
    {OrderFields::troops, offsetof(Order, troops), &stored_type(Of<decltype(Order::troops)>{})},
    {OrderFields::gold, offsetof(Order, gold), &stored_type(Of<decltype(Order::gold)>{})},
    {OrderFields::name, offsetof(Order, name), &stored_type(Of<decltype(Order::name)>{})},
    {OrderFields::result, offsetof(Order, result), &stored_type(Of<decltype(Order::result)>{})},
    {OrderFields::nation, offsetof(Order, nation), &stored_type(Of<decltype(Order::nation)>{})},
    {OrderFields::army, offsetof(Order, army), &stored_type(Of<decltype(Order::army)>{})},
    {OrderFields::settlement, offsetof(Order, settlement), &stored_type(Of<decltype(Order::settlement)>{})},
    {OrderFields::target_nation, offsetof(Order, target_nation), &stored_type(Of<decltype(Order::target_nation)>{})},
    {OrderFields::target_army, offsetof(Order, target_army), &stored_type(Of<decltype(Order::target_army)>{})},
    {OrderFields::roster, offsetof(Order, roster), &stored_type(Of<decltype(Order::roster)>{})},
    {OrderFields::contract, offsetof(Order, contract), &stored_type(Of<decltype(Order::contract)>{})},
    {OrderFields::side, offsetof(Order, side), &stored_type(Of<decltype(Order::side)>{})},
    {OrderFields::good, offsetof(Order, good), &stored_type(Of<decltype(Order::good)>{})},
    {OrderFields::loads, offsetof(Order, loads), &stored_type(Of<decltype(Order::loads)>{})},
    {OrderFields::days, offsetof(Order, days), &stored_type(Of<decltype(Order::days)>{})},
    {OrderFields::text, offsetof(Order, text), &stored_type(Of<decltype(Order::text)>{})},
};
constinit const StoredType OrderFields::record = describe_record<Order>(order_fields);

constexpr StoredField ruler_fields[] = {
    {RulerFields::name, offsetof(Ruler, name), &stored_type(Of<decltype(Ruler::name)>{})},
    {RulerFields::house, offsetof(Ruler, house), &stored_type(Of<decltype(Ruler::house)>{})},
    {RulerFields::born, offsetof(Ruler, born), &stored_type(Of<decltype(Ruler::born)>{})},
    {RulerFields::crowned, offsetof(Ruler, crowned), &stored_type(Of<decltype(Ruler::crowned)>{})},
    {RulerFields::title, offsetof(Ruler, title), &stored_type(Of<decltype(Ruler::title)>{})},
    {RulerFields::commander, offsetof(Ruler, commander), &stored_type(Of<decltype(Ruler::commander)>{})},
    {RulerFields::heir, offsetof(Ruler, heir), &stored_type(Of<decltype(Ruler::heir)>{})},
};
constinit const StoredType RulerFields::record = describe_record<Ruler>(ruler_fields);

constexpr StoredField realm_fields[] = {
    {RealmFields::name, offsetof(Realm, name), &stored_type(Of<decltype(Realm::name)>{})},
    {RealmFields::color, offsetof(Realm, color), &stored_type(Of<decltype(Realm::color)>{})},
    {RealmFields::nomadic, offsetof(Realm, nomadic), &stored_type(Of<decltype(Realm::nomadic)>{})},
    {RealmFields::alive, offsetof(Realm, alive), &stored_type(Of<decltype(Realm::alive)>{})},
    {RealmFields::controlled, offsetof(Realm, controlled), &stored_type(Of<decltype(Realm::controlled)>{})},
    {RealmFields::capital, offsetof(Realm, capital), &stored_type(Of<decltype(Realm::capital)>{})},
    {RealmFields::treasury, offsetof(Realm, treasury), &stored_type(Of<decltype(Realm::treasury)>{})},
    {RealmFields::settlements, offsetof(Realm, settlements), &stored_type(Of<decltype(Realm::settlements)>{})},
    {RealmFields::seats, offsetof(Realm, seats), &stored_type(Of<decltype(Realm::seats)>{})},
    {RealmFields::troops, offsetof(Realm, troops), &stored_type(Of<decltype(Realm::troops)>{})},
    {RealmFields::levy, offsetof(Realm, levy), &stored_type(Of<decltype(Realm::levy)>{})},
    {RealmFields::income, offsetof(Realm, income), &stored_type(Of<decltype(Realm::income)>{})},
    {RealmFields::properties, offsetof(Realm, properties), &stored_type(Of<decltype(Realm::properties)>{})},
    {RealmFields::ruler, offsetof(Realm, ruler), &stored_type(Of<decltype(Realm::ruler)>{})},
    {RealmFields::overlord, offsetof(Realm, overlord), &stored_type(Of<decltype(Realm::overlord)>{})},
    {RealmFields::vassal, offsetof(Realm, vassal), &stored_type(Of<decltype(Realm::vassal)>{})},
    {RealmFields::tolls, offsetof(Realm, tolls), &stored_type(Of<decltype(Realm::tolls)>{})},
};
constinit const StoredType RealmFields::record = describe_record<Realm>(realm_fields);

constexpr StoredField army_fields[] = {
    {ArmyFields::id, offsetof(Army, id), &stored_type(Of<decltype(Army::id)>{})},
    {ArmyFields::commander, offsetof(Army, commander), &stored_type(Of<decltype(Army::commander)>{})},
    {ArmyFields::nation, offsetof(Army, nation), &stored_type(Of<decltype(Army::nation)>{})},
    {ArmyFields::bandits, offsetof(Army, bandits), &stored_type(Of<decltype(Army::bandits)>{})},
    {ArmyFields::controlled, offsetof(Army, controlled), &stored_type(Of<decltype(Army::controlled)>{})},
    {ArmyFields::troops, offsetof(Army, troops), &stored_type(Of<decltype(Army::troops)>{})},
    {ArmyFields::morale, offsetof(Army, morale), &stored_type(Of<decltype(Army::morale)>{})},
    {ArmyFields::supplies, offsetof(Army, supplies), &stored_type(Of<decltype(Army::supplies)>{})},
    {ArmyFields::purse, offsetof(Army, purse), &stored_type(Of<decltype(Army::purse)>{})},
    {ArmyFields::at, offsetof(Army, at), &stored_type(Of<decltype(Army::at)>{})},
    {ArmyFields::next, offsetof(Army, next), &stored_type(Of<decltype(Army::next)>{})},
    {ArmyFields::progress, offsetof(Army, progress), &stored_type(Of<decltype(Army::progress)>{})},
    {ArmyFields::mission, offsetof(Army, mission), &stored_type(Of<decltype(Army::mission)>{})},
    {ArmyFields::target_settlement, offsetof(Army, target_settlement),
     &stored_type(Of<decltype(Army::target_settlement)>{})},
    {ArmyFields::target_army, offsetof(Army, target_army), &stored_type(Of<decltype(Army::target_army)>{})},
    {ArmyFields::hidden, offsetof(Army, hidden), &stored_type(Of<decltype(Army::hidden)>{})},
    {ArmyFields::feuds, offsetof(Army, feuds), &stored_type(Of<decltype(Army::feuds)>{})},
    {ArmyFields::role, offsetof(Army, role), &stored_type(Of<decltype(Army::role)>{})},
    {ArmyFields::home, offsetof(Army, home), &stored_type(Of<decltype(Army::home)>{})},
    {ArmyFields::lair, offsetof(Army, lair), &stored_type(Of<decltype(Army::lair)>{})},
    {ArmyFields::good, offsetof(Army, good), &stored_type(Of<decltype(Army::good)>{})},
    {ArmyFields::loads, offsetof(Army, loads), &stored_type(Of<decltype(Army::loads)>{})},
    {ArmyFields::roster, offsetof(Army, roster), &stored_type(Of<decltype(Army::roster)>{})},
    {ArmyFields::party, offsetof(Army, party), &stored_type(Of<decltype(Army::party)>{})},
};
constinit const StoredType ArmyFields::record = describe_record<Army>(army_fields);

constexpr StoredField relation_fields[] = {
    {RelationFields::stance, offsetof(Relation, stance), &stored_type(Of<decltype(Relation::stance)>{})},
    {RelationFields::since, offsetof(Relation, since), &stored_type(Of<decltype(Relation::since)>{})},
    {RelationFields::truce_until, offsetof(Relation, truce_until), &stored_type(Of<decltype(Relation::truce_until)>{})},
    {RelationFields::reason, offsetof(Relation, reason), &stored_type(Of<decltype(Relation::reason)>{})},
    {RelationFields::attacker, offsetof(Relation, attacker), &stored_type(Of<decltype(Relation::attacker)>{})},
    {RelationFields::peace_offered_by, offsetof(Relation, peace_offered_by),
     &stored_type(Of<decltype(Relation::peace_offered_by)>{})},
    {RelationFields::peace_offer_until, offsetof(Relation, peace_offer_until),
     &stored_type(Of<decltype(Relation::peace_offer_until)>{})},
    {RelationFields::war_name, offsetof(Relation, war_name), &stored_type(Of<decltype(Relation::war_name)>{})},
    {RelationFields::marriage, offsetof(Relation, marriage), &stored_type(Of<decltype(Relation::marriage)>{})},
    {RelationFields::peace_gold, offsetof(Relation, peace_gold), &stored_type(Of<decltype(Relation::peace_gold)>{})},
    {RelationFields::peace_settlement, offsetof(Relation, peace_settlement),
     &stored_type(Of<decltype(Relation::peace_settlement)>{})},
    {RelationFields::alliance_offered_by, offsetof(Relation, alliance_offered_by),
     &stored_type(Of<decltype(Relation::alliance_offered_by)>{})},
};
constinit const StoredType RelationFields::record = describe_record<Relation>(relation_fields);

constexpr StoredField party_fields[] = {
    {PartyFields::army, offsetof(Party, army), &stored_type(Of<decltype(Party::army)>{})},
    {PartyFields::rank, offsetof(Party, rank), &stored_type(Of<decltype(Party::rank)>{})},
    {PartyFields::gold, offsetof(Party, gold), &stored_type(Of<decltype(Party::gold)>{})},
    {PartyFields::strength, offsetof(Party, strength), &stored_type(Of<decltype(Party::strength)>{})},
    {PartyFields::max_men, offsetof(Party, max_men), &stored_type(Of<decltype(Party::max_men)>{})},
    {PartyFields::wages, offsetof(Party, wages), &stored_type(Of<decltype(Party::wages)>{})},
    {PartyFields::pay_day, offsetof(Party, pay_day), &stored_type(Of<decltype(Party::pay_day)>{})},
    {PartyFields::max_food_days, offsetof(Party, max_food_days), &stored_type(Of<decltype(Party::max_food_days)>{})},
    {PartyFields::speed, offsetof(Party, speed), &stored_type(Of<decltype(Party::speed)>{})},
    {PartyFields::renown, offsetof(Party, renown), &stored_type(Of<decltype(Party::renown)>{})},
    {PartyFields::cargo, offsetof(Party, cargo), &stored_type(Of<decltype(Party::cargo)>{})},
    {PartyFields::capacity, offsetof(Party, capacity), &stored_type(Of<decltype(Party::capacity)>{})},
    {PartyFields::prisoners, offsetof(Party, prisoners), &stored_type(Of<decltype(Party::prisoners)>{})},
    {PartyFields::captives, offsetof(Party, captives), &stored_type(Of<decltype(Party::captives)>{})},
    {PartyFields::fief, offsetof(Party, fief), &stored_type(Of<decltype(Party::fief)>{})},
    {PartyFields::nation_standings, offsetof(Party, nation_standings),
     &stored_type(Of<decltype(Party::nation_standings)>{})},
    {PartyFields::lord_standings, offsetof(Party, lord_standings), &stored_type(Of<decltype(Party::lord_standings)>{})},
    {PartyFields::contracts, offsetof(Party, contracts), &stored_type(Of<decltype(Party::contracts)>{})},
    {PartyFields::contracts_completed, offsetof(Party, contracts_completed),
     &stored_type(Of<decltype(Party::contracts_completed)>{})},
};
constinit const StoredType PartyFields::record = describe_record<Party>(party_fields);

constexpr StoredField given_order_fields[] = {
    {GivenOrderFields::fingerprint, offsetof(GivenOrder, fingerprint),
     &stored_type(Of<decltype(GivenOrder::fingerprint)>{})},
    {GivenOrderFields::until, offsetof(GivenOrder, until), &stored_type(Of<decltype(GivenOrder::until)>{})},
};
constinit const StoredType GivenOrderFields::record = describe_record<GivenOrder>(given_order_fields);

constexpr StoredField map_change_fields[] = {
    {MapChangeFields::day, offsetof(war::MapChange, day), &stored_type(Of<decltype(war::MapChange::day)>{})},
    {MapChangeFields::edits, offsetof(war::MapChange, edits), &stored_type(Of<decltype(war::MapChange::edits)>{})},
    {MapChangeFields::settlements, offsetof(war::MapChange, settlements),
     &stored_type(Of<decltype(war::MapChange::settlements)>{})},
    {MapChangeFields::rows, offsetof(war::MapChange, rows), &stored_type(Of<decltype(war::MapChange::rows)>{})},
    {MapChangeFields::places, offsetof(war::MapChange, places), &stored_type(Of<decltype(war::MapChange::places)>{})},
    {MapChangeFields::runs, offsetof(war::MapChange, runs), &stored_type(Of<decltype(war::MapChange::runs)>{})},
};
constinit const StoredType MapChangeFields::record = describe_record<war::MapChange>(map_change_fields);

constexpr StoredField past_maps_fields[] = {
    {PastMapsFields::changes, offsetof(war::PastMaps, changes), &stored_type(Of<decltype(war::PastMaps::changes)>{})},
};
constinit const StoredType PastMapsFields::record = describe_record<war::PastMaps>(past_maps_fields);

}  // namespace realmgen
