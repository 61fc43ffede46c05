// What follows from a battle's result, whoever decided it.
#include <algorithm>

#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int victory_morale = 10;
constexpr int defeat_morale = -25;

/// Shares the losses out by strength, to the man.
void take_losses(Sim& sim, const Battle& battle, const BattleSide& side, Troops losses) {
    Troops left = side.troops;
    const auto take_from = [&](Troops& troops) {
        Troops lost;
        for (const auto kind : troop_kinds)
            lost.*kind = left.*kind == 0 ? 0 : scale(losses.*kind, troops.*kind, left.*kind);
        left = left - troops;
        losses = losses - lost;
        sim.lose_troops(troops, lost);
    };
    if (side.garrison) take_from(sim.holding(battle.settlement).garrison);
    for (const ArmyId id : side.armies) take_from(sim.army(id)->troops);
}

std::string name_side(const Sim& sim, const Battle& battle, const BattleSide& side) {
    if (side.garrison) return concat("the garrison of ", sim.place(battle.settlement).name);
    return sim.title_of(*sim.army(side.armies.front()));
}

/// How the winner of a battle in the field won it.
std::string_view verdict_on(const Battle& battle, const BattleResult& result) {
    const auto percent_lost = [](Troops losses, const BattleSide& side) {
        return scale(losses.total(), 100, std::max(side.troops.total(), 1));
    };
    const int attackers = percent_lost(result.attacker_losses, battle.attackers);
    const int defenders = percent_lost(result.defender_losses, battle.defenders);
    const int margin = result.attackers_won ? defenders - attackers : attackers - defenders;
    if (result.attackers_won) return margin > 40 ? " routs " : margin > 20 ? " defeats " : " narrowly defeats ";
    return margin > 40 ? " is cut to pieces by " : margin > 20 ? " is beaten back by " : " is held off by ";
}

std::string describe(const Sim& sim, const Battle& battle, const BattleResult& result) {
    const bool won = result.attackers_won;
    const std::string attackers = name_side(sim, battle, battle.attackers);
    const std::string defenders = name_side(sim, battle, battle.defenders);
    const std::string where = sim.whereabouts(battle.at);
    switch (battle.kind) {
        case BattleKind::field: break;
        case BattleKind::ambush:
            return concat(attackers, " ambushes ", defenders, " ", where, won ? "" : ", but is beaten off");
        case BattleKind::assault:
            return concat(attackers, won ? " storms " : " is thrown back from the walls of ",
                          sim.place(battle.settlement).name);
        case BattleKind::sally:
            return concat("A sally from ", sim.place(battle.settlement).name, won ? " routs " : " is driven back by ",
                          defenders);
    }
    return concat(attackers, verdict_on(battle, result), defenders, " ", where);
}

void tell_of_battle(Sim& sim, const Battle& battle, const BattleResult& result) {
    Telling telling = sim.tell(
        battle.kind == BattleKind::ambush ? "ambush" : "battle", describe(sim, battle, result), ", losing ",
        roughly(result.attacker_losses.total()), " of ", men(battle.attackers.troops.total()), " to the enemy's ",
        roughly(result.defender_losses.total()), " of ", roughly(battle.defenders.troops.total()));
    telling.about(battle.settlement, battle.at);
    if (!battle.attackers.garrison) telling.by(*sim.army(battle.attackers.armies.front()));
    // A chronicle passes over the running down of small bands, unless a player is in the fight.
    const auto weighs = [&](const BattleSide& side) {
        const bool besieging = !side.armies.empty() && sim.army(side.armies.front())->mission == Mission::besiege;
        return besieging || side.nation == no_id || side.troops.total() >= sim.realm(side.nation).army_size * 2 / 3;
    };
    const auto has_player = [&](const BattleSide& side) {
        return !side.armies.empty() && sim.is_controlled(*sim.army(side.armies.front()));
    };
    const bool great = battle.kind != BattleKind::field || (weighs(battle.attackers) && weighs(battle.defenders));
    telling.by(battle.attackers.nation)
        .against(battle.defenders.nation)
        .notable(great || has_player(battle.attackers) || has_player(battle.defenders));
    telling->outcome = result.attackers_won ? "attackers_won" : "defenders_won";
    telling->reason = name_of(battle.kind);
}

void reward(Sim& sim, const BattleSide& winners, const BattleSide& losers) {
    for (const ArmyId id : winners.armies) {
        ArmyState& army = *sim.army(id);
        change_morale(sim, army, victory_morale);
        gain_experience(sim, army, 3);
        const bool caught_prey =
            army.mission == Mission::attack &&
            std::find(losers.armies.begin(), losers.armies.end(), army.target_army) != losers.armies.end();
        if (caught_prey || army.hidden) complete_mission(sim, army);
        if (army.troops.total() == 0) remove_army(sim, army);
    }
}

void punish(Sim& sim, const BattleSide& losers, NationId victor, bool routed) {
    for (const ArmyId id : losers.armies) {
        ArmyState& army = *sim.army(id);
        change_morale(sim, army, defeat_morale);
        gain_experience(sim, army, 1);
        if (!routed && army.troops.total() > 0) continue;
        fail_mission(sim, army, "defeated", "the army is beaten");
        if (army.troops.total() == 0)
            sim.tell("army_destroyed", "The army of ", sim.title_of(army), " is wiped out ", sim.whereabouts(army.at))
                .by(army)
                .against(victor)
                .notable();
        risk_commander(sim, army, victor);
        army.troops.total() == 0 ? remove_army(sim, army) : retreat(sim, army);
    }
}

/// Losses tire a nation by how much of its strength they were.
int toll_of(const Sim& sim, NationId nation, Troops losses) {
    if (nation == no_id) return 0;
    return std::min(
        scale(losses.total(), 20, std::int64_t{sim.realm(nation).army_size} * wanted_armies(sim, nation) + 1), 30);
}

}  // namespace

void conclude_battle(Sim& sim, const Battle& battle, const BattleResult& result) {
    const bool won = result.attackers_won;
    const BattleSide& winners = won ? battle.attackers : battle.defenders;
    const BattleSide& losers = won ? battle.defenders : battle.attackers;
    tell_of_battle(sim, battle, result);
    take_losses(sim, battle, battle.attackers, result.attacker_losses);
    take_losses(sim, battle, battle.defenders, result.defender_losses);
    const int toll = toll_of(sim, losers.nation, won ? result.defender_losses : result.attacker_losses);
    score_blow(sim, winners.nation, losers.nation, 2 + toll / 2, 1 + toll);
    score_blow(sim, losers.nation, winners.nation, 0,
               toll_of(sim, winners.nation, won ? result.attacker_losses : result.defender_losses));

    reward(sim, winners, losers);
    const bool stormed = battle.kind == BattleKind::assault && won;
    // The seat changes hands first, so that those who flee from it look for another.
    if (ArmyState* conqueror = stormed ? sim.army(winners.armies.front()) : nullptr) {
        if (sim.holding(battle.settlement).besieger == conqueror->id)
            take_seat(sim, *conqueror, battle.settlement, true);
    }
    BattleSide survivors = losers;
    std::erase_if(survivors.armies, [&](ArmyId id) { return sim.army(id) == nullptr; });
    punish(sim, survivors, winners.nation, battle.settlement == no_id || won);
}

}  // namespace realmgen::war
