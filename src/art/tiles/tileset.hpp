// The tileset as one picture. tile_index.hpp says which tile is where.
#pragma once

#include <span>

#include "art/image.hpp"
#include "art/tiles/own_tiles.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

/// The fixed tiles, which are the same for every world, and then each nation's towns and borders, and then `own`.
Image draw_tileset(std::span<const Nation> nations, const OwnTiles& own = {});

}  // namespace realmgen
