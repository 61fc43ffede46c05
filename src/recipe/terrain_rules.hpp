// What the game's own terrain types must satisfy, in a recipe or in an edit.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "base/status.hpp"
#include "realmgen/story.hpp"

namespace realmgen {

// A recipe is checked without a world, so these repeat what src/world knows. own_terrain.cpp asserts that they agree.
inline constexpr std::array<std::string_view, 10> built_in_terrain_names{
    "grassland", "forest", "mountain", "lake", "sea", "hills", "steppe", "desert", "swamp", "snow"};
inline constexpr int max_own_terrain_types = 54;
inline constexpr int max_terrain_cost = 250;

/// What a type is spread over, and what its `percent` is a share of.
enum class Spread : std::uint8_t { land, lakes, sea };
inline constexpr std::array<std::string_view, 3> spread_names{"the land", "the lakes", "the sea"};

constexpr Spread spread_of(Terrain base) {
    return base == Terrain::lake ? Spread::lakes : base == Terrain::sea ? Spread::sea : Spread::land;
}

/// `taken` has the names of the types that there are already, with the built-in ones.
Status check_terrain_rule(const TerrainTypeRule& rule, std::span<const std::string_view> taken);

/// The same for all of a recipe's types, and for how they are spread.
Status check_terrain_rules(std::span<const TerrainTypeRule> rules);

}  // namespace realmgen
