// What a party can do about an army that it meets.
#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

bool is_in(const BattleSide& side, ArmyId army) {
    return std::find(side.armies.begin(), side.armies.end(), army) != side.armies.end();
}

}  // namespace

BattleSide* side_in_battle(const Sim& sim, ArmyId army) {
    std::optional<Battle>& battle = sim.state.pending;
    if (!battle) return nullptr;
    return is_in(battle->attackers, army)   ? &battle->attackers
           : is_in(battle->defenders, army) ? &battle->defenders
                                            : nullptr;
}

BattleSide& foes_in_battle(const Sim& sim, const BattleSide& own) {
    Battle& battle = *sim.state.pending;
    return &own == &battle.attackers ? battle.defenders : battle.attackers;
}

Result<int> price_of_peace(const Sim& sim, ArmyState& army, const ArmyState& other) {
    const std::string name = sim.title_of(other);
    const BattleSide* own = side_in_battle(sim, army.id);
    if (own != nullptr ? !is_in(foes_in_battle(sim, *own), other.id) : side_in_battle(sim, other.id) != nullptr)
        return impossible("a battle is pending; settle that first");
    if (own != nullptr && (sim.state.pending->settlement != no_id || own->armies.size() > 1))
        return impossible("this battle is not ", sim.leader(army).name, "'s alone to buy off");
    if (army.mission == Mission::attack && army.target_army == other.id)
        return impossible(name, " takes no gold from one who has sought the fight");
    if (own == nullptr && !sim.hostile(army, other)) return impossible(name, " is no enemy, and asks for nothing");
    if (sim.is_controlled(other)) return impossible(name, " is the game's to command, and cannot be bought");
    // They ask for what the party seems to be worth, so an empty purse is no way out.
    const std::int64_t least = strength_of(sim, army) / (other.bandits ? 3 : 1) + (other.bandits ? 3 : 15);
    return static_cast<int>(
        std::min<std::int64_t>(std::max(least, sim.funds_of(army) / (other.bandits ? 3 : 2)), INT32_MAX));
}

Result<int> rearguard_of(const Sim& sim, const ArmyState& army) {
    const BattleSide* own = side_in_battle(sim, army.id);
    if (own == nullptr) return impossible(sim.title_of(army), " is in no pending battle; march away instead");
    if (sim.state.pending->settlement != no_id) return impossible("there is no running from a fight at the walls");
    const BattleSide& foes = foes_in_battle(sim, *own);
    const bool is_ambushed = sim.state.pending->kind == BattleKind::ambush && own == &sim.state.pending->defenders;
    const bool is_faster =
        all_of(foes.armies, [&](ArmyId id) { return pace_of(sim, *sim.army(id)) < pace_of(sim, army); });
    const int percent = is_ambushed ? 30 : is_faster || own->armies.size() > 1 ? 0 : 15;
    return std::min(scale(std::int64_t{army.troops.total()} * percent + 99, 1, 100),
                    std::max(army.troops.total() - 1, 0));
}

void grant_respite(const Sim& sim, const Army& army, ArmyId from, int days) {
    std::vector<Respite>& respites = sim.party(army).respites;
    std::erase_if(respites, [from](Respite old) { return old.army == from; });
    respites.push_back({from, sim.day() + days});
}

Encounter describe_encounter(const Sim& sim, ArmyState& army, const ArmyState& other) {
    const BattleSide* own = side_in_battle(sim, army.id);
    const bool are_fighting = own != nullptr && is_in(foes_in_battle(sim, *own), other.id);
    const Battle battle = appraised(sim, are_fighting ? *sim.state.pending : imagine_attack(sim, army, other));
    const bool attacks = is_in(battle.attackers, army.id);
    Encounter encounter{are_fighting || sim.hostile(army, other),
                        are_fighting || (manhattan_distance(army.at, other.at) <= hailing_range && !other.hidden),
                        attacks ? battle.odds : 100 * 100 / std::max(battle.odds, 1),
                        attacks ? battle.chance : 100 - battle.chance};
    if (!army.party) return encounter;
    if (const Result<int> price = price_of_peace(sim, army, other)) encounter.pay_off_gold = *price;
    if (const Result<int> rearguard = rearguard_of(sim, army); rearguard && are_fighting)
        encounter.rearguard = *rearguard;
    return encounter;
}

}  // namespace realmgen::war
