// A hex map as JSON. docs/hexes.md describes the shape.
#pragma once

#include <iosfwd>

#include "realmgen/hexes.hpp"

namespace realmgen {

void write_hex_json(std::ostream& out, const HexMap& hexes);

}  // namespace realmgen
