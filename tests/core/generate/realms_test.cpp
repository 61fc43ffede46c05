// Regions grown by travel: where their borders fall, what they promise, and that check_world() holds them to it.
#include <gmock/gmock.h>

#include "algo/front_march.hpp"
#include "generate/pipeline.hpp"
#include "generate/stages.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

using test::paint;
using testing::IsEmpty;

/// A flat plain on which only the regions are left to make. With `nomads`, the last capital is theirs.
WorldDraft plain(Extent size, const std::vector<Point>& capitals, const std::vector<Point>& castles = {},
                 int balance_percent = 10'000, bool nomads = false) {
    const Values values{{"regions.balance_percent", std::to_string(balance_percent)}};
    WorldDraft draft = *start_draft(recipe_of("continent", 1, size, values), nullptr);
    WorldData& world = draft.world;
    const auto add_seat = [&world](SettlementKind kind, Point at) {
        world.regions.emplace_back().seat = count_of(world.settlements);
        Settlement& seat = world.settlements.emplace_back();
        seat.kind = kind;
        seat.at = at;
    };
    for (const Point at : capitals) {
        add_seat(SettlementKind::capital, at);
        const NationId id = count_of(world.nations);
        world.settlements[id].nation = world.nations.emplace_back().capital = id;
    }
    world.nations.back().nomadic = nomads;
    for (const Point at : castles) add_seat(SettlementKind::castle, at);
    return draft;
}

World grown(WorldDraft draft) {
    EXPECT_TRUE(grow_travel_regions(draft));
    return WorldAccess::seal(std::move(draft.world));
}

/// A drawn map has no roads, names or shares, so only the rules of realms apply.
std::set<std::string> broken_realm_rules(const World& world) {
    std::set<std::string> broken;
    for (const char* rule :
         {"seats", "ownership", "lieges", "nomads", "whole_regions", "whole_islands", "whole_nations", "balance"}) {
        if (broken_rules(world).contains(rule)) broken.insert(rule);
    }
    return broken;
}

int tiles_of(const World& world, RegionId region) {
    return static_cast<int>(std::count(world.region_layer().begin(), world.region_layer().end(), region));
}

TEST(FrontMarch, IsRoundOnEvenGround) {
    const Extent size{101, 101};
    const Point middle{50, 50};
    MarchGround ground(size, 1);
    for_each_point(size, [&](Point at) { ground[at] = 14; });
    Layer<std::uint16_t> owners(size);
    Layer<int> times(size);
    march_fronts(ground, {{middle, 1}}, owners, &times);
    std::vector<int> in_order(times.values().begin(), times.values().end());
    std::sort(in_order.begin(), in_order.end());
    const int disc_filled = in_order[5027];  // The area of a disc of radius 40.
    for_each_point(size, [&](Point at) {
        const int distance = distance_squared(at, middle);
        ASSERT_EQ(owners[at], 1);
        ASSERT_TRUE(times[at] <= disc_filled ? distance < 42 * 42 : distance > 38 * 38) << at.x << ", " << at.y;
    });
}

TEST(Realms, BordersSettleOnRivers) {
    WorldDraft draft = plain({80, 24}, {{10, 12}, {70, 12}});
    for (int y = 0; y < 24; ++y) {
        draft.world.river[Point{34, y}] = link_north | link_south;
        draft.world.river_width[Point{34, y}] = 8;
    }
    const World world = grown(std::move(draft));
    for (int y = 0; y < 24; ++y) {
        EXPECT_EQ(world.owner({33, y}), 0);
        EXPECT_EQ(world.owner({35, y}), 1);
    }
}

