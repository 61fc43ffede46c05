// The atlas look: shaded relief, smooth coasts, rivers, roads and borders. Symbols and words go on top of it.
#pragma once

#include "art/view.hpp"
#include "world/world_data.hpp"

namespace realmgen {

Image draw_atlas_look(const WorldData& world, const View& view);

}  // namespace realmgen
