// Where rivers want to run: smooth, winding lines from the drainage of a coarse grid.
#pragma once

#include <vector>

#include "generate/draft.hpp"

namespace realmgen {

struct Waypoint {
    Point at;
    int width = 1;
};

/// From source to mouth. A tributary's course ends on its river's, and comes after it.
using Course = std::vector<Waypoint>;

std::vector<Course> plan_river_courses(const WorldDraft& draft);

}  // namespace realmgen
