// Giving land to regions, and taking it away. repair_regions() then sees to what is cut off.
#pragma once

#include "base/function_ref.hpp"
#include "edit/job.hpp"
#include "edit/tools/way_search.hpp"

namespace realmgen::editing {

/// The seat of the tile's region, or the nearest seat if it has none.
SettlementId seat_for(const WorldData& world, Point at);

/// `seat` has one, unless it has never been a seat.
std::optional<RegionId> region_of(const WorldData& world, SettlementId seat);

/// What it costs a region to spread over a tile of land. Borders settle on the ridges and rivers where it is high.
std::function<int(Point)> spreading_costs(const Job& job);

/// False, with nothing changed, for the sea and for the ground around another region's seat.
bool take_tile(Job& job, RegionId region, Point at);

/// Leaves all of the region's tiles for its neighbours to share.
void release_region(Job& job, RegionId region);

/// For a new seat: takes the land that it reaches sooner than the old seats do, from its own nation and from the one
/// that held its tile, or else from one region alone.
void grow_region(Job& job, RegionId region, std::optional<RegionId> only_from = {});

/// Takes a strip of land from `at` to the nearest tile for which is_goal holds, for that tile's region. False, with
/// nothing changed, if there is none near.
bool reach_out(Job& job, Point at, FunctionRef<bool(Point)> is_goal);

/// Gives a village to the seat of the land that it stands on.
void swear_to_region(Job& job, SettlementId village);

}  // namespace realmgen::editing
