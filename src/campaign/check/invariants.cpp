#include "campaign/check/invariants.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/runs.hpp"
#include "campaign/check/ranges.hpp"
#include "campaign/sim.hpp"
#include "names/culture.hpp"

namespace realmgen::war {
namespace {

constexpr std::int64_t most_funds = std::int64_t{1} << 50;

class Inspection {
public:
    Inspection(const Theatre& theatre, const State& state) : theatre_(theatre), world_(theatre.world), state_(state) {}

    /// Each part may rely on those before it.
    Status run() const {
        if (!has_right_sizes()) return bad_input("its tables or its clock do not fit its world");
        Status status = check_each(*this, "commander", state_.commanders, &Inspection::is_sound_commander);
        if (status) status = check_each(*this, "army", state_.armies, &Inspection::is_sound_army);
        if (status && has_shared_commander()) return bad_input("two of its armies have one commander");
        if (status) status = check_each(*this, "settlement", state_.holdings, &Inspection::is_sound_holding);
        if (status) status = check_each(*this, "nation", state_.realms, &Inspection::is_sound_realm);
        if (status) status = check_each(*this, "relation", state_.relations, &Inspection::is_sound_relation);
        if (status) status = check_each(*this, "clash", state_.clashes, &Inspection::is_sound_clash);
        if (status && state_.pending && !is_sound_battle(*state_.pending))
            return bad_input("its pending battle does not match its armies");
        return status ? check_ledger() : status;
    }

private:
    bool is_nation(int id) const { return within(id, 0, count_of(state_.realms) - 1); }
    bool is_nation_or_none(int id) const { return id == no_id || is_nation(id); }
    bool is_living(int id) const { return is_nation(id) && state_.realms[id].alive; }
    bool is_settlement(int id) const { return within(id, 0, count_of(state_.holdings) - 1); }
    bool is_lived_in(int id) const { return is_settlement(id) && !is_ruin(world_.settlements[id]); }
    bool is_a_seat(int id) const { return is_settlement(id) && is_seat(world_.settlements[id]); }
    bool is_walkable(Point at) const { return world_.extent.contains(at) && theatre_.nearest(at) != no_id; }

    bool has_right_sizes() const {
        const int realms = count_of(state_.realms);
        return within(realms, count_of(world_.nations), max_realms) &&
               count_of(state_.relations) == relation_index(0, realms) &&
               state_.holdings.size() == world_.settlements.size() && count_of(state_.armies) <= max_armies &&
               within(state_.hour, 0, last_day * hours_per_day) && within(state_.next_army, 0, INT32_MAX / 2);
    }

    bool is_sound_commander(const CommanderState& commander, int /*id*/) const {
        const bool held = commander.status != CommanderStatus::captive
                              ? commander.captor == no_id && commander.captor_army == no_id
                          : commander.captor_army == no_id ? is_nation(commander.captor)
                                                           : commander.captor == no_id;
        return held && is_utf8(commander.name) && is_nation_or_none(commander.nation) &&
               within(commander.skill, 1, 10) && within(commander.experience, 0, most_points) &&
               is_day(commander.dies) && is_day(commander.since);
    }

    bool has_sound_path(const ArmyState& army) const {
        Point at = army.at;
        for (auto next = army.path.rbegin(); next != army.path.rend(); at = *next++) {
            if (!is_walkable(*next) || theatre_.movement.cost(*next) == 0 || manhattan_distance(at, *next) != 1)
                return false;
        }
        return within(army.effort, 0,
                      army.path.empty() ? 0 : theatre_.movement.cost(army.path.back()) * hours_per_day - 1);
    }

    bool has_sound_mission(const ArmyState& army) const {
        const bool placeless = army.mission <= Mission::attack || army.mission == Mission::escort ||
                               army.mission == Mission::ambush || army.mission == Mission::camp;
        return (placeless ? army.target_settlement == no_id : is_lived_in(army.target_settlement)) &&
               (army.mission != Mission::besiege || is_a_seat(army.target_settlement)) &&
               (!army.hidden || army.mission == Mission::ambush) && is_day(army.mission_began) &&
               is_day(army.arrived) && is_day(army.rest_days) && within(army.rounds, -1, most_points);
    }

