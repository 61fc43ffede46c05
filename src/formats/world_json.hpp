// A world as JSON. docs/formats.md describes the shape.
#pragma once

#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "formats/json_writer.hpp"
#include "formats/world_json_syntax.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr std::string_view world_json_format = "realmgen-world";
inline constexpr int world_json_version = 1;

/// The records that others refer to by their place in the list.
template <class T>
constexpr bool has_id =
    std::is_same_v<T, Nation> || std::is_same_v<T, Settlement> || std::is_same_v<T, Region> || std::is_same_v<T, Site>;

void write_world_json(std::ostream& out, const World& world);
/// The world is safe to use, but may break the game's rules: see check_world(). The text is freed as soon as it is
/// parsed.
Result<World> read_world_json(std::string text);
Result<World> world_from_json(ParsedWorld parsed);
/// Each value is judged alone; validate() judges the whole.
Result<Recipe> read_recipe_json(const nlohmann::json& json);

// Parts that reports on a world share with it.
/// As members of the open object.
void write_all_but_layers(JsonWriter& json, const World& world);
void write_json(JsonWriter& json, const Recipe& recipe);
void write_json(JsonWriter& json, const Spacing& spacing);
/// "#rrggbb".
std::string color_text(Color color);

}  // namespace realmgen
