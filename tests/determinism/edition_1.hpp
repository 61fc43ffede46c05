// The recipes whose worlds must be the same everywhere, for ever. They also run unoptimised and emulated, so most are
// small.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "realmgen/recipe.hpp"

namespace realmgen {

struct NamedRecipe {
    std::string name;  ///< One word.
    Recipe recipe;
};

using Values = std::map<std::string, std::string>;

inline Recipe recipe(const char* preset, const char* seed, int width, int height, Values settings = {}) {
    settings["map.width"] = std::to_string(width);
    settings["map.height"] = std::to_string(height);
    return {.edition = 1, .preset = preset, .seed = seed, .settings = std::move(settings)};
}

inline Recipe with_story(Recipe recipe) {
    recipe.nations = {{.name = "Île", .at = Point{2, 2}}, {.nomadic = true}, {.culture = "jade"}};
    recipe.settlements = {{SettlementKind::castle, "Rock", 2, Point{40, 40}}, {SettlementKind::village, "Loose", 0}};
    recipe.sites = {{.kind = "mine", .count = 3, .terrain = {Terrain::mountain}},
                    {.kind = "wreck", .at = Point{90, 5}}};
    recipe.words = {{"Alone"}, {"Ash", "Elm"}, {"by", "ton"}};
    return recipe;
}

/// An 8-bit dome, of another size than the map.
inline Recipe with_heightmap(Recipe recipe) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for (int y = 0; y < 61; ++y) {
        for (int x = 0; x < 150; ++x)
            samples->push_back(static_cast<std::uint16_t>(x * (149 - x) * y * (60 - y) / 20000 * 257));
    }
    recipe.heightmap = Heightmap{150, 61, samples};
    return recipe;
}

/// A chequerboard of pits and plateaus, with a tie at every step.
inline Recipe with_pits(Recipe recipe) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x)
            samples->push_back(
                x % 3 == 0 && y % 3 == 0 ? 0 : static_cast<std::uint16_t>(30000 + (x / 16 + y / 16) % 2 * 9000));
    }
    recipe.heightmap = Heightmap{128, 128, samples};
    return recipe;
}

/// On a peak, in the sea and side by side, and sworn to nations that are far away.
inline Recipe with_awkward_pins(Recipe recipe) {
    recipe.nations = {{.capital = "Corner", .color = Color{1, 2, 3}, .at = Point{0, 0}},
                      {.at = Point{70, 70}, .words = {{"First", "Second"}, {"Dun"}, {"more", "less"}}}};
    for (int step = 0; step < 9; ++step) {
        const SettlementKind kind = step % 3 == 0 ? SettlementKind::castle : SettlementKind::village;
        recipe.settlements.push_back({.kind = kind, .nation = step % 2, .at = Point{8 + 8 * step, 40 + step % 2}});
    }
    recipe.settlements.push_back({.kind = SettlementKind::castle, .name = "Drifter", .nation = 2});
    return recipe;
}

inline Recipe with_sites(Recipe recipe) {
    recipe.sites = {{.kind = "dragon_lair", .count = 12, .terrain = {Terrain::mountain}},
                    {.kind = "wreck", .count = 4, .terrain = {Terrain::sea, Terrain::lake}, .spacing = 6},
                    {.kind = "ruin", .count = 30},
                    {.kind = "ruin", .name = "Old Tower", .at = Point{1, 1}}};
    return recipe;
}

inline Recipe with_only_nomads(Recipe recipe) {
    recipe.nations.assign(3, {.nomadic = true});
    recipe.settings["settlements.capitals"] = "3";
    return recipe;
}

/// Their capital stands on a causeway one tile wide, with castles beyond it.
inline Recipe with_nomads_between(Recipe recipe) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 200; ++x)
            samples->push_back(x > 90 && x < 110 && y != 8 ? 0 : static_cast<std::uint16_t>(30000 + 9 * x * y));
    }
    recipe.heightmap = Heightmap{200, 16, samples};
    recipe.settings.insert({{"terrain.sea_level", "10000"}, {"settlements.capitals", "2"}});
    recipe.nations = {{.at = Point{20, 8}}, {.at = Point{100, 8}}};
    return recipe;
}

/// Large enough to be read in several parts.
inline Recipe with_flats(Recipe recipe) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>(400 * 400);
    samples->front() = 1;
    recipe.heightmap = Heightmap{400, 400, samples};
    return recipe;
}

inline Recipe classic(const char* seed, int width, int height, Values settings = {}) {
    return recipe("classic", seed, width, height, std::move(settings));
}

