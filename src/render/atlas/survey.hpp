// Measures of the whole map that set the palette's range and the relief's strength, whatever part is drawn.
#pragma once

#include "world/world_data.hpp"

namespace realmgen::atlas {

struct Survey {
    /// `step` is the tiles to a cell.
    Survey(const WorldData& world, int step);

    float sea_floor = 0;
    float sea_level = 0;
    float summit = 0;        ///< Nearly all land is lower. Always above sea_level.
    float snow_line = 0;     ///< The highest mountains reach above it.
    float exaggeration = 0;  ///< Turns a rise per cell into a slope that is about 1 on steep ground.
    bool has_climate = false;
};

}  // namespace realmgen::atlas
