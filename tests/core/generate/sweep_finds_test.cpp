// Recipes of the kinds on which the sweep found a fault.
#include <gtest/gtest.h>

#include <memory>

#include "base/hash.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

template <class HeightAt>
Recipe on_heightmap(Recipe recipe, Extent size, HeightAt height_at) {
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for_each_point(size, [&](Point at) { samples->push_back(static_cast<std::uint16_t>(height_at(at))); });
    recipe.heightmap = Heightmap{size.width, size.height, samples};
    return recipe;
}

void expect_shares_met(const Recipe& recipe) {
    const World world = *generate(recipe);
    EXPECT_EQ(faults_of(world), "");
    for (const Concession& concession : world.concessions()) EXPECT_NE(concession.rule, "shares");
}

TEST(SweepFinds, SliversDoNotMoveTheShares) {
    const Values drowned{{"terrain.mountain_percent", "24"}, {"terrain.sea_level", "25073"}};
    EXPECT_EQ(faults_of(*generate(recipe_of("steppe", 1172, {151, 163}, drowned))), "");
}

TEST(SweepFinds, PuddlesAndIsletsDoNotMoveTheShares) {
    const auto pitted = [](Point at) { return hash_point(0, at.x, at.y) >> 16; };
    for (const char* water : {"8", "75"}) {
        const Values values{{"terrain.water_percent", water}, {"terrain.lake_percent", "0"}};
        expect_shares_met(on_heightmap(recipe_of("steppe", 1, {128, 128}, values), {128, 128}, pitted));
    }
}

TEST(SweepFinds, StripesDoNotMoveTheShares) {
    const auto striped = [](Point at) { return hash_point(2, 0, at.y) >> 16; };
    const Values values{{"terrain.mountain_percent", "40"}};
    expect_shares_met(on_heightmap(recipe_of("classic", 1, {640, 640}, values), {640, 640}, striped));
}

TEST(SweepFinds, AShareThatFlatLandCannotMeetIsConceded) {
    const auto flat = [](Point at) { return at.x + at.y == 0 ? 1 : 0; };
    int conceded = 0;
    for (int percent = 30; percent < 40; ++percent) {
        const Values values{{"terrain.mountain_percent", std::to_string(percent)}};
        Recipe recipe = on_heightmap(recipe_of("classic", 1, {128, 128}, values), {128, 128}, flat);
        recipe.edition = 1;  // Later ones take the flat for sea.
        const World world = *generate(recipe);
        EXPECT_EQ(faults_of(world), "");
        conceded += count_of(world.concessions());
    }
    EXPECT_GT(conceded, 0);
    EXPECT_LT(conceded, 10);
}

TEST(SweepFinds, CrowdedSitesMayHaveTrailsSideBySide) {
    Recipe recipe = recipe_of("highlands", 1, {20, 20});
    recipe.sites = {{.kind = "lair", .count = 70, .terrain = {Terrain::mountain}}};
    EXPECT_EQ(faults_of(*generate(recipe)), "");
}

TEST(SweepFinds, WaysToManySitesDoNotRunSideBySide) {
    for (int seed = 0; seed < 4; ++seed) {
        Recipe recipe = recipe_of("continent", seed, {256, 256});
        recipe.sites = {{.kind = "wreck", .count = 3000, .terrain = {Terrain::sea}}};
        EXPECT_EQ(faults_of(*generate(recipe)), "");
    }
}

TEST(SweepFinds, AnOutflowThatReachesASpringLengthensItsRiver) {
    const Values values{{"climate.temperature", "8"},
                        {"seeds.land", "11906255942312515473"},
                        {"terrain.lake_percent", "54"},
                        {"terrain.sea_level", "9676"}};
    Recipe recipe = recipe_of("continent", 4356, {106, 138}, values);
    recipe.edition = 2;
    EXPECT_EQ(faults_of(*generate(recipe)), "");
}

TEST(SweepFinds, ACrossLinkDoesNotRunBesideTheRoadThatItCrosses) {
    const Values values{{"climate.rainfall", "99"},
                        {"climate.temperature", "10"},
                        {"seeds.climate", "8958167843563963641"},
                        {"terrain.forest_percent", "31"}};
    Recipe recipe = recipe_of("highlands", 72130, {123, 119}, values);
    recipe.edition = 2;
    EXPECT_EQ(faults_of(*generate(recipe)), "");
}

}  // namespace
}  // namespace realmgen::test
