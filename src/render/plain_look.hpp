// The plain look: one flat colour a tile, with lines and symbols on top.
#pragma once

#include "render/image.hpp"
#include "world/world_data.hpp"

namespace realmgen {

Image draw_plain_look(const WorldData& world, int scale);

}  // namespace realmgen
