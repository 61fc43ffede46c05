// A world's settlements, sites and regions as objects.
#pragma once

#include "formats/tiled/document.hpp"
#include "hex/hex_data.hpp"
#include "world/world_data.hpp"

namespace realmgen::tiled {

/// `nation_ids` has the id that the user knows for each of the world's nations.
void add_world_objects(Document& map, const WorldData& world, std::span<const NationId> nation_ids);
/// Its settlements and sites alone.
void add_hex_objects(Document& map, const hexes::HexData& hexes);

}  // namespace realmgen::tiled
