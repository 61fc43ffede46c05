// What follows from a battle's result, whoever decided it.
#include <algorithm>

#include "campaign/generated/fields.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int victory_morale = 10;
constexpr int defeat_morale = -25;
constexpr int withdrawal_morale = -5;

/// Shares the losses out by strength, to the man.
void take_losses(Sim& sim, const Battle& battle, const BattleSide& side, Counts losses) {
    Counts left = counts_of(sim, battle, side);
    const auto take_from = [&](Ranks ranks) {
        Counts change = counts_of(sim.rules, ranks);
        for (int type = 0; type < count_of(change); ++type) {
            const int lost = left[type] == 0 ? 0 : scale(losses[type], change[type], left[type]);
            left[type] -= change[type];
            losses[type] -= lost;
            change[type] = -lost;
        }
        sim.change_troops(ranks, change);
    };
    if (side.garrison) take_from(sim.holding(battle.settlement));
    for (const ArmyId id : side.armies) take_from(*sim.army(id));
}

std::string name_side(const Sim& sim, const Battle& battle, const BattleSide& side) {
    if (side.garrison) return concat("the garrison of ", sim.place(battle.settlement).name);
    return sim.title_of(*sim.army(side.armies.front()));
}

/// $1 is the attacker, $2 the defender and $3 the place.
std::string describe_field(const Sim& sim, const Battle& battle, const BattleResult& result,
                           std::initializer_list<std::string> parts) {
    const auto percent_lost = [](Troops losses, const BattleSide& side) {
        return scale(losses.total(), 100, std::max(side.troops.total(), 1));
    };
    const int attackers = percent_lost(result.attacker_losses, battle.attackers);
    const int defenders = percent_lost(result.defender_losses, battle.defenders);
    const bool won = result.attackers_won;
    const int margin = won ? defenders - attackers : attackers - defenders;
    if (won && margin > 40)
        return sim.one_of({"$1 routs $2 $3", "$1 sweeps $2 from the field $3", "$1 rides down $2 $3"}, parts);
    if (won && margin > 20)
        return sim.one_of({"$1 defeats $2 $3", "$1 catches $2 $3 and wins the day", "$1 breaks the line of $2 $3"},
                          parts);
    if (won) return sim.one_of({"$1 narrowly defeats $2 $3", "After a day's fighting $3, $1 drives off $2"}, parts);
    if (margin > 40)
        return sim.one_of({"$1 is cut to pieces by $2 $3", "$1 blunders into $2 $3 and is crushed"}, parts);
    if (margin > 20)
        return sim.one_of({"$1 is beaten back by $2 $3", "$1 attacks $3, and $2 has the better of it"}, parts);
    return sim.one_of({"$1 is held off by $2 $3", "$1 cannot dislodge $2 $3"}, parts);
}

std::string describe(const Sim& sim, const Battle& battle, const BattleResult& result) {
    const bool won = result.attackers_won;
    const std::initializer_list<std::string> parts{
        name_side(sim, battle, battle.attackers), name_side(sim, battle, battle.defenders),
        battle.settlement == no_id ? sim.whereabouts(battle.at) : sim.place(battle.settlement).name};
    if (result.withdrawal) return sim.one_of({won ? "$2 gives way to $1" : "$1 breaks off the fight with $2"}, parts);
    switch (battle.kind) {
        case BattleKind::field: break;
        case BattleKind::ambush:
            return sim.one_of({"$1 ambushes $2 $3", "$1 falls on $2 from cover $3"}, parts) +
                   (won ? "" : ", but is beaten off");
        case BattleKind::assault:
            return won ? sim.one_of(
                             {"$1 storms $3", "$1 carries the breach at $3", "$1 scales the walls of $3 by night"},
                             parts)
                       : sim.one_of({"$1 is thrown back from the walls of $3", "$3 beats off the assault of $1"},
                                    parts);
        case BattleKind::sally:
            return sim.one_of({won ? "A sally from $3 routs $2" : "A sally from $3 is driven back by $2"}, parts);
    }
    return describe_field(sim, battle, result, parts);
}

/// Counts the dead for the war's summary. Gives the end of the sentence if no battle has had as many.
std::string_view count_the_dead(Sim& sim, const Battle& battle, int dead) {
    constexpr int most_dead = 1'000'000'000;
    constexpr int years_to_compare = 10;
    if (sim.at_war(battle.attackers.nation, battle.defenders.nation)) {
        RelationState& war = sim.relation(battle.attackers.nation, battle.defenders.nation);
        war.battles = std::min(war.battles + 1, most_dead);
        war.dead = std::min(war.dead + dead, most_dead);
    }
    int& record = sim.state.records.bloodiest_battle;
    const bool is_record = dead > record && sim.day() > years_to_compare * days_per_year;
    record = std::max(record, dead);
    return is_record ? ". No battle in memory has been bloodier" : "";
}

