// What goes on top of a look: settlement symbols, labels, the title, the legend and the scale bar.
#pragma once

#include "art/view.hpp"
#include "world/world_data.hpp"

namespace realmgen {

void annotate_atlas(Image& image, const WorldData& world, const View& view);
/// The tileset draws its own settlements, so this adds only words.
void annotate_tiles(Image& image, const WorldData& world, const View& view);

}  // namespace realmgen
