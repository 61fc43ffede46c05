// A battlefield as JSON. docs/formats.md describes the shape.
#pragma once

#include <iosfwd>

#include "realmgen/battlefield.hpp"

namespace realmgen {

void write_battlefield_json(std::ostream& out, const Battlefield& field);

}  // namespace realmgen
