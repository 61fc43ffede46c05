// Commanders come, learn, are taken, are ransomed, die and are succeeded.
#include <algorithm>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int greatest_skill = 10;
constexpr int renowned_skill = 7;
constexpr int experience_per_level = 6;
constexpr int least_captivity = 90;

/// How well someone who waits suits the army. 0 if not at all.
int fitness_for(const Sim& sim, const Army& army, CommanderId id) {
    const Commander& person = sim.person(id);
    if (person.status != CommanderStatus::waiting || person.nation != army.nation || !is_adult(sim, id)) return 0;
    if (army.role == Role::patrol) return person.house == no_id && person.spouse == no_id ? person.skill : 0;
    if (is_ruler(sim, id)) return sim.has_trait(id, Trait::bold) || sim.realm(army.nation).nomadic ? 30 : 1;
    return person.seat != no_id ? 10 + person.skill : person.spouse == no_id ? person.skill : 0;
}

void succeed(Sim& sim, ArmyState& army) {
    if (army.troops.total() == 0) return;
    const std::string former = sim.leader(army).name;
    army.commander = appoint_commander(sim, army);
    sim.tell("commander_succeeded", sim.title_of(army), " takes over the army of ", former).by(army);
}

Fate draw_fate(Sim& sim, const ArmyState& army, bool can_be_held) {
    // The host's own hero is the host's to kill.
    if (army.controlled && army.troops.total() > 0) return Fate::escaped;
    const int danger = army.troops.total() == 0 ? 3 : 1;
    const int roll = sim.random().below(100);
    if (roll < danger * sim.rules.death_chance) return Fate::killed;
    return can_be_held && roll < danger * (sim.rules.death_chance + sim.rules.capture_chance) ? Fate::captured
                                                                                              : Fate::escaped;
}

void try_ransom(Sim& sim, CommanderId id) {
    const CommanderState& commander = sim.state.commanders[id];
    // A party keeps its captives until it ransoms them.
    const ArmyState* holder = sim.army(commander.captor_army);
    if (sim.day() < commander.since + least_captivity || (holder != nullptr && holder->party)) return;
    if (commander.nation == no_id || commander.captor == no_id || !sim.realm(commander.nation).alive ||
        !sim.realm(commander.captor).alive)
        return release_captive(sim, id, "let go");
    const int price = ransom_of(sim, id);
    RealmState& realm = sim.realm(commander.nation);
    if (realm.treasury < 2 * price) return;
    pay(realm.treasury, sim.realm(commander.captor).treasury, price);
    release_captive(sim, id,
                    concat("ransomed from ", sim.realm(commander.captor).name, " for ", roughly(price), " gold"));
    sim.events.back().type = "commander_ransomed";
    sim.events.back().notable = is_ruler(sim, id);
}

}  // namespace

void bury(Sim& sim, CommanderState& commander) {
    commander.status = CommanderStatus::dead;
    commander.captor = commander.captor_army = no_id;
    sim.has_vacancies = true;
}

CommanderId appoint_commander(Sim& sim, const Army& army, std::string_view name) {
    const bool named = !trim(name).empty();
    CommanderId chosen = no_id;
    int best = 0;
    for (CommanderId id = sim.state.oldest_living; id < count_of(sim.state.commanders); ++id) {
        if (named || army.nation == no_id) break;
        if (const int fitness = fitness_for(sim, army, id); fitness > best) best = fitness, chosen = id;
    }
    if (chosen == no_id)
        chosen = add_person(sim, army.nation, army.nation != no_id ? army.nation : std::max(sim.owner(army.at), 0),
                            {22, 45});
    if (named) sim.person(chosen).name = name;
    sim.person(chosen).status = CommanderStatus::leading;
    return chosen;
}

void gain_experience(Sim& sim, const Army& army, int points) {
    CommanderState& commander = sim.leader(army);
    if (commander.skill >= greatest_skill) return;
    commander.experience += points;
    if (commander.experience < experience_per_level + commander.skill) return;
    commander.experience = 0;
    sim.tell("commander_improved", sim.title_of(army), " rises to skill ", ++commander.skill).by(army);
}

