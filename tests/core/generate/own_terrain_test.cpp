#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "support/refusals.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

constexpr auto first_own_type = static_cast<Terrain>(terrain_count);

Recipe with_types(Recipe recipe, std::vector<TerrainTypeRule> types) {
    recipe.terrain_types = std::move(types);
    return recipe;
}

World world_with_type(const TerrainTypeRule& rule, const std::string& preset = "continent", int seed = 1) {
    return *generate(with_types(recipe_of(preset, seed, {128, 128}), {rule}));
}

/// Over the tiles of the first own type.
double mean_over_type(const World& world, const std::function<int(Point)>& value_at) {
    double sum = 0;
    int count = 0;
    for_each_point(data_of(world).extent, [&](Point at) {
        if (data_of(world).typed_terrain()[at] != first_own_type) return;
        sum += value_at(at);
        ++count;
    });
    return sum / count;
}

TEST(OwnTerrain, MistakesAreFoundWithoutGenerating) {
    const auto judged = [](std::vector<TerrainTypeRule> types) { return validate(with_types({}, std::move(types))); };
    EXPECT_TRUE(judged({{.name = "fen", .percent = 100}, {.name = "ice", .base = Terrain::sea, .percent = 100}}));
    EXPECT_THAT(judged({{.name = " "}}), IsRefusedWith("number 1: a terrain type needs a name"));
    EXPECT_THAT(judged({{.name = "Forest"}}), IsRefusedWith("called Forest already"));
    EXPECT_THAT(judged({{.name = "fen"}, {.name = " FEN"}}), IsRefusedWith("number 2: there is a terrain type called"));
    EXPECT_THAT(judged({{.name = "fen", .base = static_cast<Terrain>(200)}}), IsRefusedWith("a built-in terrain"));
    EXPECT_THAT(judged({{.name = "fen", .cost = 251}}), IsRefusedWith("from 1 to 250"));
    EXPECT_THAT(judged({{.name = "lava", .base = Terrain::mountain, .cost = 9}}), IsRefusedWith("is not passable"));
    EXPECT_THAT(judged({{.name = "fen", .percent = -1}}), IsRefusedWith("from 0 to 100"));
    EXPECT_THAT(judged({{.name = "fen", .climate = ClimateKind::wet}}), IsRefusedWith("is spread nowhere"));
    EXPECT_THAT(judged({{.name = "fen", .percent = 60}, {.name = "bog", .percent = 41}}),
                IsRefusedWith("cover 101% of the land"));
    std::vector<TerrainTypeRule> many;
    while (count_of(many) < 54) many.push_back({.name = concat("type ", many.size())});
    EXPECT_TRUE(judged(many));
    many.push_back({.name = "one more"});
    EXPECT_THAT(judged(many), IsRefusedWith("at most 54"));
}

TEST(OwnTerrain, TakesItsShareAndMovesNothingOnEveryPresetAndEdition) {
    int edition = 0;
    for (const Preset& preset : presets()) {
        SCOPED_TRACE(preset.name);
        Recipe recipe = recipe_of(std::string(preset.name), 3, {128, 128});
        recipe.edition = edition++ % latest_edition + 1;
        const World plain = *generate(recipe);
        const World world = *generate(
            with_types(recipe, {{.name = "blight", .base = Terrain::swamp, .cost = 45, .percent = 12},
                                {.name = "lava", .base = Terrain::mountain, .percent = 3, .climate = ClimateKind::hot},
                                {.name = "unused"}}));
        EXPECT_EQ(faults_of(world), "");
        const auto before = data_of(plain).terrain.values();
        const auto after = world.terrain_layer();
        const auto land = static_cast<double>(std::count_if(before.begin(), before.end(), std::not_fn(is_water)));
        for (const auto& [type, percent] : {std::pair{10, 12}, {11, 3}, {12, 0}}) {
            const auto tiles = std::count(after.begin(), after.end(), static_cast<Terrain>(type));
            EXPECT_NEAR(100 * static_cast<double>(tiles) / land, percent, 0.5);
        }
        for (int tile = 0; tile < count_of(after); ++tile) {
            // By name, since a planet's sea ice comes after the game's types.
            const Point at = data_of(world).extent.point(tile);
            const bool is_same = data_of(world).type_at(at).name == data_of(plain).type_at(at).name;
            ASSERT_TRUE(is_same || (after[tile] >= first_own_type && !is_water(before[tile])));
        }
        const World stripped = edited(world, [&](WorldData& data) {
            data.terrain = Layer<Terrain>(data_of(plain).terrain);
            data.own_terrain = Layer<Terrain>(data_of(plain).own_terrain);
            data.terrain_types.erase(data.terrain_types.begin() + terrain_count,
                                     data.terrain_types.begin() + terrain_count + 3);
            data.concessions = data_of(plain).concessions;
        });
        EXPECT_EQ(stripped.hash(), plain.hash());
    }
}

