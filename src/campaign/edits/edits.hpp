// Edits during a campaign. Land and places change in its world, and who holds them in its state.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

/// An edit that has been checked, and made on the world. The state has yet to follow, which cannot fail.
struct PreparedEdit {
    World world;
    bool changes_world = false;
    EditReport report{};
    /// What is founded, razed or handed over, and who will hold it.
    SettlementId settlement = no_id;
    NationId nation = no_id;
    std::string name{};
    std::vector<Property> properties{};
};

// prepare_edit.cpp
Result<PreparedEdit> prepare_edit(const Sim& sim, const Edit& edit);

// follow_edit.cpp
/// For a place that has been founded or given walls. It begins small, with people from any `mother`, and a castle's
/// garrison comes from the levy as the months go by.
void settle_holding(Sim& sim, SettlementId id, NationId nation, SettlementId mother = no_id);
void empty_holding(Sim& sim, SettlementId id);
/// Lieges, owners, yields and armies come into line with the new world.
void follow_the_land(Sim& sim, const WorldData& before);
/// `sim` is on the edited world, and has the state that went with `before`.
void follow_edit(Sim& sim, const WorldData& before, const Edit& edit, const PreparedEdit& prepared);

// fit_armies.cpp
/// No army stands where it cannot, and each has a way to its goal or gives its mission up.
void fit_armies_to_land(Sim& sim, const WorldData& before);

}  // namespace realmgen::war
