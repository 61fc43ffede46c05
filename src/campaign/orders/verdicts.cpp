// The result of a battle that the host has fought.
#include <algorithm>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {
namespace {

Result<Counts> read_losses(const Sim& sim, std::string_view whose, const BattleSide& side, Troops plain,
                           const std::vector<TroopCount>& named) {
    const Counts have = counts_of(sim, *sim.state.pending, side);
    // A side can be larger than any one order's troops, so its plain losses are added apart.
    Result<Counts> by_type = read_counts(sim.rules, {}, named);
    if (!by_type) return by_type;
    const bool is_sound =
        is_between(plain, 0, 100 * max_troops) && *std::min_element(by_type->begin(), by_type->end()) >= 0;
    if (const auto lost =
            is_sound ? pick_from(sim.rules, have, *by_type + plain_counts(sim.rules, plain)) : std::nullopt)
        return *lost;
    const std::string troops = named.empty() ? concat(side.troops.foot, " foot, ", side.troops.archers, " archers and ",
                                                      side.troops.horse, " horse")
                                             : describe_troops(sim.rules, have);
    return bad_input("the ", whose, " have ", troops, "; their losses must be from 0 to that");
}

Status check_fates(const Sim& sim, const BattleResult& result) {
    const BattleSide& winners = result.attackers_won ? sim.state.pending->attackers : sim.state.pending->defenders;
    for (auto told = result.fates.begin(); told != result.fates.end(); ++told) {
        const BattleSide* side = side_in_battle(sim, told->army);
        if (side == nullptr)
            return bad_input("army ", told->army, " is not in the battle, so its commander has no fate there");
        if (told->fate > Fate::killed) return bad_input("a fate must be escaped, captured or killed");
        if (std::any_of(result.fates.begin(), told, [&](CommanderFate earlier) { return earlier.army == told->army; }))
            return bad_input("army ", told->army, " has two fates; give one");
        if (side == &winners && told->fate == Fate::captured)
            return bad_input("army ", told->army, " has won, so its commander cannot be a captive");
    }
    return {};
}

Result<Verdict> read_verdict(const Sim& sim, const BattleResult& result) {
    const Battle& battle = *sim.state.pending;
    const Result<Counts> attackers =
        read_losses(sim, "attackers", battle.attackers, result.attacker_losses, result.attacker_losses_by_type);
    if (!attackers) return attackers.error();
    const Result<Counts> defenders =
        read_losses(sim, "defenders", battle.defenders, result.defender_losses, result.defender_losses_by_type);
    if (!defenders) return defenders.error();
    const int fallen = total_of(result.attackers_won ? *defenders : *attackers);
    if (result.prisoners.value_or(0) < 0) return bad_input("prisoners cannot be negative");
    if (result.prisoners > fallen)
        return bad_input("the prisoners are among the losers' losses, so there can be at most ", fallen);
    if (result.loot.value_or(0) < 0) return bad_input("loot cannot be negative");
    if (const Status sound = check_fates(sim, result); !sound) return sound.error();
    Verdict verdict{result, *attackers, *defenders};
    verdict.attacker_losses = sum_by_kind(sim.rules, *attackers);
    verdict.defender_losses = sum_by_kind(sim.rules, *defenders);
    return verdict;
}

}  // namespace

Status resolve_battle(Sim& sim, const Order& order) {
    if (!sim.state.pending) return impossible("no battle is pending");
    const Battle battle = *sim.state.pending;
    const Result<Verdict> verdict = order.result ? read_verdict(sim, *order.result) : roll_battle(sim, battle);
    if (!verdict) return verdict.error();
    sim.state.pending.reset();
    conclude_battle(sim, battle, *verdict);
    return {};
}

}  // namespace realmgen::war
