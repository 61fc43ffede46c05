#include <gmock/gmock.h>

#include <algorithm>

#include "base/angle.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

using testing::HasSubstr;
using enum SettlementKind;

Recipe story(const std::string& preset, int seed) {
    Recipe recipe = recipe_of(preset, seed, {72, 64}, {{"settlements.village_spacing", "3"}});
    recipe.nations = {{.name = "A \"B\" <c> & d, é", .capital = "Harbour", .color = Color{1, 2, 3}, .at = Point{0, 0}},
                      {.nomadic = true, .at = Point{36, 30}},
                      {.name = "Third", .culture = "Fjord"}};
    recipe.settlements = {{castle, "Rock", 2, Point{50, 20}},
                          {village, "Twin", {}, Point{51, 20}},
                          {village, "Far", 1, Point{71, 63}},
                          {castle, "Loose", 0, {}}};
    recipe.sites = {{.kind = "dungeon", .count = 2, .terrain = {Terrain::mountain}, .spacing = 2},
                    {.kind = "old_ruin", .count = 4},
                    {.kind = "lair", .name = "Deep", .at = Point{3, 60}}};
    return recipe;
}

template <class Table>
auto places(const Table& table) {
    std::vector<std::pair<int, int>> list;
    list.reserve(table.size());
    for (const auto& one : table) list.emplace_back(one.at.x, one.at.y);
    return list;
}

TEST(Story, PinsHoldOverAHundredSeedsInEveryPreset) {
    for (const Preset& preset : presets()) {
        for (int seed = 0; seed < trials(100); ++seed) {
            SCOPED_TRACE(std::string(preset.name) + " " + std::to_string(seed));
            Recipe recipe = story(std::string(preset.name), seed);
            recipe.settings["regions.balance_percent"] = "10000";  // Evening out so small a map is what takes time.
            const Result<World> world = generate(recipe);
            ASSERT_TRUE(world) << world.error().message;
            ASSERT_EQ(faults_of(*world), "");
            const auto named = [&](Point at) {
                return world->settlements()[world->tile(at).value_or(Tile{}).settlement.value_or(3)];
            };
            EXPECT_EQ(named({0, 0}).name, "Harbour");
            EXPECT_EQ(named({36, 30}).nation, 1);
            EXPECT_EQ(named({50, 20}).name + named({51, 20}).name + named({71, 63}).name, "RockTwinFar");
            EXPECT_EQ(std::pair(named({50, 20}).nation, named({71, 63}).nation), std::pair(2, 1));
            EXPECT_TRUE(world->nations()[1].nomadic && !world->nations()[4].nomadic);
            EXPECT_EQ(world->nations()[2].culture, "fjord");
            EXPECT_EQ(world->sites().size(), 7U);
        }
    }
}

TEST(Story, SurvivesASaveAndIsChecked) {
    const World world = *generate(story("continent", 1));
    EXPECT_EQ(load_world(save(world))->recipe(), world.recipe());
    EXPECT_THAT(world.sites()[2].name, testing::EndsWith(" Old Ruin"));
    const auto broken = [&](const std::function<void(WorldData&)>& edit) { return broken_rules(edited(world, edit)); };
    EXPECT_THAT(broken([](WorldData& w) { w.nations[0].color = {}; }), testing::ElementsAre("pins"));
    EXPECT_THAT(broken([](WorldData& w) { w.settlements[5].name = "Renamed"; }), testing::ElementsAre("pins"));
    EXPECT_THAT(broken([](WorldData& w) { w.sites[0].kind = "cave"; }), testing::ElementsAre("sites"));
    EXPECT_THAT(broken([](WorldData& w) {
                    w.sites.push_back({"wreck", "Wreck", {71, 0}});
                }),
                testing::ElementsAre("reachable"));
}

