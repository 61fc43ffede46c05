// A world as JSON. docs/formats.md describes the shape.
#pragma once

#include <iosfwd>
#include <string>

#include "formats/json_writer.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

struct Standing;

inline constexpr std::string_view world_json_format = "realmgen-world";
inline constexpr int world_json_version = 1;

/// The records that others refer to by their place in the list.
template <class T>
constexpr bool has_id =
    std::is_same_v<T, Nation> || std::is_same_v<T, Settlement> || std::is_same_v<T, Region> || std::is_same_v<T, Site>;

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
/// "#rrggbb".
std::string color_text(Color color);

}  // namespace realmgen
