// Where new water meets the land.
#pragma once

#include "edit/tools/relief.hpp"
#include "edit/tools/stroke.hpp"

namespace realmgen::editing {

/// Gives each lake that the job has made or joined one level, and slopes the land within `reach` down to new water.
void settle_new_water(Job& job, const Relief& relief, int reach);

/// The tiles around each settlement and site under the stroke, which are left fit to stand on.
TileSet clearings_in(Job& job, const std::vector<Dab>& dabs, int radius);

}  // namespace realmgen::editing
