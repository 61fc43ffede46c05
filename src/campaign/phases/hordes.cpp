// Nomads follow the grass, and new hordes rise where the old are gone.
#include <algorithm>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int pasture_range = 16;

/// How well the land around a seat suits herds.
int grazing_at(const Sim& sim, SettlementId seat) {
    int grazing = sim.world.nations[sim.place(seat).nation].nomadic ? 300 : 0;
    for_each_within(sim.world.extent, sim.place(seat).at, pasture_range / 2, [&](Point at, int /*distance*/) {
        const Terrain ground = sim.world.terrain[at];
        grazing += ground == Terrain::steppe ? 3 : ground == Terrain::desert || ground == Terrain::grassland ? 1 : 0;
    });
    return grazing;
}

/// A horde rises only where its loss leaves a nation standing, and never in a player's land.
SettlementId find_cradle(const Sim& sim) {
    std::pair<int, SettlementId> best{0, no_id};
    for (const SettlementId seat : sim.theatre.seats) {
        const HoldingState& holding = sim.holding(seat);
        const RealmState& realm = sim.realm(holding.nation);
        if (realm.nomadic || realm.controlled || realm.capital == seat || realm.seats < 3 || holding.granted) continue;
        best = std::max(best, {grazing_at(sim, seat), seat});
    }
    return best.second;
}

}  // namespace

void raise_hordes(Sim& sim) {
    constexpr int riders = 900;
    const auto hordes = std::count_if(sim.state.realms.begin(), sim.state.realms.end(),
                                      [](const Realm& realm) { return realm.alive && realm.nomadic; });
    if (hordes >= count_of(sim.world.nations) - sim.theatre.settled_nations || !sim.chance(sim.rules.new_hordes))
        return;
    const SettlementId seat = find_cradle(sim);
    if (seat == no_id || count_of(sim.state.armies) >= max_armies) return;
    const NationId former = sim.holder(seat);
    const NationId horde = secede(sim, {seat}, no_id, true);
    if (horde == no_id) return;

    const CommanderId khan = add_person(sim, horde, horde, {24, 40});
    sim.person(khan).skill = sim.random().between(4, 7);
    const EventId rising =
        sim.tell_one_of("horde_risen",
                        {"$1 unites the herders around $2, drives out the garrison of $3, and rides as $4",
                         "Out of the grass comes $1 with a new horde, $4, and $2 is lost to $3",
                         "The clans around $2 refuse the tax of $3, and lift $1 on a shield as the head of $4"},
                        sim.person(khan).name, sim.place(seat).name, sim.realm(former).name, sim.realm(horde).name)
            .by(horde)
            .against(former)
            .naming(khan)
            .about(seat)
            .notable()
            .as_cause();
    crown(sim, horde, khan, rising);
    if (sim.realm(horde).reign.ruler != no_id) give_family(sim, horde);
    const Counts levy = levy_for(sim, horde, usual_troops(sim.realm(horde), riders), {});
    sim.change_troops(create_army(sim, horde, sim.place(seat).at), levy);
}

bool migrate(Sim& sim, ArmyState& army) {
    constexpr int tries = 40;
    const bool is_winter = sim.is_winter();
    const Point court = sim.place(sim.realm(army.nation).capital).at;
    Random random = sim.random();
    std::optional<Point> best;
    // Herds go up to the high grass in spring, and down into the valleys for the winter.
    const auto merit = [&](Point at) { return is_winter ? -sim.world.elevation[at] : sim.world.elevation[at]; };
    for (int tried = 0; tried < tries; ++tried) {
        const Point at = court + random.point_in({2 * pasture_range + 1, 2 * pasture_range + 1}) -
                         Point{pasture_range, pasture_range};
        if (!sim.world.extent.contains(at) || sim.owner(at) != army.nation || sim.theatre.nearest(at) == no_id)
            continue;
        const Terrain ground = sim.world.terrain[at];
        const bool has_grass = ground == Terrain::steppe || ground == Terrain::grassland || ground == Terrain::hills;
        if (has_grass && (!best || merit(at) > merit(*best))) best = at;
    }
    const int days = is_winter ? days_per_year - sim.day() % days_per_year : sim.days_to_winter();
    if (!best || !make_camp(sim, army, *best, std::max(days, 1))) return false;
    sim.tell("horde_migrated", sim.title_of(army),
             is_winter ? " leads the herds down to winter " : " drives the herds up to the summer grass ",
             sim.whereabouts(*best))
        .at(*best)
        .by(army);
    return true;
}

}  // namespace realmgen::war
