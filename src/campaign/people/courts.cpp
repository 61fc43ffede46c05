// A ruling family: who is born into it, and whom it marries.
#include <algorithm>
#include <tuple>
#include <utility>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int most_kin = 8;
constexpr int last_age_to_bear = 42;
constexpr int last_age_to_wed = 55;

CommanderId add_spouse(Sim& sim, CommanderId partner, NationId homeland, HouseId house) {
    const int age = age_of(sim, partner);
    const CommanderId id = add_person(sim, homeland, homeland, {std::max(age / 2 + 5, 17), std::max(age, 20)});
    sim.person(id).female = !sim.person(partner).female;
    sim.person(id).house = house;
    return id;
}

void wed(Sim& sim, CommanderId partner, CommanderId spouse) {
    sim.person(partner).spouse = spouse;
    sim.person(spouse).spouse = partner;
    sim.person(spouse).nation = sim.person(partner).nation;
}

/// A neighbour's house that is not at war with this one, nor bound to it already. no_id if the draw finds none.
NationId find_match(Sim& sim, NationId nation) {
    std::vector<NationId> courts;
    for (const NationId other : neighbours_of(sim, nation)) {
        const RelationState& relation = sim.relation(nation, other);
        const bool is_willing = !sim.realm(other).controlled && !sim.realm(nation).controlled &&
                                sim.is_alive(sim.realm(other).reign.ruler) && !sim.realm(other).plan;
        if (is_willing && relation.stance != Stance::war && !is_bound_by_marriage(sim.state, relation))
            courts.push_back(other);
    }
    return courts.empty() || sim.realm(nation).plan || sim.chance(45) ? no_id : sim.random().pick(courts);
}

/// One of that court who is free to go, or else a cousin whom the chronicle has not yet named.
CommanderId offer_spouse(Sim& sim, NationId court, CommanderId partner) {
    for (const CommanderId id : sim.realm(court).kin) {
        const Commander& person = sim.person(id);
        const bool is_free = person.status == CommanderStatus::waiting && person.nation == court &&
                             person.seat == no_id && person.spouse == no_id && id != heir_of(sim.state, court);
        if (is_free && person.female != sim.person(partner).female && is_adult(sim, id) && age_of(sim, id) < 35)
            return id;
    }
    return add_spouse(sim, partner, court, sim.person(sim.realm(court).reign.ruler).house);
}

std::string court_style(const Sim& sim, CommanderId id) {
    if (is_ruler(sim, id)) return full_style(sim, id);
    return concat(sim.person(id).name, ", heir to ", sim.realm(sim.person(id).nation).name, ",");
}

void break_match(Sim& sim, CommanderId partner, CommanderId jilted, NationId court) {
    const NationId nation = sim.person(partner).nation;
    const Commander person = sim.person(jilted);
    const EventId broken = sim.tell_one_of("match_broken",
                                           {"$1 jilts $2 of House $3 on the eve of the wedding",
                                            "$1 keeps the dowry of $2, and sends the betrothed home to $4",
                                            "$1 elopes with a servant, and leaves $2 of House $3 at the altar",
                                            "At the betrothal feast, $1 mocks $2 before the envoys of $4"},
                                           court_style(sim, partner), person.name, sim.state.houses[person.house].name,
                                           sim.realm(court).name)
                               .by(nation)
                               .against(court)
                               .naming(partner, jilted)
                               .notable()
                               .as_cause();
    nurse_wrong(sim, court, nation,
                {Motive::insult, 75, broken, concat("to avenge the slight to ", person.name),
                 sim.one_of({"War of the Broken Match", "War of the Dowry", "War of the Empty Altar"})});
    // No court would risk its kin on such a match again.
    wed(sim, partner, add_spouse(sim, partner, nation, no_id));
}

void marry_abroad(Sim& sim, CommanderId partner, NationId court) {
    const NationId nation = sim.person(partner).nation;
    const CommanderId spouse = offer_spouse(sim, court, partner);
    if (sim.chance(sim.ruler_is(nation, Trait::cunning) ? 40 : 10)) return break_match(sim, partner, spouse, court);
    RelationState& relation = sim.relation(nation, court);
    const bool were_foes = sim.day() < relation.truce_until;
    sim.tell("marriage",
             sim.one_of(
                 {"$1 weds $2 of House $3", "$1 takes $2 of House $3 in marriage"},
                 {court_style(sim, partner), sim.person(spouse).name, sim.state.houses[sim.person(spouse).house].name}),
             were_foes ? sim.one_of({", to seal the peace with $1", ", and the quarrel with $1 is laid to rest"},
                                    {sim.realm(court).name})
                       : sim.one_of({", and so gains the friendship of $1", ", which binds $1 to keep the peace",
                                     ", and the bells ring in $1 too"},
                                    {sim.realm(court).name}))
        .by(nation)
        .against(court)
        .naming(partner, spouse)
        .because(were_foes ? relation.began : no_id)
        .notable();
    wed(sim, partner, spouse);
    relation.marriage = spouse;
    relation.lower.grudge /= 3;
    relation.higher.grudge /= 3;
}

