// The file that maps terrains, roads and towns to a user's own tiles.
#pragma once

#include <string>

#include "formats/host.hpp"
#include "formats/tiled/mapping.hpp"

namespace realmgen {

/// One file may serve both, but must have ground for every terrain of the one in hand.
enum class MapKind : std::uint8_t { world, battlefield };

/// The mapping's image has the host's name.
Result<tiled::Mapping> read_tileset_toml(const std::string& path, MapKind kind, const Host& host);

}  // namespace realmgen
