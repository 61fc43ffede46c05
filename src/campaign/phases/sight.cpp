// Who sees whom. The AI learns of foreign armies only from here.
#include <algorithm>

#include "base/lists.hpp"
#include "base/prefetch.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"

namespace realmgen::war {
namespace {

constexpr int days_remembered = 30;
constexpr int always_seen = 2;
/// The elevation that doubles the range of sight.
constexpr int commanding_height = 8000;
/// How far above the line of sight the ground must rise to block it.
constexpr int blocking_height = 900;

/// Bandits who lie up are found only by those who come close.
int range_to_see(const Sim& sim, const ArmyState& seen) {
    const bool lies_up = seen.bandits && seen.mission == Mission::camp && seen.path.empty();
    return lies_up ? std::max(sim.rules.sight / 3, always_seen) : sim.rules.sight;
}

Sighting sighting_of(const Sim& sim, const Army& army) {
    return {army.id, army.at, army.troops.total(), sim.state.hour};
}

void keep_later(std::vector<Sighting>& known, Sighting seen) {
    const auto place = first_failing(known, [&](const Sighting& s) { return s.army < seen.army; });
    if (place == known.end() || place->army != seen.army) {
        known.insert(place, seen);
    } else if (place->last_seen <= seen.last_seen) {
        *place = seen;
    }
}

void note(Sim& sim, NationId nation, const Army& seen) { note_sighting(sim, sim.realm(nation).sightings, seen); }

/// The nearest settlement keeps watch, and so does the seat of the region. A village sees half as far.
void watch_from_settlements(Sim& sim, const Army& army, int sight) {
    for (const SettlementId id : {sim.theatre.nearest(army.at), sim.theatre.seat_over(army.at)}) {
        if (id == no_id || sim.holder(id) == army.nation) continue;
        const int range = sim.spot(id).is_seat ? sight : sight / 2;
        if (is_in_view(sim.world, sim.spot(id).at, army.at, range)) note(sim, sim.holder(id), army);
    }
}

}  // namespace

bool is_in_view(const WorldData& world, Point eye, Point seen, int range) {
    const int distance = distance_squared(eye, seen);
    if (distance <= always_seen * always_seen) return true;
    if (distance > 4 * range * range) return false;
    const int above = std::clamp(world.elevation[eye] - world.elevation[seen], 0, commanding_height);
    const int reach =
        range * (commanding_height + above) / commanding_height * (140 - cover_of(world.terrain[seen])) / 140;
    if (distance > reach * reach) return false;
    constexpr int parts = 4;
    for (int part = 1; part < parts; ++part) {
        const Point between{eye.x + (seen.x - eye.x) * part / parts, eye.y + (seen.y - eye.y) * part / parts};
        const int line = world.elevation[eye] + (world.elevation[seen] - world.elevation[eye]) * part / parts;
        if (world.elevation[between] > line + blocking_height) return false;
    }
    return true;
}

bool can_see(const Sim& sim, const ArmyState& watcher, const ArmyState& seen) {
    return !seen.hidden && is_in_view(sim.world, watcher.at, seen.at, range_to_see(sim, seen));
}

void note_sighting(const Sim& sim, std::vector<Sighting>& known, const Army& seen) {
    keep_later(known, sighting_of(sim, seen));
}

void learn_sightings(std::vector<Sighting>& known, const std::vector<Sighting>& told) {
    for (const Sighting& seen : told) keep_later(known, seen);
}

void forget_old_sightings(const Sim& sim, std::vector<Sighting>& known) {
    std::erase_if(known,
                  [&](const Sighting& s) { return sim.state.hour - s.last_seen > days_remembered * hours_per_day; });
}

void keep_watch(Sim& sim) {
    std::vector<const ArmyState*> watched;
    watched.reserve(sim.state.armies.size());
    for (const ArmyState& army : sim.state.armies) {
        if (is_caravan(army) || army.hidden || army.gone) continue;
        // One that sits still in peacetime is looked at once a day.
        const bool is_idle = army.path.empty() && army.nation != no_id && !sim.at_war(army.nation);
        if (is_idle && sim.state.hour % hours_per_day != 0) continue;
        watched.push_back(&army);
        // On a large map these are far apart, and the processor can fetch many at once.
        prefetch(&sim.world.region[army.at]);
        prefetch(&sim.world.elevation[army.at]);
        prefetch(&sim.world.terrain[army.at]);
        prefetch(&sim.theatre.ground[army.at]);
    }
    for (const ArmyState* each : watched) {
        const ArmyState& army = *each;
        const int range = range_to_see(sim, army);
        watch_from_settlements(sim, army, range);
        // Their order does not matter, since every watcher that sees an army notes the same.
        NationId has_seen = no_id;
        sim.roster.for_each_near(army.at, 2 * range, Among::fighters, [&](int index) {
            const ArmyState& watcher = sim.state.armies[index];
            if (watcher.nation == no_id || watcher.nation == army.nation || watcher.nation == has_seen) return;
            if (is_in_view(sim.world, watcher.at, army.at, range)) note(sim, has_seen = watcher.nation, army);
        });
    }
    if (sim.state.hour % hours_per_day != 0) return;
    for (RealmState& realm : sim.state.realms) forget_old_sightings(sim, realm.sightings);
}

std::optional<Sighting> known_to(const Sim& sim, const ArmyState& army, ArmyId other) {
    if (const ArmyState* seen = sim.army(other)) {
        // Where merchants are is common knowledge.
        if (can_see(sim, army, *seen) || is_caravan(*seen) || sim.friends(army.nation, seen->nation))
            return sighting_of(sim, *seen);
    }
    std::optional<Sighting> latest;
    const auto look_in = [&](const std::vector<Sighting>& known) {
        const auto found = find_if(known, [other](const Sighting& s) { return s.army == other; });
        if (found != known.end() && (!latest || latest->last_seen < found->last_seen)) latest = *found;
    };
    if (army.party) look_in(sim.party(army).sightings);
    if (army.nation != no_id) look_in(sim.realm(army.nation).sightings);
    return latest;
}

}  // namespace realmgen::war
