#include <gmock/gmock.h>

#include <algorithm>

#include "base/random.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

std::vector<Terrain> terrain_before_repair(const World& world) {
    std::vector<Terrain> terrain(world.terrain_layer().begin(), world.terrain_layer().end());
    for (const CarvedTile& tile : world.carved()) terrain[data_of(world).extent.index(tile.at)] = tile.former;
    return terrain;
}

TEST(Classic, SeedsOfMixedSizesPassTheCheck) {
    const std::vector<Extent> sizes{{16, 16}, {16, 900}, {900, 16}, {51, 49}, {128, 128}, {200, 130}};
    for (int seed = 0; seed < 90; ++seed) {
        EXPECT_EQ(faults_of(classic_world(seed, sizes[seed % sizes.size()])), "") << "seed " << seed;
    }
    EXPECT_EQ(faults_of(classic_world(1, {700, 600})), "");
}

TEST(Classic, TheLastNationIsNomadicAndRulesFromHiwa) {
    const World world = classic_world(3, {256, 256});
    ASSERT_EQ(world.nations().size(), 5U);
    EXPECT_EQ(world.settlements().size(), 5U + 33U + 99U);
    for (const Nation& nation : world.nations()) EXPECT_EQ(nation.nomadic, nation.capital == 4);
    EXPECT_EQ(world.settlements()[4].name, "Hiwa");
    EXPECT_EQ(world.routes().size(), 10U);
}

TEST(Classic, OneCapitalHasNoNomadsAndNoCastlesLeavesVillagesToCapitals) {
    const World alone = classic_world(3, {64, 64}, {{"settlements.capitals", "1"}});
    EXPECT_FALSE(alone.nations()[0].nomadic);
    EXPECT_EQ(faults_of(alone), "");
    const World open = classic_world(3, {64, 64}, {{"settlements.castles", "0"}, {"settlements.villages", "30"}});
    for (const Settlement& village : open.settlements().subspan(5)) EXPECT_LT(village.liege, 5);
    EXPECT_EQ(faults_of(open), "");
}

TEST(Classic, MoreVillagesMoveNoSeatAndNoTerrain) {
    for (int seed = 0; seed < 10; ++seed) {
        const World few = classic_world(seed, {128, 128}, {{"settlements.villages", "3"}});
        const World many = classic_world(seed, {128, 128}, {{"settlements.villages", "900"}});
        ASSERT_EQ(few.regions().size(), many.regions().size());
        for (const Region& region : few.regions()) {
            EXPECT_EQ(few.settlements()[region.seat].at, many.settlements()[region.seat].at);
            EXPECT_EQ(few.settlements()[region.seat].name, many.settlements()[region.seat].name);
        }
        EXPECT_EQ(terrain_before_repair(few), terrain_before_repair(many));
    }
}

TEST(Classic, LakesSitOnPeaksOnlyWithNoShift) {
    const auto percent_of_lakes_on_peaks = [](const Values& values) {
        int lakes = 0;
        int high = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const World world = classic_world(seed, {256, 256}, values);
            for (std::size_t tile = 0; tile < world.terrain_layer().size(); ++tile) {
                if (world.terrain_layer()[tile] != Terrain::lake) continue;
                ++lakes;
                high += world.elevation_layer()[tile] > 41000 ? 1 : 0;
            }
        }
        return 100 * high / lakes;
    };
    EXPECT_GT(percent_of_lakes_on_peaks({{"terrain.noise_shift", "0"}}), 40);
    EXPECT_LT(percent_of_lakes_on_peaks({}), 12);
}

TEST(Classic, RepairOpensOnlyWhatIsNeeded) {
    int repaired = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const World world = classic_world(seed, {128, 128}, {{"terrain.water_percent", "25"}});
        repaired += world.carved().empty() ? 0 : 1;
        if (world.carved().empty()) continue;
        // The last way that was opened is needed whole: closing any one tile of it strands a settlement again.
        const CarvedTile last = world.carved().back();
        const World closed = edited(world, [&](WorldData& data) {
            data.terrain[last.at] = last.former;
            data.carved.pop_back();
        });
        EXPECT_THAT(broken_rules(closed), testing::ElementsAre("reachable")) << "seed " << seed;
        EXPECT_LT(world.carved().size(), 100U);
    }
    EXPECT_GT(repaired, 5);
    EXPECT_LT(repaired, 40);
}

/// Whether two rows or two columns of road run side by side for five tiles.
bool has_ladder(const World& made) {
    const WorldData& world = data_of(made);
    const auto paved = [&](Point corner, Extent size) {
        bool all = world.extent.contains(corner + Point{size.width - 1, size.height - 1});
        for_each_point(size, [&](Point at) { all = all && world.road_kind[corner + at] != RoadKind::none; });
        return all;
    };
    bool found = false;
    for_each_point(world.extent, [&](Point at) { found = found || paved(at, {5, 2}) || paved(at, {2, 5}); });
    return found;
}

TEST(Classic, LaddersAreRare) {
    int ladders = 0;
    for (int seed = 0; seed < 100; ++seed) ladders += has_ladder(classic_world(seed, {64, 64})) ? 1 : 0;
    EXPECT_LE(ladders, 3);
    EXPECT_FALSE(has_ladder(classic_world(42, {87, 57})));
    EXPECT_FALSE(has_ladder(classic_world(2, {128, 128})));
}

TEST(Classic, CountsAreMetOrRefusedByName) {
    const auto refusal = [](Extent size, const Values& values) {
        const Result<World> world = generate(recipe_of("classic", 1, size, values));
        EXPECT_EQ(world.error().kind, ErrorKind::impossible);
        return world.error().message;
    };
    EXPECT_THAT(refusal({16, 16}, {{"settlements.capitals", "50"}, {"settlements.capital_spacing", "10"}}),
                AllOf(ContainsRegex("placed [0-9] of 50 capitals"), HasSubstr("settlements.capital_spacing")));
    EXPECT_THAT(refusal({16, 16}, {{"settlements.villages", "1000000"}}), HasSubstr("of 1000000 villages"));
    EXPECT_THAT(refusal({64, 64}, {{"terrain.sea_level", "65535"}}), HasSubstr("terrain.sea_level"));
}

TEST(Classic, AutomaticSpacingShrinksUntilEveryTileIsSettled) {
    const World world = classic_world(1, {16, 16},
                                      {{"terrain.water_percent", "0"},
                                       {"terrain.mountain_percent", "0"},
                                       {"settlements.castles", "51"},
                                       {"settlements.villages", "200"}});
    EXPECT_EQ(world.settlements().size(), 256U);
    EXPECT_EQ(faults_of(world), "");
}

}  // namespace
}  // namespace realmgen::test
