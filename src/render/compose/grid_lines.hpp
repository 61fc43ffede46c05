// Lines between tiles.
#pragma once

#include "art/view.hpp"
#include "render/artwork/brush.hpp"

namespace realmgen {

/// At small scales they part tens or hundreds of tiles. Every tenth is darker.
void draw_grid(Brush& brush, const View& view);

}  // namespace realmgen
