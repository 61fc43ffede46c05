// The heights that go with each kind of land in this world, so that new land fits in with the old.
#pragma once

#include "edit/job.hpp"

namespace realmgen::editing {

/// Measured on a sample of the tiles. The heights rise in this order.
struct Relief {
    explicit Relief(const WorldData& world);

    int seabed = 0;
    int sea_level = 0;
    int hill_line = 0;
    int mountain_line = 0;
    int summit = 0;
    int slope = 0;  ///< From one tile of open land to the next.
    bool has_sea = false;
    bool has_hills = false;
};

/// What grows on low ground there, by its moisture.
Terrain lowland_at(const Job& job, Point at);

/// Gives a tile of land another height. If that crosses the line of the hills or the mountains, its terrain follows,
/// unless a place stands on it.
void reshape_land(Job& job, const Relief& relief, Point at, int height);

}  // namespace realmgen::editing
