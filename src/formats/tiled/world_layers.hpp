// The layers that show a world. It must outlive them.
#pragma once

#include "art/view.hpp"
#include "formats/tiled/mapping.hpp"
#include "world/world_data.hpp"

namespace realmgen::tiled {

/// In realmgen's art.
void add_art_layers(Document& map, const WorldData& world, Overlays overlays);
/// In the user's tiles. The mapping must outlive them too.
void add_mapped_layers(Document& map, const WorldData& world, const Mapping& mapping, Overlays overlays);

}  // namespace realmgen::tiled
