// What a battle brings a party, and what it costs it.
#include <algorithm>
#include <utility>

#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int fallen_a_gold_piece = 3;
constexpr int fallen_a_prisoner = 4;

std::int64_t& funds_of_side(const Sim& sim, const Battle& battle, const BattleSide& side) {
    if (ArmyState* party = first_party(sim, side)) return sim.funds_of(*party);
    return side.garrison ? sim.realm(sim.holder(battle.settlement)).treasury
                         : sim.funds_of(*sim.army(side.armies.front()));
}

void take_prisoners(PartyState& party, int men) { party.prisoners = std::min(party.prisoners + men, max_troops); }

/// What the host has reported goes to the winners' first party, or with none, to their leader.
void take_reported_spoils(Sim& sim, const Battle& battle, const BattleResult& result, const BattleSide& winners,
                          const BattleSide& losers) {
    std::int64_t& funds = funds_of_side(sim, battle, winners);
    const int loot = result.loot.value_or(0);
    sim.earn(funds, loot - pay(funds_of_side(sim, battle, losers), funds, loot));
    const int prisoners = result.prisoners.value_or(0);
    if (const ArmyState* party = first_party(sim, winners)) return take_prisoners(sim.party(*party), prisoners);
    if (loot + std::int64_t{prisoners} == 0) return;
    sim.earn(funds, ransom_for_prisoners(prisoners));
    sim.tell("spoils_taken", "The victors take ", loot, " gold, and sell ", so_many(prisoners, "prisoner"), " for ",
             ransom_for_prisoners(prisoners))
        .at(battle.at)
        .by(winners.nation);
}

std::string describe_reckoning(const Sim& sim, ArmyState& army, const Stake& stake) {
    Counts lost = stake.men + negated(counts_of(sim.rules, army));
    for (int& men : lost) men = std::max(men, 0);
    const std::int64_t gold = sim.funds_of(army) - stake.gold;
    const int prisoners = sim.party(army).prisoners - stake.prisoners;
    std::vector<std::string> losses{describe_troops(sim.rules, lost)};
    std::vector<std::string> gains;
    if (gold != 0) (gold > 0 ? gains : losses).push_back(concat(std::abs(gold), " gold"));
    if (prisoners != 0) (prisoners > 0 ? gains : losses).push_back(so_many(std::abs(prisoners), "prisoner"));
    return concat(sim.title_of(army), " loses ", listed(losses), gains.empty() ? "" : ", and takes " + listed(gains));
}

void honour_victory(Sim& sim, ArmyState& army, const Battle& battle, const BattleSide& foes, const Stake& stake) {
    PartyState& party = sim.party(army);
    const BattleSide& own = stake.attacks ? battle.attackers : battle.defenders;
    const int glory = std::clamp(scale(foes.troops.total(), 4, std::max(own.troops.total(), 1)), 1, 8);
    add_renown(party, glory);
    if (stake.faces_bandits) change_standing(party, sim.owner(battle.at), 1);
    if (!stake.faces_bandits) change_standing(party, army.nation, glory);
}

void settle_contracts(Sim& sim, ArmyState& army, const BattleResult& result, const BattleSide& foes, bool has_won) {
    for (const Contract& contract : std::vector(sim.party(army).contracts)) {
        const bool is_carried = contract.kind == ContractKind::deliver || contract.kind == ContractKind::supply;
        if (!has_won && is_carried) fail_contract(sim, army, contract.id, "defeated", "the wagons are taken");
        const bool is_beaten =
            has_won && std::find(foes.armies.begin(), foes.armies.end(), contract.target_army) != foes.armies.end();
        const bool has_got_away =
            contract.kind == ContractKind::hunt && fate_in(result, contract.target_army) == Fate::escaped;
        if (is_beaten && !has_got_away) complete_contract(sim, army, contract.id);
    }
}

}  // namespace

std::vector<Stake> stakes_in(const Sim& sim, const Battle& battle) {
    std::vector<Stake> stakes;
    for (const bool attacks : {true, false}) {
        const BattleSide& foes = attacks ? battle.defenders : battle.attackers;
        for (const ArmyId id : (attacks ? battle.attackers : battle.defenders).armies) {
            ArmyState& army = *sim.army(id);
            if (!army.party) continue;
            const bool faces_bandits = !foes.armies.empty() && sim.army(foes.armies.front())->bandits;
            stakes.push_back({id, attacks, faces_bandits, counts_of(sim.rules, army), sim.funds_of(army),
                              sim.party(army).prisoners});
        }
    }
    return stakes;
}

void share_spoils(Sim& sim, const Battle& battle, const BattleResult& result) {
    const BattleSide& winners = result.attackers_won ? battle.attackers : battle.defenders;
    const BattleSide& losers = result.attackers_won ? battle.defenders : battle.attackers;
    take_reported_spoils(sim, battle, result, winners, losers);
    if (result.withdrawal) return;
    for (const ArmyId id : losers.armies) {
        ArmyState& army = *sim.army(id);
        if (!result.loot && (army.party || first_party(sim, winners) != nullptr))
            pay(army.purse, funds_of_side(sim, battle, winners), army.purse / 2);
        if (army.party) lose_baggage(sim, sim.party(army));
    }
    const int fallen = (result.attackers_won ? result.defender_losses : result.attacker_losses).total();
    for (const ArmyId id : winners.armies) {
        ArmyState& army = *sim.army(id);
        if (!army.party) continue;
        const int share = scale(fallen, army.troops.total(), std::max(winners.troops.total(), 1));
        PartyState& party = sim.party(army);
        if (!result.loot) sim.earn(sim.funds_of(army), divide_up(share, fallen_a_gold_piece));
        // Each man can guard one.
        if (!result.prisoners)
            take_prisoners(
                party,
                std::max(std::min(divide_up(share, fallen_a_prisoner), army.troops.total() - party.prisoners), 0));
    }
}

void reckon_up(Sim& sim, const Battle& battle, const BattleResult& result, const Stake& stake) {
    ArmyState* army = sim.army(stake.army);
    if (army == nullptr) return;
    const BattleSide& foes = stake.attacks ? battle.defenders : battle.attackers;
    const bool has_won = stake.attacks == result.attackers_won;
    sim.tell("party_fought", describe_reckoning(sim, *army, stake))
        .at(battle.at)
        .by(*army)
        .against(foes.nation)
        ->outcome = has_won ? "won" : "lost";
    if (foes.nation != no_id) judge_attack(sim, *army, foes.nation);
    if (has_won) honour_victory(sim, *army, battle, foes, stake);
    if (!result.withdrawal) settle_contracts(sim, *army, result, foes, has_won);
}

}  // namespace realmgen::war
