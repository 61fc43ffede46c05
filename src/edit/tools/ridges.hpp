// The ridges and valleys of new high ground.
#pragma once

#include "edit/tools/stroke.hpp"

namespace realmgen::editing {

/// A height for each dab, from 0 to `whole`, as streams would carve `uplift`, which has the same range. It is the
/// generator's method in small: a slope is its uplift over the square root of the area that drains through it.
std::vector<int> carve_ridges(const Job& job, const std::vector<Dab>& dabs, const std::vector<int>& uplift, int radius);

}  // namespace realmgen::editing
