// What a party does in the field.
#include <algorithm>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

/// The order's, or without one, the leader of the party's foes in the pending battle.
Result<ArmyState*> army_met(const Sim& sim, ArmyState& army, ArmyId id) {
    const BattleSide* own = side_in_battle(sim, army.id);
    if (id == no_id && own != nullptr && !foes_in_battle(sim, *own).armies.empty())
        id = foes_in_battle(sim, *own).armies.front();
    if (id == no_id || id == army.id) return bad_input("the order needs another army as its target_army");
    Result<ArmyState*> other = ordered_army(sim, id, true);
    if (!other || describe_encounter(sim, army, **other).in_reach) return other;
    return impossible(sim.title_of(**other), " is out of hail; come within ", hailing_range, " tiles");
}

std::string describe_errand(const Sim& sim, const ArmyState& other) {
    if (other.loads > 0 && other.target_settlement != no_id)
        return concat("is taking ", so_many(other.loads, "load"), " of ", sim.rules.goods[other.good].name, " to ",
                      sim.place(other.target_settlement).name);
    if (const ArmyState* quarry = other.role == Role::patrol ? sim.army(other.quarry) : nullptr)
        return concat("is hunting ", sim.title_of(*quarry));
    return other.mission == Mission::none
               ? "awaits orders"
               : concat(other.path.empty() ? "is busy with " : "has set out on ", describe_mission(sim, other));
}

/// The battle goes on without it, if its side has others.
void leave_battle(Sim& sim, const ArmyState& army, int days_of_respite) {
    BattleSide& own = *side_in_battle(sim, army.id);
    for (const ArmyId foe : foes_in_battle(sim, own).armies) grant_respite(sim, army, foe, days_of_respite);
    std::erase(own.armies, army.id);
    own.troops = own.troops - army.troops;
    if (own.armies.empty()) return sim.state.pending.reset();
    own.nation = sim.army(own.armies.front())->nation;
}

}  // namespace

Status dismiss(Sim& sim, ArmyState& army, const Order& order) {
    const Result<Counts> wanted = ordered_troops(sim, order);
    if (!wanted) return wanted.error();
    const Counts have = counts_of(sim.rules, army);
    const std::optional<Counts> leaving = pick_from(sim.rules, have, *wanted);
    if (!leaving) return impossible(sim.title_of(army), " has only ", describe_troops(sim.rules, have));
    if (total_of(*leaving) == army.troops.total())
        return impossible("one of the party is ", sim.leader(army).name, ", who cannot be sent home");
    sim.change_troops(army, negated(*leaving));
    sim.tell("troops_dismissed", sim.title_of(army), " sends ", describe_troops(sim.rules, *leaving), " home").by(army);
    return {};
}

Status parley(Sim& sim, ArmyState& army, const Order& order) {
    const Result<ArmyState*> met = army_met(sim, army, order.target_army);
    if (!met) return met.error();
    const ArmyState& other = **met;
    const Encounter encounter = describe_encounter(sim, army, other);
    PartyState& party = sim.party(army);
    const bool confides = !encounter.hostile && other.nation != no_id && standing_with(party, other.nation) >= 0;
    if (confides) learn_sightings(party.sightings, sim.realm(other.nation).sightings);
    const std::string rest = encounter.pay_off_gold ? concat(", and would let ", sim.leader(army).name, " go for ",
                                                             *encounter.pay_off_gold, " gold")
                             : confides             ? ", and tells what the scouts have seen"
                                                    : "";
    Telling telling = sim.tell("parley", sim.title_of(other), ", with ", men(other.troops.total()), ", ",
                               describe_errand(sim, other), rest);
    telling.by(army).naming(army.commander, other.commander)->mission = other.mission;
    telling->target = other.nation;
    telling->settlement = other.target_settlement;
    return {};
}

Status pay_off(Sim& sim, ArmyState& army, const Order& order) {
    constexpr int days_bought = 10;
    const Result<ArmyState*> met = army_met(sim, army, order.target_army);
    const Result<int> price = met ? price_of_peace(sim, army, **met) : met.error();
    if (!price) return price.error();
    ArmyState& other = **met;
    if (*price > sim.funds_of(army))
        return impossible(sim.title_of(other), " wants ", *price, " gold, and ", sim.leader(army).name, " has ",
                          sim.funds_of(army));
    pay(sim.funds_of(army), sim.funds_of(other), *price);
    side_in_battle(sim, army.id) != nullptr ? leave_battle(sim, army, days_bought)
                                            : grant_respite(sim, army, other.id, days_bought);
    sim.tell("army_paid_off", sim.title_of(army), " pays ", sim.title_of(other), " ", *price,
             " gold to be left in peace")
        .by(army)
        .naming(army.commander, other.commander);
    return {};
}

Status flee(Sim& sim, ArmyState& army, const Order& /*order*/) {
    constexpr int days_gained = 4;
    constexpr int shame = -10;
    const Result<int> rearguard = rearguard_of(sim, army);
    if (!rearguard) return rearguard.error();
    if (const BattleSide& own = *side_in_battle(sim, army.id); own.armies.size() > 1)
        change_standing(sim.party(army), own.nation, shame / 2);
    leave_battle(sim, army, days_gained);
    sim.lose_troops(army, some_of(army.troops, *rearguard));
    change_morale(sim, army, shame);
    sim.tell("party_fled", sim.title_of(army), " gets away",
             *rearguard == 0 ? "" : concat(", at the cost of ", men(*rearguard)))
        .by(army);
    fail_mission(sim, army, "outnumbered", "the party flees");
    retreat(sim, army);
    return {};
}

Status declare_realm(Sim& sim, ArmyState& army, const Order& /*order*/) {
    PartyState& party = sim.party(army);
    const SettlementId castle = party.fief;
    const std::string leader = sim.leader(army).name;
    if (castle == no_id || !is_seat(sim.place(castle)))
        return impossible(leader, " holds no castle; earn one as a fief, or take one by siege");
    if (!is_at_hand(sim, army, castle))
        return impossible(leader, " is not at ", sim.place(castle).name, "; march there first");
    if (sim.state.pending) return impossible("a battle is pending; resolve it before founding a nation");
    const NationId former = army.nation;
    const NationId nation = secede(sim, {castle}, no_id);
    if (nation == no_id) return impossible("there are ", max_realms, " nations already, which is the limit");
    party.fief = party.liege = no_id;
    change_standing(party, former, -2 * most_standing);
    take_the_throne(sim, army, nation, castle, former);
    const Aftermath aftermath(sim, sim.events.back().id);
    open_civil_war(sim, former, nation, "rebellion", "Rising of " + leader);
    review_contracts(sim, army);
    return {};
}

}  // namespace realmgen::war
