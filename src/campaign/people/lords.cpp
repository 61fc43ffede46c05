// Who holds each seat.
#include <algorithm>
#include <utility>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int grateful = 85;
constexpr int sullen = 45;

void vacate(Sim& sim, SettlementId seat) {
    const CommanderId lord = std::exchange(sim.holding(seat).lord, no_id);
    if (lord != no_id) sim.person(lord).seat = no_id;
}

void install(Sim& sim, SettlementId seat, CommanderId lord) {
    vacate(sim, seat);
    if (sim.person(lord).seat != no_id) vacate(sim, sim.person(lord).seat);
    sim.person(lord).seat = seat;
    sim.holding(seat).lord = lord;
}

/// The dispossessed and the ruler's kin come before captains, and a proven captain before a new house.
CommanderId choose_lord(Sim& sim, NationId nation) {
    const CommanderId heir = heir_of(sim.state, nation);
    std::pair<int, CommanderId> best{0, no_id};
    for (CommanderId id = sim.state.oldest_living; id < count_of(sim.state.commanders); ++id) {
        const Commander& person = sim.person(id);
        const bool is_free = person.status == CommanderStatus::waiting || person.status == CommanderStatus::leading;
        if (person.nation != nation || !is_free || person.seat != no_id || person.spouse != no_id || id == heir ||
            !is_adult(sim, id) || sim.leads_a_party(id))
            continue;
        best = std::max(best, {person.skill + (person.house != no_id ? 10 : -3), id});
    }
    return best.first > 0 ? best.second : add_person(sim, nation, nation, {20, 50});
}

/// A lord whose seat has a new master swears to that, if there is little to keep faith with.
bool bends_the_knee(Sim& sim, CommanderId id, NationId master) {
    constexpr int faithful = 55;
    const Commander& lord = sim.person(id);
    if (lord.nation == no_id || lord.status != CommanderStatus::waiting || is_ruler(sim, id)) return false;
    if (sim.realm(lord.nation).alive && lord.loyalty >= faithful) return false;
    sim.person(id).loyalty = sullen;
    sim.person(id).nation = master;
    return true;
}

void fill_seat(Sim& sim, SettlementId seat) {
    const NationId nation = sim.holder(seat);
    const CommanderId last = sim.holding(seat).lord;
    if (sim.is_alive(last) && (sim.person(last).nation == nation || bends_the_knee(sim, last, nation))) return;
    const bool has_died = last != no_id && !sim.is_alive(last) && sim.person(last).nation == nation;
    const bool is_inherited = has_died && !sim.chance(10);
    const int eldest = is_inherited ? std::clamp(age_of(sim, last) - 20, age_of_majority, 45) : 0;
    const int known = count_of(sim.state.commanders);
    const CommanderId lord = is_inherited ? add_child(sim, last, {age_of_majority, eldest}) : choose_lord(sim, nation);
    const bool is_raised = sim.person(lord).house == no_id && lord < known;
    if (sim.person(lord).house == no_id) sim.person(lord).house = found_house(sim, nation);
    sim.person(lord).loyalty = is_inherited ? (sim.person(last).loyalty + grateful) / 2 : grateful;
    install(sim, seat, lord);

    const House& house = sim.state.houses[sim.person(lord).house];
    const std::initializer_list<std::string> parts{sim.person(lord).name, house.name, sim.place(seat).name,
                                                   sim.realm(nation).name};
    std::string sentence =
        sim.one_of({is_inherited ? "$1 of House $2 inherits $3" : "$1 of House $2 is granted $3"}, parts);
    if (is_raised)
        sentence = sim.one_of({"For good service in the field, the captain $1 ($4) is granted $3, and founds House $2",
                               "$1 ($4), who rose from the ranks, becomes lord of $3 as the first of House $2"},
                              parts);
    const bool line_ends = has_died && !is_inherited;
    if (line_ends)
        sentence = concat(sim.person(last).name, " of ", sim.place(seat).name, " has died with no heir. ", sentence);
    sim.tell("lord_seated", sentence)
        .by(nation)
        .naming(lord, last)
        .about(seat)
        .because(has_died ? sim.person(last).fate : sim.holding(seat).blow)
        .notable(is_raised || line_ends);
}

}  // namespace

void seat_lord(Sim& sim, SettlementId seat, CommanderId lord) {
    if (sim.holding(seat).lord == no_id) return;
    if (sim.person(lord).house == no_id) sim.person(lord).house = found_house(sim, sim.holder(seat));
    install(sim, seat, lord);
}

void fill_vacancies(Sim& sim) {
    if (sim.rules.dynasties == 0 || !sim.state.beginning) return;
    // A succession can split a realm, which leaves vacancies of its own.
    while (std::exchange(sim.has_vacancies, false)) {
        for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
            const CommanderId ruler = sim.realm(nation).reign.ruler;
            if (sim.realm(nation).alive && (!sim.is_alive(ruler) || sim.person(ruler).nation != nation))
                pass_the_crown(sim, nation);
        }
        if (sim.has_vacancies) continue;
        for (const RealmState& realm : sim.state.realms) {
            if (realm.alive) install(sim, realm.capital, realm.reign.ruler);
        }
        for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id)
            sim.spot(id).is_seat ? fill_seat(sim, id) : vacate(sim, id);
    }
}

}  // namespace realmgen::war
