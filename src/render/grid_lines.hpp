// The grid that a picture can have over it.
#pragma once

#include "art/view.hpp"

namespace realmgen {

/// Lines go between tiles, or between tens or hundreds of them when tiles are small. Every tenth is darker.
void draw_grid(Image& image, const View& view);

}  // namespace realmgen