TEST(Story, ContradictionsAreRefusedByName) {
    const auto refusal = [](const std::function<void(Recipe&)>& edit) {
        Recipe recipe = story("classic", 1);
        edit(recipe);
        return generate(recipe).error().message;
    };
    EXPECT_THAT(refusal([](Recipe& r) { r.settlements[1].at = r.settlements[0].at; }),
                testing::ContainsRegex("Rock.*Twin.*both pinned"));
    EXPECT_THAT(refusal([](Recipe& r) {
                    r.settlements[2].at = Point{72, 0};
                }),
                testing::ContainsRegex("Far.*off the map"));
    EXPECT_THAT(refusal([](Recipe& r) { r.sites[2].name = "ROCK"; }), HasSubstr("repeats the name ROCK"));
    EXPECT_THAT(refusal([](Recipe& r) { r.settlements[0].nation = 1; }),
                testing::ContainsRegex("Rock.*nomads hold no castles"));
    EXPECT_THAT(refusal([](Recipe& r) { r.settlements[0].nation = 5; }), HasSubstr("nations run from 0 to 4"));
    EXPECT_THAT(refusal([](Recipe& r) { r.settings["settlements.castles"] = "1"; }), HasSubstr("lists 2 castles"));
    EXPECT_THAT(refusal([](Recipe& r) { r.sites[0].spacing = 500; }), HasSubstr("placed 1 of 2 sites of kind dungeon"));
    EXPECT_THAT(refusal([](Recipe& r) {
                    r.nations.assign(5, {.nomadic = true});
                    r.settlements = {{castle}};
                }),
                HasSubstr("only nomads"));
}

TEST(Story, AllNationsMayBeNomadicAndThereMayBeMoreThanFive) {
    for (const char* preset : {"classic", "steppe"}) {
        Recipe recipe = recipe_of(preset, 1, {96, 96});
        recipe.nations.assign(7, {.nomadic = true});
        const World world = *generate(recipe);
        EXPECT_EQ(world.regions().size(), 7U);
        EXPECT_GT(world.settlements().size(), 20U);
        EXPECT_EQ(faults_of(world), "");
    }
}

TEST(Story, SitesMoveNoSettlement) {
    for (int seed = 0; seed < 20; ++seed) {
        Recipe recipe = story(std::string(presets()[seed % presets().size()].name), seed);
        recipe.settings["regions.balance_percent"] = "10000";
        const World with = *generate(recipe);
        recipe.sites.clear();
        EXPECT_EQ(places(with.settlements()), places(generate(recipe)->settlements()));
    }
}

TEST(Story, WordListsAreUsedUpBeforeNamesAreMade) {
    Recipe recipe = recipe_of("continent", 1, {128, 128});
    recipe.nations = {{.words = {.names = {"Mine"}}}};
    recipe.words = {{"Alone", "alone"}, {"Ash", "Elm"}, {"by", "ton", "wick"}};
    const World world = *generate(recipe);
    std::set<std::string> names;
    for (const Settlement& settlement : world.settlements()) names.insert(settlement.name);
    EXPECT_EQ(world.settlements()[0].name, "Mine");
    EXPECT_THAT(names, testing::IsSupersetOf({"Ashby", "Ashton", "Ashwick", "Elmby", "Elmton", "Elmwick"}));
    EXPECT_EQ(names.count("Alone") + names.count("alone"), 1U);
    EXPECT_EQ(faults_of(world), "");
}

