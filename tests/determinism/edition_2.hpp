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

inline std::vector<NamedRecipe> edition_2_recipes() {
    const Values crowded{{"roads.connect", "all"}, {"settlements.villages", "150"}};
    const Values far_south{{"climate.top_latitude", "10"}, {"climate.bottom_latitude", "-90"}};
    std::vector<NamedRecipe> all{
        {"2-continent", recipe("continent", "4", 256, 256)},
        {"2-archipelago", recipe("archipelago", "2", 160, 128)},
        {"2-highlands", recipe("highlands", "3", 128, 128, crowded)},
        {"2-lakes", recipe("steppe", "5", 160, 160, {{"terrain.lake_percent", "5"}, {"rivers.catchment", "60"}})},
        {"2-noise-lakes", recipe("continent", "6", 128, 128, {{"water.method", "noise"}})},
        {"2-heightmap", with_heightmap(recipe("continent", "7", 110, 90))},
        {"2-heightmap-level", with_heightmap(recipe("continent", "8", 150, 61, {{"terrain.sea_level", "20%"}}))},
        {"2-outline", with_outline(recipe("continent", "9", 140, 100))},
        {"2-own-terrain", with_own_terrain(recipe("continent", "10", 128, 128))},
        {"2-planet", recipe("planet", "11", 192, 96)},
        {"2-planet-own-terrain", with_own_terrain(recipe("planet", "12", 77, 51))},
        {"2-latitudes", with_heightmap(recipe("continent", "13", 110, 90, far_south))},
    };
    for (NamedRecipe& named : all) named.recipe.edition = 2;
    return all;
}

}  // namespace realmgen
