// A year's works are made on the map, and then in the state.
#include "campaign/building/building.hpp"
#include "campaign/edits/edits.hpp"
#include "campaign/phases/phases.hpp"
#include "edit/editor/carry_out.hpp"

namespace realmgen::war {

std::vector<Work> carry_out_works(Sim& sim, World& world) {
    std::vector<Work> planned;
    plan_razings(sim, planned);
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) plan_building(sim, nation, planned);
    if (planned.empty()) return {};
    const Result<Settings> settings = resolve(sim.world.recipe);
    if (!settings) return {};

    std::vector<std::string> realm_names;
    for (const Realm& realm : sim.state.realms) realm_names.push_back(realm.name);
    std::vector<Work> done;
    for (Work& work : planned) {
        if (work.edit.action == EditAction::found)
            work.settlement = work.edit.settlement.value_or(count_of(world.settlements()));
        // One that the land does not allow is simply not made.
        if (editing::carry_out(world, *settings, work.edit, realm_names)) done.push_back(std::move(work));
    }
    return done;
}

void follow_works(Sim& sim, const WorldData& before, const std::vector<Work>& works) {
    add_holdings(sim);
    for (const Work& work : works) {
        const SettlementId id = work.settlement;
        const EditAction action = work.edit.action;
        RealmState& realm = sim.realm(work.nation);
        sim.spend(realm.treasury, work.cost);
        if (action == EditAction::found) settle_holding(sim, id, work.nation, work.mother);
        if (action == EditAction::raze) empty_holding(sim, id);
        if (action != EditAction::raze) ++realm.reign.works;

        Telling telling = sim.tell(action == EditAction::found  ? "settlement_founded"
                                   : action == EditAction::raze ? "settlement_razed"
                                                                : "road_built",
                                   work.before, action == EditAction::found ? sim.place(id).name : "", work.after);
        telling.about(id).because(work.cause).notable();
        if (action == EditAction::raze) {
            sim.holding(id).blow = telling.against(work.nation).as_cause();
        } else {
            telling.by(work.nation).naming(realm.reign.ruler);
        }
    }
    follow_the_land(sim, before);
}

}  // namespace realmgen::war
