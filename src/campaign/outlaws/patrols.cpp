// A few men are sent after one band, and go home when it is no more.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int deeds_to_be_hunted = 3;
constexpr int longest_hunt = days_per_year;

void send_patrol(Sim& sim, NationId nation, ArmyId quarry) {
    const ArmyState& band = *sim.army(quarry);
    const Counts levy = levy_for(sim, nation, usual_troops(sim.realm(nation), band.troops.total() * 3 / 2 + 10), {});
    const SettlementId seat = seats_of(sim, nation, band.at).front();
    const RealmState& realm = sim.realm(nation);
    if (total_of(levy) > realm.levy || cost_to_raise(sim, nation, levy) > realm.treasury ||
        sim.holding(seat).besieger != no_id)
        return;
    const EventId origin = band.origin;
    const std::string hunted = sim.title_of(band);
    ArmyState& patrol = create_army(sim, nation, sim.place(seat).at, {}, Role::patrol);
    enlist(sim, nation, patrol, levy);
    patrol.home = seat;
    patrol.quarry = quarry;
    patrol.origin = origin;
    patrol.hunts_until = sim.day() + longest_hunt;
    sim.tell("patrol_sent", sim.title_of(patrol), " leaves ", sim.place(seat).name, " with ", men(total_of(levy)),
             " to hunt ", hunted)
        .about(seat)
        .by(patrol)
        .because(origin);
}

void go_home(Sim& sim, ArmyState& patrol) {
    RealmState& realm = sim.realm(patrol.nation);
    realm.levy = std::min(realm.levy + patrol.troops.total(), max_troops);
    complete_mission(sim, patrol);
    sim.tell("army_disbanded", "The patrol of ", sim.title_of(patrol), " goes home").by(patrol);
    remove_army(sim, patrol);
}

}  // namespace

void send_patrols(Sim& sim) {
    std::vector<ArmyId> hunted;
    for (const ArmyState& army : sim.state.armies) {
        if (army.role == Role::patrol) hunted.push_back(army.quarry);
    }
    // By index, since a patrol is a new army.
    for (int index = 0; index < count_of(sim.state.armies) && count_of(sim.state.armies) < max_armies; ++index) {
        const ArmyState& band = sim.state.armies[index];
        const bool is_known = band.bandits ? band.deeds >= deeds_to_be_hunted : is_irregular(band);
        if (!is_known || band.gone || band.troops.total() >= a_host_of_bandits) continue;
        const NationId nation = sim.owner(band.at);
        if (nation == no_id || sim.realm(nation).controlled || !sim.hostile(band, nation) ||
            std::find(hunted.begin(), hunted.end(), band.id) != hunted.end())
            continue;
        // A nation at war has few men to spare.
        if (sim.chance((sim.at_war(nation) ? 5 : 20) + (band.bandits ? 0 : 50))) send_patrol(sim, nation, band.id);
    }
}

void lead_patrol(Sim& sim, ArmyState& patrol) {
    constexpr int days_of_search = 6;
    const ArmyState* band = sim.army(patrol.quarry);
    if (band == nullptr || sim.day() >= patrol.hunts_until || patrol.troops.total() < band->troops.total() ||
        (!band->bandits && !sim.hostile(patrol, *band)))
        return go_home(sim, patrol);
    if (patrol.mission == Mission::attack) return;
    const std::optional<Sighting> known = known_to(sim, patrol, band->id);
    const bool is_fresh = known && sim.state.hour - known->last_seen < hours_per_day;
    if (is_fresh && !shuns(sim, patrol, no_id, band->id) && !sim.is_routed(*band) &&
        begin_mission(sim, patrol, {Mission::attack, known->at, no_id, band->id}))
        return;
    if (patrol.mission != Mission::none) return;
    // In time, somebody always tells where the lair is.
    const Point lead = band->lair && sim.chance(40) ? *band->lair : sim.place(sim.theatre.nearest(band->at)).at;
    if (!make_camp(sim, patrol, lead, days_of_search)) go_home(sim, patrol);
}

}  // namespace realmgen::war
