// A world as JSON. docs/formats.md describes the shape.
#pragma once

#include <iosfwd>

#include "formats/json/field_writer.hpp"
#include "world/world_data.hpp"

namespace realmgen {

struct Standing;

inline constexpr std::string_view world_json_format = "realmgen-world";
inline constexpr int world_json_version = 1;

void write_world_json(std::ostream& out, const World& world);
/// The same shape, with the day, and with `alive` in each nation.
void write_standing_json(std::ostream& out, const Standing& standing);

// Parts that reports on a world share with it.
/// As members of the open object.
void write_all_but_layers(JsonWriter& json, const World& world);
/// A nation's `capital` and `alive` in a campaign, as members of the open object.
void write_fate(JsonWriter& json, const Nation& nation);
void write_json(JsonWriter& json, const Recipe& recipe);
void write_json(JsonWriter& json, const Spacing& spacing);
/// A campaign's, of which some may have fallen.
void write_nations_and_fates(JsonWriter& json, const std::vector<Nation>& nations);
void write_road_kinds(JsonWriter& json);

}  // namespace realmgen
