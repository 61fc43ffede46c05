// The tiles look: the world in the 16-pixel tileset.
#pragma once

#include "render/tiles/tile_index.hpp"
#include "render/view.hpp"
#include "world/world_data.hpp"

namespace realmgen {

Image draw_tile_look(const WorldData& world, const View& view);

}  // namespace realmgen