EventId tell_of_battle(Sim& sim, const Battle& battle, const BattleResult& result) {
    const Troops attackers_lost = result.attacker_losses;
    const Troops defenders_lost = result.defender_losses;
    const std::string_view record = count_the_dead(sim, battle, attackers_lost.total() + defenders_lost.total());
    const std::string toll =
        concat(". The attackers lose ", roughly(attackers_lost.total()), " of ", men(battle.attackers.troops.total()),
               ", the defenders ", roughly(defenders_lost.total()), " of ", roughly(battle.defenders.troops.total()));
    Telling telling =
        sim.tell(battle.kind == BattleKind::ambush ? "ambush" : "battle", describe(sim, battle, result), toll, record);
    if (!battle.defenders.armies.empty())
        telling->other_commander = sim.army(battle.defenders.armies.front())->commander;
    if (battle.settlement != no_id) telling.because(sim.holding(battle.settlement).siege);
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
    return telling.as_cause();
}

/// The host may have the leader of a party come through alone.
void spare_the_leader(Sim& sim, ArmyState& army, const BattleResult& result) {
    if (army.party && army.troops.total() == 0 && fate_in(result, army.id) == Fate::escaped) sim.add_troops(army, {1});
}

void reward(Sim& sim, const BattleSide& winners, const BattleSide& losers, const BattleResult& result) {
    for (const ArmyId id : winners.armies) {
        ArmyState& army = *sim.army(id);
        change_morale(sim, army, victory_morale);
        gain_experience(sim, army, 3);
        const bool caught_prey =
            army.mission == Mission::attack &&
            std::find(losers.armies.begin(), losers.armies.end(), army.target_army) != losers.armies.end();
        if (caught_prey || army.hidden) complete_mission(sim, army);
        spare_the_leader(sim, army, result);
        if (const std::optional<Fate> fate = fate_in(result, id)) risk_commander(sim, army, losers, fate);
        if (army.troops.total() == 0) remove_army(sim, army);
    }
}

void punish(Sim& sim, const BattleSide& losers, const BattleSide& winners, bool routed, const BattleResult& result) {
    for (const ArmyId id : losers.armies) {
        ArmyState& army = *sim.army(id);
        change_morale(sim, army, result.withdrawal ? withdrawal_morale : defeat_morale);
        gain_experience(sim, army, 1);
        spare_the_leader(sim, army, result);
        std::optional<Fate> fate = fate_in(result, id);
        if (!routed && army.troops.total() > 0) {
            if (fate) risk_commander(sim, army, winners, fate);
            continue;
        }
        if (result.withdrawal && !fate) fate = Fate::escaped;
        fail_mission(sim, army, "defeated", "the army is beaten");
        if (army.bandits && !fate && break_up_band(sim, army, winners)) continue;
        if (army.troops.total() == 0)
            sim.tell("army_destroyed", "The army of ", sim.title_of(army), " is wiped out ", sim.whereabouts(army.at))
                .by(army)
                .against(winners.nation)
                .notable(army.role != Role::patrol);
        risk_commander(sim, army, winners, fate);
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

void conclude_battle(Sim& sim, const Battle& battle, const Verdict& result) {
    const bool won = result.attackers_won;
    const BattleSide& winners = won ? battle.attackers : battle.defenders;
    const BattleSide& losers = won ? battle.defenders : battle.attackers;
    const Aftermath aftermath(sim, tell_of_battle(sim, battle, result));
    const std::vector<Stake> stakes = stakes_in(sim, battle);
    take_losses(sim, battle, battle.attackers, result.attackers_lost);
    take_losses(sim, battle, battle.defenders, result.defenders_lost);
    share_spoils(sim, battle, result);
    const int toll = toll_of(sim, losers.nation, won ? result.defender_losses : result.attacker_losses);
    score_blow(sim, winners.nation, losers.nation, 2 + toll / 2, 1 + toll);
    score_blow(sim, losers.nation, winners.nation, 0,
               toll_of(sim, winners.nation, won ? result.attacker_losses : result.defender_losses));

    reward(sim, winners, losers, result);
    const bool stormed = battle.kind == BattleKind::assault && won;
    // The seat changes hands first, so that those who flee from it look for another.
    if (ArmyState* conqueror = stormed ? sim.army(winners.armies.front()) : nullptr) {
        if (sim.holding(battle.settlement).besieger == conqueror->id)
            take_seat(sim, *conqueror, battle.settlement, true);
    }
    BattleSide survivors = losers;
    std::erase_if(survivors.armies, [&](ArmyId id) { return sim.army(id) == nullptr; });
    // One in so many of a beaten army's missing has only run away.
    constexpr int runaways = 20;
    if (losers.nation != no_id)
        turn_outlaw(sim, sim.owner(battle.at),
                    (won ? result.defender_losses : result.attacker_losses).total() / runaways);
    punish(sim, survivors, winners, battle.settlement == no_id || won, result);
    for (const Stake& stake : stakes) reckon_up(sim, battle, result, stake);
}

}  // namespace realmgen::war
