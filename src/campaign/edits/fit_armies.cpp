// Armies on land that has changed under them.
#include "algo/nearest_tile.hpp"
#include "campaign/edits/edits.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

bool can_stand(const Sim& sim, Point at) { return sim.theatre.nearest(at) != no_id; }

/// The step that it is in may have become shorter, or impossible.
void keep_footing(const Sim& sim, ArmyState& army, bool is_stranded) {
    const Point toward = heading_of(army).toward;
    const int most = is_stranded || !can_stand(sim, toward) ? 0 : step_effort(sim.theatre, toward) - 1;
    army.effort = std::min(army.effort, most);
    if (army.lean) army.lean->effort = std::min(army.lean->effort, most);
    if (most == 0) army.lean.reset();
}

/// The end of a sentence. Empty if the mission still makes sense.
std::string_view why_pointless(const Sim& sim, const WorldData& before, const ArmyState& army, bool was_moved) {
    if (army.hidden && was_moved) return "its cover is gone";
    if (army.target_settlement == no_id) return {};
    const Settlement& target = sim.place(army.target_settlement);
    if (is_ruin(target)) return "it lies in ruins";
    if (army.mission == Mission::raid && is_seat(target)) return "it has walls now";
    const bool is_parted = was_moved || target.at != before.settlements[army.target_settlement].at;
    return is_parted && sim.holding(army.target_settlement).besieger == army.id ? "the camp has lost its ground" : "";
}

/// False if there is no way.
bool find_new_way(Sim& sim, const WorldData& before, ArmyState& army, bool was_moved) {
    const SettlementId target = army.target_settlement;
    const bool is_parted = target != no_id && (was_moved || sim.place(target).at != before.settlements[target].at);
    if (army.path.empty() && !is_parted) return true;

    const bool has_goal = !is_parted && set_course(sim, army, army.path.front());
    if (!has_goal &&
        (target == no_id || !set_course(sim, army, sim.place(target).at, army.mission == Mission::besiege)))
        return false;
    if (is_parted) army.arrived = no_id;
    if (army.path.empty()) arrive(sim, army);
    return true;
}

}  // namespace

void fit_armies_to_land(Sim& sim, const WorldData& before) {
    if (&before == &sim.world) return;
    const Extent map = sim.world.extent;
    const auto is_void = [&](const Sighting& seen) { return !can_stand(sim, seen.at); };
    for (RealmState& realm : sim.state.realms) std::erase_if(realm.sightings, is_void);
    for (PartyState& party : sim.state.parties) std::erase_if(party.sightings, is_void);

    for (ArmyState& army : sim.state.armies) {
        army.stride = {};
        const bool is_stranded = !can_stand(sim, army.at);
        keep_footing(sim, army, is_stranded);
        if (is_stranded) {
            army.at = *nearest_tile(map, army.at, map.width + map.height, [&](Point at) { return can_stand(sim, at); });
            sim.roster.forget();
            sim.tell("army_displaced", sim.title_of(army), " escapes to firm ground ", sim.whereabouts(army.at))
                .by(army);
        }

        std::string_view why = why_pointless(sim, before, army, is_stranded);
        if (why.empty() && !find_new_way(sim, before, army, is_stranded)) why = "there is no way there any more";
        if (why.empty()) continue;
        fail_mission(sim, army, "land changed", why);
        halt(sim, army);
    }
}

}  // namespace realmgen::war