void risk_commander(Sim& sim, ArmyState& army, const BattleSide& foes, std::optional<Fate> fate) {
    const NationId captor = foes.nation;
    const ArmyState* holder = foes.armies.empty() ? nullptr : sim.army(foes.armies.front());
    if (!fate) fate = draw_fate(sim, army, captor != no_id || (holder != nullptr && holder->party));
    if (*fate == Fate::escaped) return;
    CommanderState& commander = sim.leader(army);
    const bool is_renowned = commander.skill >= renowned_skill || is_ruler(sim, army.commander);
    if (*fate == Fate::killed) {
        bury(sim, commander);
        commander.fate = sim.tell_one_of("commander_killed",
                                         {"$1 is killed in battle $2", "$1 is cut down in the rout $2",
                                          "$1 falls $2, trying to rally the line"},
                                         sim.title_of(army), sim.whereabouts(army.at))
                             .by(army)
                             .against(captor)
                             .notable(is_renowned)
                             .as_cause();
    } else {
        commander.status = CommanderStatus::captive;
        commander.captor = captor;
        if (captor == no_id) commander.captor_army = foes.armies.front();
        commander.since = sim.day();
        const std::string by = captor != no_id     ? sim.realm(captor).name
                               : holder != nullptr ? sim.title_of(*holder)
                                                   : "the victors";
        sim.tell("commander_captured", sim.title_of(army), " is taken prisoner by ", by, " ", sim.whereabouts(army.at))
            .by(army)
            .against(captor)
            .notable(is_renowned);
        if (is_ruler(sim, army.commander)) score_blow(sim, captor, army.nation, clear_victory, clear_victory);
    }
    succeed(sim, army);
}

void release_captive(Sim& sim, CommanderId id, std::string_view how) {
    CommanderState& commander = sim.state.commanders[id];
    sim.tell("commander_freed", styled_name(sim, id), " is ", how)
        .by(commander.nation)
        .against(commander.captor)
        ->commander = id;
    commander.status = CommanderStatus::waiting;
    commander.captor = commander.captor_army = no_id;
}

int ransom_of(const Sim& sim, CommanderId id) {
    return sim.rules.ransom * (sim.person(id).skill + (is_ruler(sim, id) ? greatest_skill : 0));
}

std::vector<CommanderId> captives_of(const Sim& sim, NationId captor, NationId nation) {
    std::vector<CommanderId> captives;
    for (CommanderId id = sim.state.oldest_living; id < count_of(sim.state.commanders); ++id) {
        if (sim.person(id).captor == captor && sim.person(id).nation == nation) captives.push_back(id);
    }
    return captives;
}

void free_captives(Sim& sim, NationId captor, NationId nation) {
    for (const CommanderId id : captives_of(sim, captor, nation)) release_captive(sim, id, "sent home under the peace");
}

void age_and_ransom(Sim& sim) {
    CommanderId& oldest = sim.state.oldest_living;
    while (oldest < count_of(sim.state.commanders) && !sim.is_alive(oldest)) ++oldest;
    for (CommanderId id = oldest; id < count_of(sim.state.commanders); ++id) {
        CommanderState& commander = sim.state.commanders[id];
        if (commander.status == CommanderStatus::captive) try_ransom(sim, id);
        const bool is_idle =
            commander.status == CommanderStatus::waiting || commander.status == CommanderStatus::captive;
        if (is_idle && sim.day() >= commander.dies) bury(sim, commander);
    }
    for (ArmyState& army : sim.state.armies) {
        if (army.controlled || army.gone || sim.day() < sim.leader(army).dies) continue;
        bury(sim, sim.leader(army));
        sim.tell("commander_died", sim.title_of(army), " dies in bed").by(army);
        succeed(sim, army);
    }
}

}  // namespace realmgen::war
