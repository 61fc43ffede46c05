// A world's areas, lines and places as GeoJSON (RFC 7946). docs/geojson.md describes the features.
#pragma once

#include <iosfwd>

#include "realmgen/world.hpp"

namespace realmgen {

struct Standing;

void write_geojson(std::ostream& out, const World& world);
/// The same shape, with the day, and with `alive` in each nation.
void write_standing_geojson(std::ostream& out, const Standing& standing);

}  // namespace realmgen