TEST(OwnTerrain, LiesInPatchesThatSuitItsClimate) {
    const auto spread = [](ClimateKind climate) {
        return world_with_type({.name = "own", .percent = 10, .climate = climate});
    };
    const auto row = [](const World& world) { return mean_over_type(world, [](Point at) { return at.y; }); };
    const auto moisture = [](const World& world) {
        return mean_over_type(world, [&](Point at) { return data_of(world).moisture[at]; });
    };
    const World temperate = spread(ClimateKind::temperate);
    EXPECT_LT(row(spread(ClimateKind::cold)) + 10, row(temperate));
    EXPECT_GT(row(spread(ClimateKind::hot)) - 10, row(temperate));
    EXPECT_GT(moisture(spread(ClimateKind::wet)), moisture(spread(ClimateKind::dry)) + 50);

    const WorldData& data = data_of(temperate);
    const auto like_neighbours = [&](Point at) {
        int alike = 0;
        for_each_side(data.extent, at,
                      [&](Point next, int) { alike += data.own_terrain[next] == first_own_type ? 1 : 0; });
        return alike;
    };
    EXPECT_GT(mean_over_type(temperate, like_neighbours), 3);
}

TEST(OwnTerrain, AWaterBaseSpreadsOverThatWater) {
    const World world =
        world_with_type({.name = "ice", .base = Terrain::sea, .cost = 30, .passable = true, .percent = 25});
    EXPECT_EQ(faults_of(world), "");
    EXPECT_EQ(mean_over_type(world, [&](Point at) { return data_of(world).region[at]; }), no_region);
    const Point ice =
        find_tile(data_of(world), [&](Point at) { return data_of(world).own_terrain[at] == first_own_type; });
    EXPECT_EQ(world.tile(ice).value_or(Tile{}).cost, 30);
}

TEST(OwnTerrain, AnImpassableTypeCutsNoPlaceOff) {
    for (int seed = 1; seed <= trials(4); ++seed) {
        Recipe recipe =
            recipe_of(seed % 2 == 0 ? "classic" : "highlands", seed, {96, 96}, {{"roads.connect", "capitals"}});
        recipe.sites = {{.kind = "lair", .count = 10, .terrain = {Terrain::forest}}};
        const World world = *generate(with_types(recipe, {{.name = "thorns", .passable = false, .percent = 65}}));
        EXPECT_EQ(faults_of(world), "");
        Pathfinder pathfinder(world);
        const auto expect_open = [&](Point at) {
            EXPECT_TRUE(data_of(world).type_at(at).passable);
            EXPECT_TRUE(pathfinder.find(world.settlements().front().at, at));
        };
        for (const Settlement& settlement : world.settlements()) expect_open(settlement.at);
        for (const Site& site : world.sites()) expect_open(site.at);
    }
}

TEST(OwnTerrain, WhatCannotBeKeptIsConceded) {
    const World world = world_with_type({.name = "waste", .base = Terrain::desert, .percent = 100});
    EXPECT_EQ(faults_of(world), "");
    const World unexcused = edited(world, [](WorldData& data) { data.concessions.clear(); });
    EXPECT_THAT(broken_rules(unexcused), testing::IsSupersetOf({"terrain_types", "shares"}));
}

TEST(OwnTerrain, ConcedesTheForestThatAHeightmapsLandWasDue) {
    // Half of the map is land, which is more than the preset has, so more forest is due too.
    auto samples = std::make_shared<std::vector<std::uint16_t>>(128 * 128);
    std::fill_n(samples->begin(), 64 * 128, UINT16_MAX);
    for (int percent = 10; percent <= 70; percent += 10) {
        Recipe recipe = with_types(recipe_of("archipelago", 1, {128, 128}),
                                   {{.name = "waste", .base = Terrain::snow, .percent = percent}});
        recipe.heightmap = Heightmap{128, 128, samples};
        EXPECT_EQ(faults_of(*generate(recipe)), "") << percent;
    }
}

TEST(OwnTerrain, IsSavedAndRecorded) {
    Recording recording;
    const Recipe recipe = with_types(recipe_of("continent", 2, {48, 48}), {{.name = "fen", .percent = 20}});
    const World world = *generate(recipe, {.recording = &recording});
    EXPECT_EQ(load_world(save(world))->hash(), world.hash());
    int tiles = 0;
    for (const TileRun& run : recording.back().runs) tiles += run.value == terrain_count ? run.length : 0;
    EXPECT_GT(tiles, 0);
    EXPECT_EQ(tiles, std::count(world.terrain_layer().begin(), world.terrain_layer().end(), first_own_type));
}

}  // namespace
}  // namespace realmgen::test
