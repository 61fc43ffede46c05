// How long the lists and texts in a file may be. Readers ask before they allocate. See docs/limits.md.
// A release may raise these, but never lower them.
#pragma once

#include <string>

#include "recipe/settings.hpp"
#include "recipe/story_rules.hpp"
#include "world/world_data.hpp"

namespace realmgen {

inline constexpr int max_tiles = max_map_side * max_map_side;
inline constexpr int max_settlements = max_capitals + max_castles + max_villages;
/// In any one list that a save has by name.
inline constexpr int most_added_records = 2'000'000;

/// Picks an overload of most_items(). The lists of a campaign have theirs in campaign/limits.hpp.
template <class T>
struct ListOf {};

/// Such as rivers, or the points of a path.
template <class T>
constexpr int most_items(ListOf<T> /*list*/) {
    return max_tiles;
}

constexpr int most_items(ListOf<TerrainType> /*list*/) { return max_terrain_types; }
constexpr int most_items(ListOf<TerrainTypeRule> /*list*/) { return max_terrain_types - terrain_count; }
constexpr int most_items(ListOf<Edit> /*list*/) { return 100'000; }
/// On one place.
constexpr int most_items(ListOf<Property> /*list*/) { return 1000; }
/// More than a recipe can ask for, as a campaign founds nations.
constexpr int most_items(ListOf<Nation> /*list*/) { return 200; }
constexpr int most_items(ListOf<NationRule> /*list*/) { return max_capitals; }
constexpr int most_items(ListOf<Settlement> /*list*/) { return max_settlements; }
constexpr int most_items(ListOf<SettlementRule> /*list*/) { return max_settlements; }
constexpr int most_items(ListOf<Site> /*list*/) { return max_sites; }
constexpr int most_items(ListOf<SiteRule> /*list*/) { return max_sites; }
constexpr int most_items(ListOf<Region> /*list*/) { return no_region; }
constexpr int most_items(ListOf<Route> /*list*/) { return 2'000'000; }
constexpr int most_items(ListOf<Concession> /*list*/) { return 2'000'000; }
constexpr int most_items(ListOf<std::string> /*list*/) { return max_words; }

}  // namespace realmgen
