// The recipes that reach what edition 2 does in its own way.
#pragma once

#include "edition_1.hpp"

namespace realmgen {

/// A ring of land round a lagoon, in two colours.
inline Recipe with_outline(Recipe recipe) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for (int y = -45; y < 45; ++y) {
        for (int x = -60; x < 60; ++x) {
            const int far = x * x + 2 * y * y;
            samples->push_back(far > 100 && far < 3000 ? UINT16_MAX : 0);
        }
    }
    recipe.heightmap = Heightmap{120, 90, samples};
    return recipe;
}

inline Recipe with_own_terrain(Recipe recipe) {
    recipe.terrain_types = {
        {.name = "blight", .base = Terrain::swamp, .cost = 45, .percent = 9, .climate = ClimateKind::wet},
        {.name = "lava", .base = Terrain::mountain, .percent = 30, .climate = ClimateKind::hot},
        {.name = "ice", .base = Terrain::sea, .passable = true, .percent = 10, .climate = ClimateKind::cold}};
    return recipe;
}

inline Recipe with_sites_and_a_pin(Recipe recipe) {
    recipe.settlements = {{.kind = SettlementKind::village, .at = Point{12, 30}}};
    recipe.sites = {{.kind = "cave", .count = 6}, {.kind = "wreck", .at = Point{90, 5}}};
    return recipe;
}

inline std::vector<NamedRecipe> in_edition_2(std::vector<NamedRecipe> all, std::string_view prefix) {
    for (NamedRecipe& named : all) named.name.insert(0, prefix), named.recipe.edition = 2;
    return all;
}

/// Frozen: add to these, but change and remove none.
inline std::vector<NamedRecipe> edition_2_recipes() {
    const Values crowded{{"roads.connect", "all"}, {"settlements.villages", "150"}};
    const Values far_south{{"climate.top_latitude", "10"}, {"climate.bottom_latitude", "-90"}};
    const std::vector<NamedRecipe> all{
        {"continent", recipe("continent", "4", 256, 256)},
        {"archipelago", recipe("archipelago", "2", 160, 128)},
        {"highlands", recipe("highlands", "3", 128, 128, crowded)},
        {"lakes", recipe("steppe", "5", 160, 160, {{"terrain.lake_percent", "5"}, {"rivers.catchment", "60"}})},
        {"noise-lakes", recipe("continent", "6", 128, 128, {{"water.method", "noise"}})},
        {"heightmap", with_heightmap(recipe("continent", "7", 110, 90))},
        {"heightmap-level", with_heightmap(recipe("continent", "8", 150, 61, {{"terrain.sea_level", "20%"}}))},
        {"outline", with_outline(recipe("continent", "9", 140, 100))},
        {"own-terrain", with_own_terrain(recipe("continent", "10", 128, 128))},
        {"planet", recipe("planet", "11", 192, 96)},
        {"planet-own-terrain", with_own_terrain(recipe("planet", "12", 77, 51))},
        {"latitudes", with_heightmap(recipe("continent", "13", 110, 90, far_south))},
    };
    return in_edition_2(all, "2-");
}

/// Too much for an unoptimised build: all of edition 1's recipes again, and large planets.
inline std::vector<NamedRecipe> further_edition_2_recipes() {
    std::vector<NamedRecipe> all{{"planet", recipe("planet", "60", 512, 256)},
                                 {"huge-planet", recipe("planet", "61", 2200, 1100)}};
    for (const auto& group : {edition_1_recipes(), huge_recipes()}) all.insert(all.end(), group.begin(), group.end());
    // Edition 2 takes this for an outline with no room on it.
    std::erase_if(all, [](const NamedRecipe& named) { return named.name == "heightmap-flat"; });
    return in_edition_2(all, "2-further-");
}

}  // namespace realmgen
