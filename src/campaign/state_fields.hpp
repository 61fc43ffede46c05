// The one list of a campaign's fields. Saving, loading and hashing all walk it, so none can forget a field.
#pragma once

#include "campaign/words.hpp"

namespace realmgen {

void for_each_field(MaybeConst<Troops> auto& troops, auto&& visit) {
    visit("foot", troops.foot);
    visit("archers", troops.archers);
    visit("horse", troops.horse);
}

void for_each_field(MaybeConst<Sighting> auto& sighting, auto&& visit) {
    visit("army", sighting.army);
    visit("at", sighting.at);
    visit("troops", sighting.troops);
    visit("last_seen", sighting.last_seen);
}

void for_each_field(MaybeConst<BattleSide> auto& side, auto&& visit) {
    visit("nation", side.nation);
    visit("armies", side.armies);
    visit("garrison", side.garrison);
    visit("troops", side.troops);
}

void for_each_field(MaybeConst<Battle> auto& battle, auto&& visit) {
    visit("kind", battle.kind);
    visit("at", battle.at);
    visit("from", battle.from);
    visit("settlement", battle.settlement);
    visit("attackers", battle.attackers);
    visit("defenders", battle.defenders);
}

void for_each_field(MaybeConst<Feud> auto& feud, auto&& visit) {
    visit("nation", feud.nation);
    visit("until", feud.until);
}

namespace war {

void for_each_field(MaybeConst<ArmyState> auto& army, auto&& visit) {
    visit("id", army.id);
    visit("commander", army.commander);
    visit("nation", army.nation);
    visit("bandits", army.bandits);
    visit("controlled", army.controlled);
    visit("troops", army.troops);
    visit("morale", army.morale);
    visit("supplies", army.supplies);
    visit("purse", army.purse);
    visit("at", army.at);
    visit("mission", army.mission);
    visit("target_settlement", army.target_settlement);
    visit("target_army", army.target_army);
    visit("hidden", army.hidden);
    visit("claimed", army.claimed);
    visit("path", army.path);
    visit("effort", army.effort);
    visit("routed_until", army.routed_until);
    visit("mission_began", army.mission_began);
    visit("arrived", army.arrived);
    visit("rounds", army.rounds);
    visit("rest_days", army.rest_days);
    visit("passed", army.passed);
    visit("feuds", army.feuds);
}

void for_each_field(MaybeConst<CommanderState> auto& commander, auto&& visit) {
    visit("name", commander.name);
    visit("nation", commander.nation);
    visit("status", commander.status);
    visit("captor", commander.captor);
    visit("traits", commander.traits);
    visit("skill", commander.skill);
    visit("experience", commander.experience);
    visit("dies", commander.dies);
    visit("since", commander.since);
}

void for_each_field(MaybeConst<WarPlan> auto& plan, auto&& visit) {
    visit("target", plan.target);
    visit("day", plan.day);
    visit("scores", plan.scores);
}

void for_each_field(MaybeConst<RealmState> auto& realm, auto&& visit) {
    visit("name", realm.name);
    visit("color", realm.color);
    visit("nomadic", realm.nomadic);
    visit("alive", realm.alive);
    visit("controlled", realm.controlled);
    visit("capital", realm.capital);
    visit("treasury", realm.treasury);
    visit("settlements", realm.settlements);
    visit("seats", realm.seats);
    visit("culture", realm.culture);
    visit("claimed", realm.claimed);
    visit("levy", realm.levy);
    visit("income", realm.income);
    visit("army_size", realm.army_size);
    visit("exhaustion", realm.exhaustion);
    visit("unrest", realm.unrest);
    visit("last_war", realm.last_war);
    visit("plan", realm.plan);
    visit("overlord", realm.overlord);
    visit("tribute_until", realm.tribute_until);
    visit("sightings", realm.sightings);
}

void for_each_field(MaybeConst<HoldingState> auto& holding, auto&& visit) {
    visit("nation", holding.nation);
    visit("liege", holding.liege);
    visit("garrison", holding.garrison);
    visit("prosperity", holding.prosperity);
    visit("stores", holding.stores);
    visit("besieger", holding.besieger);
    visit("rightful", holding.rightful);
    visit("taken", holding.taken);
    visit("siege_began", holding.siege_began);
    visit("breach", holding.breach);
}

void for_each_field(MaybeConst<Party> auto& party, auto&& visit) {
    visit("weariness", party.weariness);
    visit("gains", party.gains);
    visit("grudge", party.grudge);
    visit("offered_peace_until", party.offered_peace_until);
}

void for_each_field(MaybeConst<RelationState> auto& relation, auto&& visit) {
    visit("stance", relation.stance);
    visit("since", relation.since);
    visit("truce_until", relation.truce_until);
    visit("reason", relation.reason);
    visit("lower", relation.lower);
    visit("higher", relation.higher);
}

void for_each_field(MaybeConst<Ledger> auto& ledger, auto&& visit) {
    visit("troops_raised", ledger.troops_raised);
    visit("troops_lost", ledger.troops_lost);
    visit("gold_earned", ledger.gold_earned);
    visit("gold_spent", ledger.gold_spent);
}

void for_each_field(MaybeConst<Clash> auto& clash, auto&& visit) {
    visit("kind", clash.kind);
    visit("attacker", clash.attacker);
    visit("defender", clash.defender);
    visit("settlement", clash.settlement);
}

/// All but the rules, which are stored by key. Snapshots work out an army's next tile and progress, a realm's
/// troops and a relation's offer of peace. Who attacked whom is in the history.
void for_each_field(MaybeConst<State> auto& state, auto&& visit) {
    visit("draws", state.draws);
    visit("hour", state.hour);
    visit("next_army", state.next_army);
    visit("all_claimed", state.all_claimed);
    visit("ledger", state.ledger);
    visit("realms", state.realms);
    visit("relations", state.relations);
    visit("holdings", state.holdings);
    visit("commanders", state.commanders);
    visit("armies", state.armies);
    visit("clashes", state.clashes);
    visit("pending", state.pending);
}

}  // namespace war
}  // namespace realmgen
