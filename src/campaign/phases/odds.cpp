// Who takes part in a battle, how strong they are there, and how it falls out.
#include <algorithm>

#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"

namespace realmgen::war {
namespace {

constexpr std::size_t most_armies_a_side = 12;
constexpr int garrison_quality = 100;

void join(BattleSide& side, const Army& army) {
    side.armies.push_back(army.id);
    side.troops = side.troops + army.troops;
}

/// The leading army, and its friends near `field` for which takes_part(army) holds.
template <class TakesPart>
BattleSide field_side(const Sim& sim, const ArmyState& leader, Point field, TakesPart takes_part) {
    BattleSide side{leader.nation, {}, false, {}};
    join(side, leader);
    for (const ArmyState* near : armies_near(sim, field, support_range)) {
        const ArmyState& army = *near;
        if (army.id == leader.id || sim.is_routed(army)) continue;
        const bool comrade = sim.friends(army.nation, leader.nation) ||
                             (army.mission == Mission::escort && army.target_army == leader.id);
        if (comrade && takes_part(army) && side.armies.size() < most_armies_a_side) join(side, army);
    }
    return side;
}

BattleSide garrison_side(const Sim& sim, SettlementId seat, const BattleSide& besiegers) {
    BattleSide side{sim.holder(seat), {}, true, sim.holding(seat).garrison};
    for (const ArmyState* near : armies_near(sim, sim.place(seat).at, 0)) {
        const ArmyState& army = *near;
        if (sim.shelter_of(army) != seat) continue;
        const bool outside =
            std::find(besiegers.armies.begin(), besiegers.armies.end(), army.id) != besiegers.armies.end();
        if (!outside && side.armies.size() < most_armies_a_side) join(side, army);
    }
    return side;
}

Battle battle_at_walls(const Sim& sim, BattleKind kind, const ArmyState& besieger, SettlementId seat) {
    const Point walls = sim.place(seat).at;
    const BattleSide outside =
        field_side(sim, besieger, walls, [&](const ArmyState& army) { return sim.hostile(army, sim.holder(seat)); });
    const BattleSide inside = garrison_side(sim, seat, outside);
    if (kind == BattleKind::assault) return {kind, walls, besieger.at, seat, outside, inside};
    return {kind, besieger.at, walls, seat, inside, outside};
}

std::optional<Battle> draw_up_siege(const Sim& sim, const Clash& clash) {
    const ArmyId besieger = sim.holding(clash.settlement).besieger;
    if (besieger != std::max(clash.attacker, clash.defender) || besieger == no_id) return std::nullopt;
    return battle_at_walls(sim, clash.kind, *sim.army(besieger), clash.settlement);
}

/// What one man of each kind is worth here, where a foot soldier is 100.
Troops worth_of(const Sim& sim, const Battle& battle, bool attacking) {
    if (battle.kind == BattleKind::assault) return attacking ? Troops{110, 80, 55} : Troops{100, 150, 70};
    const Troops foe = (attacking ? battle.defenders : battle.attackers).troops;
    const Troops share = part_of(foe, 100, std::max(foe.total(), 1));
    const int cover = cover_of(sim.world.terrain[battle.at]);
    // Horse needs room. Spears blunt it, and it rides down archers, who do best when they can stand and shoot.
    return {100, attacking ? 105 : 130, 175 - cover - share.foot * 2 / 5 + share.archers / 2};
}

int ground_bonus(const Sim& sim, const Battle& battle, bool attacking) {
    const Rules& rules = sim.rules;
    if (battle.kind == BattleKind::assault)
        return attacking ? 0 : rules.wall_bonus * (4000 - 3 * sim.holding(battle.settlement).breach) / 4000;
    const int slope =
        attacking ? high_ground(sim.world, battle.from, battle.at) : high_ground(sim.world, battle.at, battle.from);
    const int height = rules.high_ground_bonus * std::max(slope, 0) / 100;
    if (battle.kind == BattleKind::field)
        return height + (attacking ? 0 : rules.cover_bonus * cover_of(sim.world.terrain[battle.at]) / 100);
    return height + (attacking ? rules.surprise / (battle.kind == BattleKind::sally ? 2 : 1) : 0);
}

std::int64_t strength_of(const Sim& sim, const Battle& battle, bool attacking) {
    const BattleSide& side = attacking ? battle.attackers : battle.defenders;
    const Troops worth = worth_of(sim, battle, attacking);
    const auto weigh = [&](const auto& body, int quality) {
        return might_of(sim.rules, counts_of(sim.rules, body), worth) * quality / 100;
    };
    std::int64_t strength = side.garrison ? weigh(sim.holding(battle.settlement), garrison_quality) : 0;
    for (const ArmyId id : side.armies) {
        const ArmyState& army = *sim.army(id);
        strength +=
            weigh(army, (40 + army.morale * 2 / 3) * (100 + sim.rules.skill_bonus * sim.leader(army).skill) / 100);
    }
    return strength * (100 + ground_bonus(sim, battle, attacking)) / 100 + 1;
}

}  // namespace

std::optional<Battle> draw_up(const Sim& sim, const Clash& clash) {
    if (clash.kind == BattleKind::assault || clash.kind == BattleKind::sally) return draw_up_siege(sim, clash);
    const ArmyState* attacker = sim.army(clash.attacker);
    const ArmyState* defender = sim.army(clash.defender);
    if (attacker == nullptr || defender == nullptr || !sim.hostile(*attacker, *defender)) return std::nullopt;
    if (sim.is_routed(*attacker) || sim.is_routed(*defender) || attacker->hidden != (clash.kind == BattleKind::ambush))
        return std::nullopt;
    const auto side_of = [&](const ArmyState& leader, const ArmyState& foe) {
        return field_side(sim, leader, defender->at, [&](const ArmyState& army) {
            // Those who lie in wait spring together, and nobody else comes in time.
            const bool in_time = clash.kind != BattleKind::ambush || (leader.id == attacker->id && army.hidden);
            return in_time && army.id != foe.id && sim.hostile(army, foe) && !sim.hostile(army, leader);
        });
    };
    return Battle{
        clash.kind, defender->at, attacker->at, no_id, side_of(*attacker, *defender), side_of(*defender, *attacker)};
}

int odds_of(const Sim& sim, const Battle& battle) {
    constexpr std::int64_t overwhelming = 100'000;
    return static_cast<int>(
        std::min(strength_of(sim, battle, true) * 100 / strength_of(sim, battle, false), overwhelming));
}

Battle appraised(const Sim& sim, Battle battle) {
    const int luck = sim.rules.luck;
    const std::int64_t attack = strength_of(sim, battle, true);
    const std::int64_t defence = strength_of(sim, battle, false);
    int wins = 0;
    for (int own = 100 - luck; own <= 100 + luck; ++own) {
        for (int other = 100 - luck; other <= 100 + luck; ++other) wins += attack * own > defence * other ? 1 : 0;
    }
    const int rolls = (2 * luck + 1) * (2 * luck + 1);
    // Only what is certain is 0 or 100.
    battle.chance = std::max(100 * wins / rolls, std::min(wins, 1));
    battle.odds = odds_of(sim, battle);
    for (BattleSide* side : {&battle.attackers, &battle.defenders})
        side->roster = roster_of(sim.rules, counts_of(sim, battle, *side));
    return battle;
}

Battle imagine_attack(const Sim& sim, const ArmyState& attacker, const ArmyState& defender) {
    const auto side_of = [&](const ArmyState& leader, const ArmyState& foe) {
        return field_side(sim, leader, defender.at, [&](const ArmyState& army) {
            // The first blow makes an enemy of the defender's whole nation.
            return army.id != foe.id && army.nation != foe.nation &&
                   (sim.hostile(army, foe) || army.nation == leader.nation);
        });
    };
    const Point from =
        defender.at == attacker.at ? attacker.at : defender.at + side_steps[side_toward(defender.at, attacker.at)];
    return {BattleKind::field, defender.at, from, no_id, side_of(attacker, defender), side_of(defender, attacker)};
}

Battle imagine_assault(const Sim& sim, const ArmyState& attacker, SettlementId seat) {
    return battle_at_walls(sim, BattleKind::assault, attacker, seat);
}

Counts counts_of(const Sim& sim, const Battle& battle, const BattleSide& side) {
    Counts counts = side.garrison ? counts_of(sim.rules, sim.holding(battle.settlement)) : plain_counts(sim.rules, {});
    for (const ArmyId id : side.armies) counts = counts + counts_of(sim.rules, *sim.army(id));
    return counts;
}

Verdict roll_battle(Sim& sim, const Battle& battle) {
    constexpr int hopeless = 12;
    const Rules& rules = sim.rules;
    Random random = sim.random();
    const std::int64_t attack = strength_of(sim, battle, true) * (100 + random.between(-rules.luck, rules.luck));
    const std::int64_t defence = strength_of(sim, battle, false) * (100 + random.between(-rules.luck, rules.luck));
    const bool attackers_won = attack > defence;
    const Troops winners = (attackers_won ? battle.attackers : battle.defenders).troops;
    const Troops losers = (attackers_won ? battle.defenders : battle.attackers).troops;
    const int closeness = scale(std::min(attack, defence), 100, std::max(attack, defence));
    const int pursuit = battle.settlement == no_id ? scale(winners.horse, 15, std::max(winners.total(), 1)) : 0;
    int lost = closeness < hopeless ? 100 : std::min(rules.loser_losses + (100 - closeness) / 4 + pursuit, 100);
    // Those who fail at the walls, from either side, have somewhere to fall back to.
    if (battle.settlement != no_id && !attackers_won) lost = lost * 3 / 5;
    Troops winner_losses = part_of(winners, rules.winner_losses * closeness, 100 * 100);
    const Troops loser_losses = percent_of(losers, lost);
    // Rounding down for each kind would spare a party all losses.
    if (first_party(sim, attackers_won ? battle.attackers : battle.defenders) != nullptr) {
        const std::int64_t share =
            std::int64_t{winners.total()} * rules.winner_losses * closeness + random.below(100 * 100);
        winner_losses = some_of(winners, std::min(scale(share, 1, 100 * 100), winners.total() - 1));
    }
    Verdict verdict{
        {attackers_won, attackers_won ? winner_losses : loser_losses, attackers_won ? loser_losses : winner_losses}};
    verdict.attackers_lost = share_of(rules, counts_of(sim, battle, battle.attackers), verdict.attacker_losses);
    verdict.defenders_lost = share_of(rules, counts_of(sim, battle, battle.defenders), verdict.defender_losses);
    return verdict;
}

}  // namespace realmgen::war
