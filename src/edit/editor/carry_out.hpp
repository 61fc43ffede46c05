// An edit from start to end, for the Editor, for recipes and for campaigns.
#pragma once

#include "edit/job.hpp"

namespace realmgen::editing {

/// Does what is asked, repairs what that breaks, and adds the edit to the world's recipe. A refusal changes nothing.
/// What the edit replaced goes to any `patch`.
Result<EditReport> carry_out(World& world, const Settings& settings, const Edit& edit, RealmNames realm_names = {},
                             Patch* patch = nullptr);

/// Makes a recipe's edits on the world that the rest of it gave.
Result<World> replay_edits(WorldData fresh, const Settings& settings);

}  // namespace realmgen::editing