inline std::vector<NamedRecipe> classic_recipes() {
    return {
        {"classic", classic("Hiwa", 256, 256)},
        {"seed-zero", classic("0", 128, 128)},
        {"seed-largest", classic("18446744073709551615", 128, 128)},
        {"seed-past-largest", classic("18446744073709551616", 64, 64)},
        {"seed-accents", classic("Île d'Été, Søndergård", 97, 131)},
        {"seed-wide-letters", classic("王国 🏰", 64, 64)},
        {"smallest", classic("1", 16, 16)},
        {"tall", classic("2", 16, 900)},
        {"wide", classic("3", 900, 16)},
        {"odd", classic("4", 51, 49)},
        {"large", classic("5", 701, 613)},
        {"rugged",
         classic(
             "6", 160, 160,
             {{"terrain.water_percent", "35"}, {"terrain.mountain_percent", "40"}, {"terrain.forest_percent", "10"}})},
        {"crowded", classic("7", 200, 150,
                            {{"settlements.capitals", "12"},
                             {"settlements.castles", "40"},
                             {"settlements.villages", "200"},
                             {"settlements.village_spacing", "4"}})},
        {"fine-grained", classic("9", 150, 110, {{"terrain.feature_size", "16"}, {"terrain.noise_shift", "7"}})},
        {"sea-level", classic("10", 128, 96, {{"terrain.sea_level", "24000"}})},
        {"roads-to-all", classic("11", 140, 140, {{"roads.connect", "all"}})},
        {"lonely", classic("8", 80, 80, {{"settlements.capitals", "1"}, {"settlements.castles", "0"}})},
        {"classic-banded", classic("23", 512, 300, {{"roads.connect", "castles"}})},
    };
}

inline std::vector<NamedRecipe> preset_recipes() {
    return {
        {"continent", recipe("continent", "Hiwa", 256, 256)},
        {"continent-gulf", recipe("continent", "Quillon", 256, 256)},
        {"continent-large", recipe("continent", "12", 640, 530)},
        // Large enough for its regions to grow in windows.
        {"continent-windows", recipe("continent", "22", 1400, 430)},
        {"continent-smallest", recipe("continent", "13", 16, 16)},
        {"continent-tall", recipe("continent", "14", 16, 900)},
        {"archipelago", recipe("archipelago", "Hiwa", 256, 256)},
        {"archipelago-trails", recipe("archipelago", "Søndergård", 200, 170, {{"roads.connect", "castles"}})},
        {"archipelago-wide", recipe("archipelago", "24", 500, 40)},
        {"highlands", recipe("highlands", "Hiwa", 256, 256)},
        {"highlands-trails", recipe("highlands", "15", 150, 150, {{"roads.connect", "all"}})},
        {"steppe", recipe("steppe", "Hiwa", 256, 256)},
        {"steppe-nine", recipe("steppe", "16", 87, 157, {{"settlements.capitals", "9"}})},
    };
}

inline std::vector<NamedRecipe> mixed_recipes() {
    return {
        {"noise-with-rivers",
         classic("17", 128, 128,
                 {{"rivers.method", "drainage"}, {"roads.method", "terrain"}, {"regions.method", "travel"}})},
        {"noise-with-climate", classic("25", 100, 80, {{"water.method", "basins"}, {"biomes.method", "climate"}})},
        {"noise-with-suited", classic("26", 90, 110, {{"settlements.method", "suited"}})},
        {"eroded-with-rings",
         recipe("continent", "27", 120, 100,
                {{"roads.method", "straight"}, {"regions.method", "rings"}, {"roads.connect", "all"}})},
        {"eroded-with-noise", recipe("highlands", "28", 96, 96,
                                     {{"water.method", "noise"},
                                      {"biomes.method", "noise"},
                                      {"rivers.method", "none"},
                                      {"settlements.method", "random"}})},
        {"hiwa-elsewhere",
         recipe("steppe", "29", 96, 64, {{"names.nomad_capital", "hiwa"}, {"terrain.shape", "islands"}})},
    };
}

