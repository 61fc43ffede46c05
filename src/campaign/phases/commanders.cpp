// Commanders come, learn, are taken, are ransomed, die and are succeeded.
#include <algorithm>

#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"
#include "names/namer.hpp"

namespace realmgen::war {
namespace {

constexpr int greatest_skill = 10;
constexpr int renowned_skill = 6;
constexpr int experience_per_level = 6;
constexpr int least_captivity = 90;

CommanderState invent_commander(Sim& sim, NationId nation, Point at) {
    Random random = sim.random();
    const NationId homeland = nation != no_id ? nation : std::max(sim.owner(at), 0);
    Namer namer(1);
    // Nobody shares a name with the last few generations.
    const std::span<const CommanderState> all = sim.state.commanders;
    for (const Commander& other : all.last(std::min<std::size_t>(all.size(), 200))) namer.reserve(other.name);
    CommanderState commander;
    commander.name = namer.person(random, sim.realm(homeland).culture);
    commander.nation = nation;
    commander.skill = random.between(1, 4);
    commander.dies = sim.day() + random.between(4 * days_per_year, 36 * days_per_year);
    constexpr int trait_count = count_of(value_names(Trait{}));
    const auto first = static_cast<Trait>(random.below(trait_count));
    const auto second = static_cast<Trait>(random.below(trait_count));
    commander.traits = {first};
    // The first two traits are opposites.
    if (second != first && std::max(first, second) > Trait::cautious && random.chance(50))
        commander.traits.push_back(second);
    return commander;
}

void succeed(Sim& sim, ArmyState& army) {
    if (army.troops.total() == 0) return;
    const std::string former = sim.leader(army).name;
    army.commander = appoint_commander(sim, army.nation, army.at);
    sim.tell("commander_succeeded", sim.title_of(army), " takes over the army of ", former).by(army);
}

void release(Sim& sim, CommanderId id, std::string_view how) {
    CommanderState& commander = sim.state.commanders[id];
    sim.tell("commander_freed", commander.name, " is ", how).by(commander.nation).against(commander.captor)->commander =
        id;
    commander.status = CommanderStatus::waiting;
    commander.captor = no_id;
}

void try_ransom(Sim& sim, CommanderId id) {
    const CommanderState& commander = sim.state.commanders[id];
    if (sim.day() < commander.since + least_captivity) return;
    if (commander.nation == no_id || !sim.realm(commander.nation).alive || !sim.realm(commander.captor).alive)
        return release(sim, id, "let go");
    const int price = sim.rules.ransom * commander.skill;
    RealmState& realm = sim.realm(commander.nation);
    if (realm.treasury < 2 * price) return;
    pay(realm.treasury, sim.realm(commander.captor).treasury, price);
    release(sim, id, concat("ransomed from ", sim.realm(commander.captor).name, " for ", price, " gold"));
    sim.events.back().type = "commander_ransomed";
}

}  // namespace

CommanderId appoint_commander(Sim& sim, NationId nation, Point at, std::string_view name) {
    std::vector<CommanderState>& all = sim.state.commanders;
    const auto waiting = std::find_if(all.begin(), all.end(), [nation](const Commander& commander) {
        return commander.status == CommanderStatus::waiting && commander.nation == nation && nation != no_id;
    });
    const bool named = !trim(name).empty();
    if (named || waiting == all.end()) {
        all.push_back(invent_commander(sim, nation, at));
        if (named) all.back().name = name;
        return count_of(all) - 1;
    }
    waiting->status = CommanderStatus::leading;
    return static_cast<CommanderId>(waiting - all.begin());
}

void gain_experience(Sim& sim, const Army& army, int points) {
    CommanderState& commander = sim.leader(army);
    if (commander.skill >= greatest_skill) return;
    commander.experience += points;
    if (commander.experience < experience_per_level + commander.skill) return;
    commander.experience = 0;
    sim.tell("commander_improved", sim.title_of(army), " rises to skill ", ++commander.skill).by(army);
}

void risk_commander(Sim& sim, ArmyState& army, NationId captor) {
    // The host's own hero is the host's to kill.
    if (army.controlled && army.troops.total() > 0) return;
    const int danger = army.troops.total() == 0 ? 3 : 1;
    const int roll = sim.random().below(100);
    CommanderState& commander = sim.leader(army);
    if (roll < danger * sim.rules.death_chance) {
        commander.status = CommanderStatus::dead;
        sim.tell("commander_killed", sim.title_of(army), " is killed in battle ", sim.whereabouts(army.at))
            .by(army)
            .against(captor)
            .notable(commander.skill >= renowned_skill);
    } else if (roll < danger * (sim.rules.death_chance + sim.rules.capture_chance) && captor != no_id) {
        commander.status = CommanderStatus::captive;
        commander.captor = captor;
        commander.since = sim.day();
        sim.tell("commander_captured", sim.title_of(army), " is taken prisoner by ", sim.realm(captor).name, " ",
                 sim.whereabouts(army.at))
            .by(army)
            .against(captor)
            .notable(commander.skill >= renowned_skill);
    } else {
        return;
    }
    succeed(sim, army);
}

void free_captives(Sim& sim, NationId captor, NationId nation) {
    for (CommanderId id = 0; id < count_of(sim.state.commanders); ++id) {
        const Commander& commander = sim.state.commanders[id];
        if (commander.captor == captor && commander.nation == nation) release(sim, id, "sent home under the peace");
    }
}

void age_and_ransom(Sim& sim) {
    for (CommanderId id = 0; id < count_of(sim.state.commanders); ++id) {
        CommanderState& commander = sim.state.commanders[id];
        if (commander.status == CommanderStatus::captive) try_ransom(sim, id);
        if (commander.status == CommanderStatus::waiting && sim.day() >= commander.dies)
            commander.status = CommanderStatus::dead;
    }
    for (ArmyState& army : sim.state.armies) {
        if (army.controlled || sim.day() < sim.leader(army).dies) continue;
        sim.leader(army).status = CommanderStatus::dead;
        sim.tell("commander_died", sim.title_of(army), " dies in bed").by(army);
        succeed(sim, army);
    }
}

}  // namespace realmgen::war
