// A world as JSON. docs/formats.md describes the shape.
#pragma once

#include <iosfwd>
#include <string>

#include "formats/json_writer.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

void write_world_json(std::ostream& out, const World& world);

// Parts that reports on a world share with it.
void write_json(JsonWriter& json, const Recipe& recipe);
void write_json(JsonWriter& json, const Spacing& spacing);
/// "#rrggbb".
std::string color_text(Color color);

}  // namespace realmgen
