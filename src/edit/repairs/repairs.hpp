// What follows an edit. Each repair looks only around the tiles and places that the job has touched, and relies on the
// world having been sound before.
#pragma once

#include "edit/job.hpp"

namespace realmgen::editing {

/// Rivers run downhill to an end. A lake that needs an outlet gets one if `finds_outlets`, or else a concession.
void repair_rivers(Job& job, bool finds_outlets);

/// All but the sea has an owner, and each piece of a region is joined to its seat or has a concession. What `claimant`
/// has just gained stays its own, wherever it lies.
void repair_regions(Job& job, std::optional<RegionId> claimant);

/// Villages follow the borders, and castles their capitals.
void repair_lieges(Job& job);

/// Roads bridge or skirt what has become water or impassable, and ferries leave what has become land.
void repair_roads(Job& job);

/// Every settlement and site can be reached. Unless it `may_build` trails, it refuses an edit that cuts one off.
Status repair_access(Job& job, bool may_build);

/// Each route follows the roads as they are now, or is dropped.
void repair_routes(Job& job);

/// The features, the carved tiles and the spacing describe the world as it is now.
void repair_records(Job& job);

}  // namespace realmgen::editing