TEST(Rerolls, ChangeOnlyTheirOwnPart) {
    const auto made = [](int seed, const Values& values) {
        return *generate(recipe_of("continent", seed, {128, 128}, values));
    };
    const auto same_land = [](const World& a, const World& b) {
        return std::equal(a.elevation_layer().begin(), a.elevation_layer().end(), b.elevation_layer().begin());
    };
    const World world = made(1, {});
    const World renamed = made(1, {{"seeds.names", "other"}});
    EXPECT_EQ(places(renamed.settlements()), places(world.settlements()));
    EXPECT_THAT(renamed.region_layer(), testing::ElementsAreArray(world.region_layer()));
    EXPECT_NE(renamed.settlements()[9].name, world.settlements()[9].name);
    const World resettled = made(1, {{"seeds.nations", "2"}});
    EXPECT_TRUE(same_land(resettled, world));
    EXPECT_NE(places(resettled.settlements()), places(world.settlements()));
    EXPECT_TRUE(same_land(made(2, {{"seeds.land", "001"}}), world));
    EXPECT_FALSE(same_land(made(1, {{"seeds.land", "2"}}), world));
    EXPECT_EQ(made(1, {{"seeds.roads", "Auto"}}).hash(), world.hash());
}

/// A hill with folds, in steps of `step`, on a floor of 0.
Recipe own_land(Extent image, Extent map, int step) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for_each_point(image, [&](Point at) {
        const int height = 60000 -
                           scale(distance_squared(at, {image.width / 2, image.height / 2}), 220000, image.area()) +
                           2 * sine(at.x * 23) + 2 * sine(at.y * 31);
        samples->push_back(static_cast<std::uint16_t>(std::max(height, 0) / step * step));
    });
    Recipe recipe = recipe_of("continent", 1, map, {{"terrain.water_percent", "25"}});
    recipe.heightmap = Heightmap{image.width, image.height, samples, "hill.png"};
    return recipe;
}

TEST(OwnLand, KeepsEveryHeightButInLakesAndRivers) {
    for (const int step : {1, 257, 4369}) {
        const Recipe recipe = own_land({160, 140}, {160, 140}, step);
        const World world = *generate(recipe);
        EXPECT_EQ(faults_of(world), "") << step;
        EXPECT_GT(world.rivers().size(), 5U);
        const std::vector<std::uint16_t>& samples = *recipe.heightmap.value_or(Heightmap{}).samples;
        for (std::size_t tile = 0; tile < samples.size(); ++tile) {
            if (world.river_layer()[tile] != 0 || world.terrain_layer()[tile] == Terrain::lake) continue;
            ASSERT_EQ(world.elevation_layer()[tile], samples[tile]);
        }
    }
}

TEST(OwnLand, IsResampledBothWays) {
    for (const Extent map : {Extent{40, 50}, Extent{300, 200}}) {
        const World world = *generate(own_land({100, 100}, map, 1));
        EXPECT_EQ(faults_of(world), "");
        EXPECT_NEAR(data_of(world).elevation[(Point{map.width / 2, map.height / 2})], 60000, 4500);
        EXPECT_EQ(world.elevation_layer().front(), 0);
    }
}

TEST(OwnLand, ASaveNeedsNoImageButARecipeKnowsIt) {
    Recipe recipe = own_land({64, 64}, {64, 64}, 1);
    const World loaded = *load_world(save(*generate(recipe)));
    EXPECT_EQ(faults_of(loaded), "");
    EXPECT_THAT(generate(loaded.recipe()).error().message, HasSubstr("hill.png"));
    Heightmap image = loaded.recipe().heightmap.value_or(Heightmap{});
    const auto with = [&](std::shared_ptr<const std::vector<std::uint16_t>> samples) {
        image.samples = std::move(samples);
        Recipe again = loaded.recipe();
        again.heightmap = image;
        return generate(again);
    };
    EXPECT_EQ(with(recipe.heightmap.value_or(Heightmap{}).samples)->hash(), loaded.hash());
    EXPECT_THAT(with(own_land({64, 64}, {64, 64}, 2).heightmap.value_or(Heightmap{}).samples).error().message,
                HasSubstr("has changed"));
    EXPECT_THAT(with(std::make_shared<std::vector<std::uint16_t>>(64 * 64, 7)).error().message,
                HasSubstr("one height all over"));
    EXPECT_THAT(with(std::make_shared<std::vector<std::uint16_t>>(9, 7)).error().message, HasSubstr("does not fit"));
}

}  // namespace
}  // namespace realmgen::test