    bool is_sound_army(const ArmyState& army, int index) const {
        const bool led = within(army.commander, 0, count_of(state_.commanders) - 1) &&
                         state_.commanders[army.commander].status == CommanderStatus::leading &&
                         state_.commanders[army.commander].nation == army.nation;
        return led && within(army.id, index == 0 ? 0 : state_.armies[index - 1].id + 1, state_.next_army - 1) &&
               (army.nation == no_id || is_living(army.nation)) && is_between(army.troops, 0, 2 * max_troops) &&
               within(army.morale, 0, 100) && within(army.supplies, 0, most_points) &&
               within(army.purse, 0, most_funds) && army.routed_until >= 0 && is_walkable(army.at) &&
               has_sound_path(army) && has_sound_mission(army);
    }

    bool has_shared_commander() const {
        std::set<int> leaders;
        return !all(state_.armies, [&](const Army& army) { return leaders.insert(army.commander).second; });
    }

    bool is_sound_holding(const HoldingState& holding, int id) const {
        if (!is_living(holding.nation) || !is_nation(holding.rightful)) return false;
        const bool is_capital = state_.realms[holding.nation].capital == id;
        const bool sworn = is_capital || is_ruin(world_.settlements[id])
                               ? holding.liege == no_id
                               : is_a_seat(holding.liege) && state_.holdings[holding.liege].nation == holding.nation;
        const ArmyState* besieger = find_army(state_, holding.besieger);
        const bool besieged = besieger != nullptr && besieger->mission == Mission::besiege &&
                              besieger->target_settlement == id && is_day(holding.siege_began) &&
                              state_.hour / hours_per_day - holding.siege_began < days_per_year;
        return sworn && (holding.besieger == no_id || besieged) && is_between(holding.garrison, 0, 2 * max_troops) &&
               within(holding.prosperity, 0, 100) && within(holding.stores, 0, days_per_year) &&
               within(holding.breach, 0, most_points) && is_day(holding.taken) && is_day(holding.siege_began);
    }

    bool is_sound_realm(const RealmState& realm, int id) const {
        int settlements = 0;
        int seats = 0;
        for (SettlementId place = 0; place < count_of(state_.holdings); ++place) {
            settlements += state_.holdings[place].nation == id && is_lived_in(place) ? 1 : 0;
            seats += state_.holdings[place].nation == id && is_a_seat(place) ? 1 : 0;
        }
        const bool ruled = realm.alive ? is_a_seat(realm.capital) && state_.holdings[realm.capital].nation == id
                                       : realm.capital == no_id;
        const auto is_score = [](int score) { return within(score, -10 * most_points, 10 * most_points); };
        const bool planned =
            !realm.plan || (is_nation(realm.plan->target) && realm.plan->target != id &&
                            within(count_of(realm.plan->scores), 1, motive_count) && all(realm.plan->scores, is_score));
        const auto is_sighting = [&](const Sighting& seen) {
            return is_walkable(seen.at) && within(seen.last_seen, 0, state_.hour) &&
                   within(seen.troops, 0, 6 * max_troops);
        };
        return ruled && planned && realm.settlements == settlements && realm.seats == seats && is_utf8(realm.name) &&
               within(realm.culture, 0, culture_count() - 1) && within(realm.treasury, 0, most_funds) &&
               within(realm.levy, 0, max_troops) && within(realm.income, 0, 100 * max_troops) &&
               within(realm.army_size, 0, max_troops) && within(realm.exhaustion, 0, most_points) &&
               within(realm.unrest, 0, 100) && is_day(realm.last_war) && is_nation_or_none(realm.overlord) &&
               all(realm.sightings, is_sighting) &&
               all(realm.properties, [](const Property& note) { return is_utf8(note.key) && is_utf8(note.value); });
    }