/// The match goes to the lord who most needs winning over.
void marry_at_home(Sim& sim, CommanderId partner) {
    const NationId nation = sim.person(partner).nation;
    const SettlementId seat = most_restless_seat(sim, nation);
    const CommanderId lord = seat == no_id ? no_id : sim.holding(seat).lord;
    const bool is_another_house = lord != no_id && sim.person(lord).house != sim.person(partner).house;
    const CommanderId spouse = add_spouse(sim, partner, nation, is_another_house ? sim.person(lord).house : no_id);
    wed(sim, partner, spouse);
    if (is_another_house) sim.person(lord).loyalty = std::min(sim.person(lord).loyalty + 30, 100);
    sim.tell("marriage", court_style(sim, partner), " weds ", sim.person(spouse).name,
             is_another_house ? concat(", kin to ", full_style(sim, lord)) : "")
        .by(nation)
        .naming(partner, spouse)
        .notable(is_ruler(sim, partner));
}

void mourn_heir(Sim& sim, NationId nation) {
    const CommanderId next = heir_of(sim.state, nation);
    const CommanderId last = std::exchange(sim.realm(nation).reign.heir, next);
    if (last == no_id || sim.is_alive(last)) return;
    sim.tell(
           "heir_died", sim.person(last).name, ", heir to ", sim.realm(nation).name, ", is dead at ", age_of(sim, last),
           next == no_id ? ", and the house has no other" : concat(", and ", sim.person(next).name, " is next in line"))
        .by(nation)
        .naming(last, next)
        .because(sim.person(last).fate)
        .notable();
}

void bear_child(Sim& sim, NationId nation, CommanderId parent) {
    const bool was_wanted = heir_of(sim.state, nation) == no_id && age_of(sim, parent) >= 35;
    const CommanderId child = add_child(sim, parent, {});
    sim.realm(nation).kin.push_back(child);
    sim.tell("heir_born", was_wanted ? "At last a " : "A ", sim.person(child).female ? "daughter, " : "son, ",
             sim.person(child).name, ", is born to ", full_style(sim, parent))
        .by(nation)
        .naming(child, parent)
        .notable(was_wanted);
}

}  // namespace

CommanderId heir_of(const State& state, NationId nation) {
    const RealmState& realm = state.realms[nation];
    if (realm.reign.ruler == no_id) return no_id;
    const auto rank = [&](CommanderId id) {
        const Commander& person = state.commanders[id];
        const CommanderId parent = person.parent;
        int degree = 3;
        if (parent != no_id && parent == state.commanders[realm.reign.ruler].parent) degree = 2;
        if (parent != no_id && state.commanders[parent].parent == realm.reign.ruler) degree = 1;
        return std::tuple(parent == realm.reign.ruler ? 0 : degree, person.born, id);
    };
    CommanderId heir = no_id;
    for (const CommanderId id : realm.kin) {
        if (state.commanders[id].status == CommanderStatus::dead || state.commanders[id].nation != nation) continue;
        if (heir == no_id || rank(id) < rank(heir)) heir = id;
    }
    return heir;
}

void give_family(Sim& sim, NationId nation) {
    constexpr int youngest_parent = 19;
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    const int years_a_parent = age_of(sim, ruler) - youngest_parent;
    if (years_a_parent < 3 || sim.person(ruler).spouse != no_id) return;
    wed(sim, ruler, add_spouse(sim, ruler, nation, no_id));
    for (int children = sim.random().between(1, 3); children > 0; --children) {
        const CommanderId child = add_child(sim, ruler, {std::max(years_a_parent - 15, 0), years_a_parent});
        sim.realm(nation).kin.push_back(child);
    }
}

bool is_bound_by_marriage(const State& state, const Relation& relation) {
    const auto lives = [&](CommanderId id) {
        return id != no_id && state.commanders[id].status != CommanderStatus::dead;
    };
    return lives(relation.marriage) && lives(state.commanders[relation.marriage].spouse);
}

void hold_court(Sim& sim, NationId nation) {
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    if (!sim.is_alive(ruler) || sim.person(ruler).nation != nation) return;
    std::erase_if(sim.realm(nation).kin,
                  [&](CommanderId id) { return !sim.is_alive(id) || sim.person(id).nation != nation; });
    mourn_heir(sim, nation);
    const int days_of_age = sim.day() - sim.person(ruler).born - age_of_majority * days_per_year;
    if (days_of_age >= 0 && days_of_age < std::min(days_per_month, sim.day() - sim.realm(nation).reign.began)) {
        sim.tell("ruler_came_of_age", full_style(sim, ruler), " comes of age, and sends the regents home")
            .by(nation)
            .naming(ruler)
            .because(sim.realm(nation).reign.crowning)
            .notable();
    }
    for (const CommanderId id : {ruler, heir_of(sim.state, nation)}) {
        if (id == no_id || !is_adult(sim, id) || sim.person(id).status == CommanderStatus::captive) continue;
        if (const CommanderId spouse = sim.person(id).spouse; sim.is_alive(spouse)) {
            const bool is_fertile = age_of(sim, sim.person(id).female ? id : spouse) <= last_age_to_bear;
            if (is_fertile && count_of(sim.realm(nation).kin) < most_kin && sim.random().below(75) == 0)
                bear_child(sim, nation, id);
        } else if (age_of(sim, id) <= last_age_to_wed && sim.chance(3)) {
            const NationId court = find_match(sim, nation);
            court == no_id ? marry_at_home(sim, id) : marry_abroad(sim, id, court);
        }
    }
}

}  // namespace realmgen::war
