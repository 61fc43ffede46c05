// The game's own terrain types.
#pragma once

#include "world/world_data.hpp"

namespace realmgen {

/// The type that `rule` describes, to follow those that are `known`. Refuses a name that is taken, and a bad value.
Result<TerrainType> make_terrain_type(std::span<const TerrainType> known, const TerrainTypeRule& rule);

/// The index of the type with that name, in any letter case.
std::optional<Terrain> find_terrain_type(std::span<const TerrainType> types, std::string_view name);

}  // namespace realmgen
