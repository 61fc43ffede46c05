// Making people, and what to call them.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "names/namer.hpp"

namespace realmgen::war {
namespace {

std::vector<Trait> draw_traits(Random& random) {
    constexpr int trait_count = count_of(value_names(Trait{}));
    const auto first = static_cast<Trait>(random.below(trait_count));
    const auto second = static_cast<Trait>(random.below(trait_count));
    // The first two traits are opposites.
    const bool go_together = second != first && std::max(first, second) > Trait::cautious;
    return go_together && random.chance(50) ? std::vector{first, second} : std::vector{first};
}

int draw_death(Random& random, int born, int today) {
    constexpr int early_deaths = 12;
    const int years = random.chance(early_deaths) ? random.between(2, 40) : random.between(45, 80);
    const int day = born + years * days_per_year + random.below(days_per_year);
    return day > today + days_per_year ? day : today + random.between(2 * days_per_year, 20 * days_per_year);
}

}  // namespace

std::string draw_name(const Sim& sim, Namer& namer, Random& random, NationId homeland) {
    for (int tries = 20;; --tries) {
        std::string name = namer.person(random, sim.realm(homeland).culture);
        const auto is_place = [&](const Settlement& place) { return place.name == name; };
        const auto is_nation = [&](const Realm& realm) { return realm.name.find(name) != std::string::npos; };
        if (tries == 0 || (none_of(sim.world.settlements, is_place) && none_of(sim.state.realms, is_nation)))
            return name;
    }
}

CommanderId add_person(Sim& sim, NationId nation, NationId homeland, Ages ages) {
    constexpr std::size_t remembered_names = 400;
    Random random = sim.random();
    Namer namer(remembered_names);
    // Nobody shares a name with the last few generations.
    const std::span<const CommanderState> all = sim.state.commanders;
    for (const Commander& other : all.last(std::min(all.size(), remembered_names))) namer.reserve(other.name);
    CommanderState person;
    person.name = draw_name(sim, namer, random, homeland);
    person.nation = nation;
    person.status = CommanderStatus::waiting;
    person.skill = random.between(1, 4);
    person.female = random.chance(40);
    person.born = sim.day() - random.between(ages.least * days_per_year, ages.most * days_per_year);
    person.dies = draw_death(random, person.born, sim.day());
    set_traits(person, draw_traits(random));
    sim.state.commanders.push_back(std::move(person));
    return count_of(sim.state.commanders) - 1;
}

CommanderId add_child(Sim& sim, CommanderId parent, Ages ages) {
    const NationId nation = sim.person(parent).nation;
    const CommanderId id = add_person(sim, nation, nation, ages);
    CommanderState& child = sim.person(id);
    child.parent = parent;
    child.house = sim.person(parent).house;
    if (sim.chance(25)) set_traits(child, sim.person(parent).traits);
    return id;
}

int age_of(const Sim& sim, CommanderId id) { return (sim.day() - sim.person(id).born) / days_per_year; }

bool change_allegiance(Sim& sim, CommanderId id, NationId nation) {
    if (sim.person(id).status == CommanderStatus::captive || !sim.is_alive(id)) return false;
    for (ArmyState& army : sim.state.armies) {
        if (army.commander != id || army.gone) continue;
        if (army.controlled || sim.state.pending) return false;
        fail_mission(sim, army, "rebellion", "the army changes sides");
        army.nation = nation;
    }
    sim.person(id).nation = nation;
    sim.has_vacancies = true;
    return true;
}

}  // namespace realmgen::war