inline std::vector<NamedRecipe> extreme_recipes() {
    const Values any_balance{{"regions.balance_percent", "10000"}};
    const auto lopsided = [&](Values settings) {
        settings.insert(any_balance.begin(), any_balance.end());
        return settings;
    };
    return {
        {"frozen-over",
         recipe("continent", "30", 90, 90, lopsided({{"climate.temperature", "0"}, {"climate.rainfall", "0"}}))},
        {"desert",
         recipe(
             "steppe", "31", 110, 110,
             lopsided({{"climate.temperature", "100"}, {"climate.rainfall", "0"}, {"terrain.forest_percent", "0"}}))},
        {"swamp",
         recipe("continent", "32", 110, 110,
                lopsided({{"climate.rainfall", "100"}, {"rivers.catchment", "20"}, {"terrain.lake_percent", "10"}}))},
        {"drowned", recipe("continent", "33", 130, 130, lopsided({{"terrain.sea_level", "22000"}}))},
        {"dry",
         recipe("highlands", "34", 80, 80, lopsided({{"terrain.water_percent", "0"}, {"terrain.feature_size", "4"}}))},
        {"walled-in", recipe("highlands", "35", 128, 128,
                             lopsided({{"terrain.mountain_percent", "70"},
                                       {"terrain.hill_percent", "0"},
                                       {"settlements.villages", "120"}}))},
        {"most-nations", recipe("steppe", "36", 160, 160, lopsided({{"settlements.capitals", "64"}}))},
        {"tight-balance",
         recipe("highlands", "37", 200, 200, {{"regions.balance_percent", "115"}, {"settlements.castles", "70"}})},
        {"hard-spacing", recipe("continent", "38", 128, 128,
                                lopsided({{"settlements.capital_spacing", "38"},
                                          {"settlements.castle_spacing", "16"},
                                          {"settlements.village_spacing", "9"}}))},
        {"jammed-spacing", classic("39", 64, 64, {{"settlements.capital_spacing", "36"}})},
        {"names-run-out", classic("40", 200, 200, {{"settlements.capitals", "1"}, {"settlements.villages", "12000"}})},
        {"unbalanced", recipe("archipelago", "1", 160, 16, {{"settlements.castles", "12"}})},
        {"scarce-land", recipe("archipelago", "51", 256, 256, lopsided({{"terrain.water_percent", "86"}}))},
        {"tangled-trails",
         recipe("steppe", "52", 48, 48,
                lopsided({{"settlements.capitals", "30"}, {"settlements.villages", "700"}, {"roads.connect", "all"}}))},
        {"landmarks-run-out",
         recipe("continent", "53", 128, 128, {{"settlements.capitals", "1"}, {"settlements.villages", "4000"}})},
        {"smallest-fields", classic("41", 48, 48, {{"battlefield.size", "32"}})},
        {"large-fields", recipe("highlands", "42", 48, 48, lopsided({{"battlefield.size", "100"}}))},
    };
}

inline std::vector<NamedRecipe> story_recipes() {
    const Values rerolled{{"seeds.land", "a"},  {"seeds.climate", "b"}, {"seeds.nations", "3"}, {"seeds.villages", "d"},
                          {"seeds.roads", "e"}, {"seeds.sites", "f"},   {"seeds.names", "g"}};
    return {
        {"story", with_story(recipe("continent", "18", 128, 128, {{"seeds.names", "é"}}))},
        {"story-classic", with_story(classic("43", 100, 100))},
        {"heightmap", with_heightmap(recipe("continent", "19", 110, 90))},
        {"heightmap-sea-level", with_heightmap(recipe("continent", "44", 150, 61, {{"terrain.sea_level", "20000"}}))},
        {"heightmap-pits", with_pits(recipe("highlands", "45", 128, 128))},
        {"awkward-pins",
         with_awkward_pins(recipe("archipelago", "46", 96, 96, {{"regions.balance_percent", "10000"}}))},
        {"awkward-pins-peaks", with_awkward_pins(classic("47", 96, 96, {{"terrain.mountain_percent", "50"}}))},
        {"sites", with_sites(recipe("continent", "48", 128, 128, rerolled))},
        {"sites-classic", with_sites(classic("49", 96, 96))},
        {"sites-crowded", with_sites(recipe("highlands", "54", 40, 40,
                                            {{"terrain.water_percent", "20"},
                                             {"terrain.mountain_percent", "3"},
                                             {"regions.balance_percent", "10000"}}))},
        {"nomads-in-the-way",
         with_nomads_between(
             recipe("steppe", "55", 200, 16, {{"settlements.castles", "8"}, {"regions.balance_percent", "10000"}}))},
        {"heightmap-flat", with_flats(classic("1", 128, 128, {{"terrain.mountain_percent", "31"}}))},
        {"only-nomads", with_only_nomads(recipe("steppe", "50", 100, 100))},
    };
}

/// For the coarser grids, which only such maps have. They are too slow to run unoptimised.
inline std::vector<NamedRecipe> huge_recipes() {
    return {
        {"huge-continent", recipe("continent", "Hiwa", 1100, 1100, {{"roads.connect", "all"}})},
        {"huge-highlands", recipe("highlands", "56", 2100, 2060)},
        {"huge-archipelago", recipe("archipelago", "57", 4100, 4100)},
        {"huge-steppe", recipe("steppe", "58", 8192, 200, {{"settlements.capitals", "20"}})},
        {"huge-classic", classic("59", 2048, 2048)},
    };
}

/// Frozen: add to these, but change and remove none.
inline std::vector<NamedRecipe> edition_1_recipes() {
    std::vector<NamedRecipe> all;
    for (const auto& group : {classic_recipes(), preset_recipes(), mixed_recipes(), extreme_recipes(), story_recipes()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace realmgen