    bool is_sound_relation(const RelationState& relation, int index) const {
        int higher = 1;
        while (relation_index(0, higher + 1) <= index) ++higher;
        const bool both_live = is_living(higher) && is_living(index - relation_index(0, higher));
        const auto is_sound = [](const RelationPart& part) {
            return within(part.weariness, 0, most_points) && within(part.gains, 0, most_points) &&
                   within(part.grudge, 0, most_points);
        };
        return (relation.stance == Stance::peace || both_live) && is_day(relation.since) && is_utf8(relation.reason) &&
               is_sound(relation.lower) && is_sound(relation.higher);
    }

    bool is_sound_clash(const Clash& clash, int /*index*/) const {
        return clash.kind >= BattleKind::assault ? is_a_seat(clash.settlement) : clash.attacker != clash.defender;
    }

    bool is_sound_battle(const Battle& battle) const {
        const bool siege = battle.kind >= BattleKind::assault;
        if (!is_walkable(battle.at) || !is_walkable(battle.from) ||
            (siege ? !is_a_seat(battle.settlement) : battle.settlement != no_id))
            return false;
        std::set<ArmyId> seen;
        const auto is_sound = [&](const BattleSide& side, BattleKind with_garrison) {
            if (side.garrison != (battle.kind == with_garrison) ||
                !within(count_of(side.armies), side.garrison ? 0 : 1, 100))
                return false;
            Troops troops = side.garrison ? state_.holdings[battle.settlement].garrison : Troops{};
            for (const ArmyId id : side.armies) {
                const ArmyState* army = find_army(state_, id);
                if (army == nullptr || !seen.insert(id).second) return false;
                troops = troops + army->troops;
            }
            return troops == side.troops && is_nation_or_none(side.nation);
        };
        return is_sound(battle.attackers, BattleKind::sally) && is_sound(battle.defenders, BattleKind::assault);
    }

    Status check_ledger() const {
        const Ledger& ledger = state_.ledger;
        std::int64_t troops = 0;
        std::int64_t gold = 0;
        for (const Army& army : state_.armies) troops += army.troops.total(), gold += army.purse;
        for (const Holding& holding : state_.holdings) troops += holding.garrison.total();
        for (const Realm& realm : state_.realms) gold += realm.treasury;
        if (!adds_up(ledger.troops_raised, ledger.troops_lost, troops)) return bad_input("its troops do not add up");
        if (!adds_up(ledger.gold_earned, ledger.gold_spent, gold)) return bad_input("its gold does not add up");
        return {};
    }

    const Theatre& theatre_;
    const WorldData& world_;
    const State& state_;
};

}  // namespace

Status check_playable(const WorldData& world) {
    const auto refuse = [](const auto&... problem) {
        return bad_input("no campaign can be played on this world: ", problem..., ". Run check on it");
    };
    if (count_of(world.nations) > max_realms) return refuse("it has more than ", max_realms, " nations");
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        const Settlement& capital = world.settlements[world.nations[id].capital];
        if (!is_seat(capital) || capital.nation != id)
            return refuse(world.nations[id].name, " has no capital of its own");
    }
    const Movement movement(world);
    std::vector<bool> settled(world.extent.area());
    for (const Settlement& settlement : world.settlements) {
        const int tile = world.extent.index(settlement.at);
        if (settled[tile]) return refuse(settlement.name, " shares its tile with another settlement");
        settled[tile] = true;
        if (is_ruin(settlement)) continue;
        if (movement.cost(settlement.at) == 0) return refuse(settlement.name, " stands where nobody can walk");
        if (!is_seat(settlement) && !(settlement.liege && is_seat(world.settlements[*settlement.liege])))
            return refuse(settlement.name, " has no liege");
    }
    // The region of a razed castle has no land, and is no trouble.
    bool seated = true;
    for_each_run(world.region.values(), [&](int /*begin*/, int /*end*/, std::uint16_t region) {
        seated = seated && (region == no_region || is_seat(world.settlements[world.regions[region].seat]));
    });
    if (!seated) return refuse("a village is the seat of a region");
    return {};
}

Status check_invariants(const Theatre& theatre, const State& state) {
    Status sound = Inspection(theatre, state).run();
    if (sound) sound = check_parties(theatre, state);
    return sound ? check_society(theatre, state) : sound;
}

}  // namespace realmgen::war
