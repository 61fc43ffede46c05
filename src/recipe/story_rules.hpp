// What a recipe's story must satisfy, and what follows from it.
#pragma once

#include <vector>

#include "recipe/settings.hpp"

namespace realmgen {

// A file may hold no more than these, so a recipe that had more would give a world that cannot be loaded.
inline constexpr int max_sites = 100'000;
inline constexpr int max_words = 1'000'000;
inline constexpr std::size_t max_text_bytes = 4096;
inline constexpr std::size_t longest_name = 200;

/// Refuses a story that contradicts itself or the settings, naming the entries at fault.
Status check_story(const Recipe& recipe, const Settings& settings);

bool is_nomadic(const Recipe& recipe, int nation_count, NationId nation);

/// A rule for each settlement of a kind that the story describes, capitals included. They are the first of their kind
/// in the world, in this order.
std::vector<SettlementRule> rules_for(const Recipe& recipe, SettlementKind kind);

/// The hash that names a heightmap's samples.
std::string hash_of_samples(const Heightmap& heightmap);

}  // namespace realmgen
