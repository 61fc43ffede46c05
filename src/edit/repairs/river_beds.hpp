// Keeps rivers running downhill.
#pragma once

#include "edit/tools/waterworks.hpp"

namespace realmgen::editing {

/// Cuts down the beds of these rivers, and of those that they join, wherever the water would climb.
void lower_beds(Job& job, const Waterworks& works, std::vector<RiverId> rivers);

/// After lower_beds(): fills the beds that lie below the lake which they feed. Gives the rivers that would then climb
/// out of a lake.
std::vector<RiverId> fill_beds(Job& job, const Waterworks& works, std::vector<RiverId> rivers);

}  // namespace realmgen::editing