TEST(Realms, BordersSettleOnCrests) {
    WorldDraft draft = plain({80, 24}, {{10, 12}, {70, 12}});
    paint(draft.world, {32, 0}, {11, 24}, Terrain::mountain);
    for_each_point({80, 24}, [&](Point at) {
        draft.world.elevation[at] = static_cast<std::uint16_t>(60'000 - 1000 * std::abs(at.x - 37));
    });
    const World world = grown(std::move(draft));
    for (int y = 0; y < 24; ++y) {
        EXPECT_EQ(world.owner({36, y}), 0);
        EXPECT_EQ(world.owner({38, y}), 1);
    }
}

/// A mainland in the north with a lake, two capitals and two castles, and a long island with no seat in the south.
World coast() {
    WorldDraft draft = plain({80, 40}, {{8, 8}, {72, 8}}, {{28, 8}, {52, 8}});
    paint(draft.world, {0, 20}, {80, 20}, Terrain::sea);
    paint(draft.world, {10, 30}, {50, 3}, Terrain::forest);
    paint(draft.world, {34, 12}, {12, 5}, Terrain::lake);
    draft.world.settlements.emplace_back().at = {58, 31};
    return grown(std::move(draft));
}

TEST(Realms, AnIslandGoesWholeAndItsVillageWithIt) {
    const World world = coast();
    EXPECT_THAT(broken_realm_rules(world), IsEmpty());
    EXPECT_EQ(world.tile({10, 30})->region, 2);
    EXPECT_EQ(world.tile({59, 32})->region, 2);
    EXPECT_EQ(world.settlements()[4].liege, 2);
    EXPECT_EQ(world.settlements()[2].liege, 0);
    EXPECT_EQ(world.settlements()[3].liege, 1);
}

TEST(Realms, ACastleGoesByTravelAndNotByStraightLine) {
    WorldDraft draft = plain({60, 60}, {{20, 5}, {50, 30}}, {{34, 5}});
    paint(draft.world, {26, 0}, {3, 52}, Terrain::sea);
    EXPECT_EQ(grown(std::move(draft)).settlements()[2].liege, 1);
}

TEST(Realms, BalanceMovesCastlesUnlessRelaxed) {
    const auto liege_of_middle_castle = [](int balance_percent) {
        const World world =
            grown(plain({120, 16}, {{10, 8}, {90, 8}}, {{30, 8}, {70, 8}, {110, 8}, {56, 8}}, balance_percent));
        EXPECT_THAT(broken_realm_rules(world), IsEmpty());
        EXPECT_TRUE(world.concessions().empty());
        return world.settlements()[5].liege;
    };
    EXPECT_EQ(liege_of_middle_castle(10'000), 1);
    EXPECT_EQ(liege_of_middle_castle(130), 0);
}

TEST(Realms, ACapitalOnAnIsletForcesAConcession) {
    WorldDraft draft = plain({40, 16}, {{2, 8}, {30, 8}}, {}, 150);
    paint(draft.world, {4, 0}, {4, 16}, Terrain::sea);
    const World world = grown(std::move(draft));
    ASSERT_EQ(world.concessions().size(), 1U);
    EXPECT_EQ(world.concessions()[0].rule, "balance");
    EXPECT_THAT(broken_realm_rules(world), IsEmpty());
}

TEST(Realms, WithNoCastlesBalanceMovesTheBorder) {
    const std::vector<Point> capitals{{10, 8}, {60, 8}};
    const World lopsided = grown(plain({100, 16}, capitals));
    EXPECT_GT(100 * tiles_of(lopsided, 1), 150 * tiles_of(lopsided, 0));
    const World fair = grown(plain({100, 16}, capitals, {}, 120));
    EXPECT_LE(100 * tiles_of(fair, 1), 120 * tiles_of(fair, 0));
    EXPECT_TRUE(fair.concessions().empty());
}

TEST(Realms, NomadsRangeWideButGiveWayToACastleBehindThem) {
    const World open = grown(plain({120, 60}, {{10, 30}, {70, 30}}, {{10, 5}}, 10'000, true));
    EXPECT_EQ(open.owner({34, 30}), 1);
    const World narrow = grown(plain({120, 30}, {{20, 15}, {60, 15}}, {{100, 15}}, 10'000, true));
    EXPECT_THAT(broken_realm_rules(narrow), IsEmpty());
    EXPECT_TRUE(narrow.concessions().empty());
    EXPECT_GT(tiles_of(narrow, 1), 120 * 30 / 8);
}

TEST(Realms, NomadsOnAnIsthmusForceAConcession) {
    WorldDraft draft = plain({60, 16}, {{5, 8}, {30, 8}}, {{55, 8}}, 10'000, true);
    paint(draft.world, {30, 0}, {1, 8}, Terrain::sea);
    paint(draft.world, {30, 9}, {1, 7}, Terrain::sea);
    const World world = grown(std::move(draft));
    ASSERT_EQ(world.concessions().size(), 1U);
    EXPECT_THAT(broken_realm_rules(world), IsEmpty());
    EXPECT_THAT(broken_realm_rules(edited(world, [](WorldData& w) { w.concessions.clear(); })),
                testing::ElementsAre("whole_nations"));
}

TEST(Realms, CheckCatchesEachFault) {
    const World sound = coast();
    const auto expect = [&](const char* rule, void (*damage)(WorldData&)) {
        EXPECT_THAT(broken_realm_rules(edited(sound, damage)), testing::ElementsAre(rule));
    };
    expect("whole_regions", [](WorldData& w) { w.region[Point{0, 0}] = 2; });
    expect("whole_islands", [](WorldData& w) { w.region[Point{10, 30}] = 0; });
    expect("ownership", [](WorldData& w) { w.region[Point{40, 14}] = no_region; });
    expect("lieges", [](WorldData& w) { w.settlements[4].liege = 0; });
    expect("whole_nations", [](WorldData& w) {
        w.settlements[2].liege = w.settlements[4].nation = w.settlements[2].nation = 1;
        w.settlements[3].liege = w.settlements[3].nation = 0;
    });
    expect("balance", [](WorldData& w) {
        w.settlements[3].liege = w.settlements[3].nation = 0;
        w.recipe.settings["regions.balance_percent"] = "150";
    });
}

TEST(Realms, RecordedTurnsRebuildTheRegions) {
    const Recipe recipe = recipe_of("continent", 7, {128, 128});
    Recording recording;
    GenerateOptions options;
    options.recording = &recording;
    const World world = *generate(recipe, options);
    EXPECT_EQ(world.hash(), generate(recipe)->hash());
    std::erase_if(recording, [](const RecordedStep& step) { return step.kind != StepKind::growth; });
    EXPECT_THAT(recording.size(), testing::AllOf(testing::Gt(50U), testing::Lt(256U)));
    std::vector<std::uint16_t> regions(world.region_layer().size(), no_region);
    for (const RecordedStep& step : recording) {
        for (const TileRun& run : step.runs) {
            std::fill_n(&regions[run.start.y * world.width() + run.start.x], run.length, run.value);
        }
    }
    EXPECT_THAT(regions, testing::ElementsAreArray(world.region_layer()));
}

TEST(Realms, SurviveExtremeSettings) {
    const std::pair<Extent, Values> cases[] = {
        {{64, 64}, {{"settlements.capitals", "1"}}},
        {{64, 64}, {{"settlements.capitals", "64"}, {"settlements.castles", "0"}}},
        {{16, 16}, {}},
        {{16, 900}, {}},
        {{96, 96}, {{"terrain.mountain_percent", "60"}, {"terrain.forest_percent", "5"}}},
        {{16, 16},
         {{"terrain.water_percent", "0"},
          {"terrain.mountain_percent", "0"},
          {"settlements.castles", "251"},
          {"settlements.villages", "0"}}},
    };
    for (auto [size, values] : cases) {
        values["regions.method"] = "travel";
        for (int seed = 0; seed < 4; ++seed) {
            EXPECT_EQ(faults_of(classic_world(seed, size, values)), "") << seed << testing::PrintToString(values);
        }
    }
}

}  // namespace
}  // namespace realmgen::test
