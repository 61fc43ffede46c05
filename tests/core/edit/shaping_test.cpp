#include "core/edit/editing.hpp"

namespace realmgen::test {
namespace {

using testing::HasSubstr;

TEST_F(Editing, ALakeLevelsItselfAndFindsAnOutlet) {
    EXPECT_THAT(make({.action = Do::paint, .terrain = "Lake", .at = Point{78, 203}, .radius = 5}),
                HasSubstr("drains by a new river"));
    const std::vector<Point> lake = tiles_turned_to(Terrain::lake);
    ASSERT_GT(lake.size(), 40U);
    EXPECT_EQ(now().terrain[now().rivers.back().path.front()], Terrain::lake);
    EXPECT_EQ(now().elevation[now().rivers.back().path.front()], (now().elevation[Point{78, 203}]));
    EXPECT_EQ(now().features.back().kind, FeatureKind::lake);
}

TEST_F(Editing, ANewCoastIsRaggedAroundASureCore) {
    constexpr Point middle{30, 30};
    constexpr int radius = 14;
    make({.action = Do::paint, .terrain = "grassland", .at = middle, .radius = radius});
    int land_beyond = 0;
    int sea_within = 0;
    for_each_within(now().extent, middle, 2 * radius, [&](Point at, int distance) {
        const bool is_new_land = !is_water(now().terrain[at]) && is_water(then().terrain[at]);
        land_beyond += is_new_land && distance > (radius + 2) * (radius + 2) ? 1 : 0;
        sea_within += is_water(now().terrain[at]) && distance < (radius - 2) * (radius - 2) ? 1 : 0;
        if (4 * distance <= radius * radius) {
            EXPECT_EQ(now().terrain[at], Terrain::grassland);
        }
    });
    EXPECT_GT(land_beyond, 10);
    EXPECT_GT(sea_within, 10);
}

TEST_F(Editing, AFineBrushIsExact) {
    make({.action = Do::paint, .terrain = "swamp", .path = {{76, 203}, {79, 203}}});
    EXPECT_THAT(tiles_turned_to(Terrain::swamp),
                testing::ElementsAre(Point{76, 203}, Point{77, 203}, Point{78, 203}, Point{79, 203}));
}

TEST_F(Editing, ARangeHasRidgesAndFoothills) {
    make({.action = Do::paint, .terrain = "mountain", .path = {{72, 203}, {98, 206}}, .radius = 5});
    EXPECT_GT(tiles_turned_to(Terrain::hills).size(), 60U);
    // Along a smooth dome the height would turn from rising to falling once.
    int turns = 0;
    for (int x = 73; x < 98; ++x) {
        const auto height = [&](int offset) { return now().elevation[Point{x + offset, 202}]; };
        turns += height(0) > height(-1) && height(0) > height(1) ? 1 : 0;
    }
    EXPECT_GE(turns, 3);
}

TEST_F(Editing, AFloodedVillageKeepsAnIsletAndGetsAFerry) {
    const Point at = place("Sarai").at;
    EXPECT_THAT(make({.action = Do::paint, .terrain = "sea", .at = at, .radius = 12}),
                HasSubstr("keeps Sarai within reach"));
    EXPECT_TRUE(Pathfinder(editor.world()).find(at, place("Roccenza").at));
    EXPECT_THAT(refusal({.action = Do::paint, .terrain = "lake", .at = at}), HasSubstr("Sarai stands at"));
}

TEST_F(Editing, AHighwaySkirtsANewLake) {
    const Route& route = then().routes.front();
    const Point middle = route.path[route.path.size() / 2];
    EXPECT_THAT(make({.action = Do::paint, .terrain = "lake", .at = middle, .radius = 3}), HasSubstr("laid anew"));
    for (const Point at : tiles_turned_to(Terrain::lake)) EXPECT_EQ(now().road[at], 0);
    EXPECT_EQ(now().routes.size(), then().routes.size());
}

TEST_F(Editing, TerrainFollowsTheHeight) {
    constexpr Point plain{78, 203};
    constexpr Point offshore{232, 60};
    make({.action = Do::raise, .at = plain, .radius = 5, .by = 20000});
    EXPECT_EQ(now().elevation[plain], then().elevation[plain] + 20000);
    EXPECT_EQ(now().terrain[plain], Terrain::mountain);
    const int peak = now().elevation[plain];
    make({.action = Do::smooth, .at = plain, .radius = 5});
    EXPECT_LT(now().elevation[plain], peak - 1000);
    make({.action = Do::raise, .at = plain, .radius = 5, .by = -40000});
    EXPECT_TRUE(is_water(now().terrain[plain]));
    make({.action = Do::raise, .at = offshore, .radius = 6, .by = 14000});
    EXPECT_FALSE(is_water(now().terrain[offshore]));
}

TEST_F(Editing, ARiverPassesItsPointsAndCanBeRemoved) {
    make({.action = Do::river, .name = "The Test", .from = Point{72, 200}, .via = {{84, 204}}});
    const RiverId id = count_of(then().rivers);
    EXPECT_THAT(now().rivers[id].path, testing::Contains(Point{84, 204}));
    EXPECT_THAT(refusal({.action = Do::river, .from = Point{84, 204}}), HasSubstr("there is a river"));
    make({.action = Do::remove_river, .at = Point{84, 204}});
    EXPECT_TRUE(now().rivers[id].path.empty());
    EXPECT_EQ(now().rivers[id].name, "The Test");
    EXPECT_EQ((now().river[Point{84, 204}]), 0);
}

TEST_F(Editing, ALakeWhoseOutletIsRemovedStaysClosed) {
    for (RiverId id = 0; id < count_of(then().rivers); ++id) {
        if (then().terrain[then().rivers[id].path.front()] == Terrain::lake && !is_gone(now().rivers[id]))
            make({.action = Do::remove_river, .river = id});
    }
    EXPECT_EQ(now().rivers.size(), then().rivers.size());
    const auto is_closed_lake = [](const Concession& one) { return one.rule == "outflows" && one.at; };
    EXPECT_TRUE(std::any_of(now().concessions.begin(), now().concessions.end(), is_closed_lake));
}

TEST_F(Editing, AClosedLakeStaysClosedWhenOnlyItsRegionChanges) {
    const World world = *generate({.edition = 2, .preset = "planet", .seed = "22"});
    ASSERT_TRUE(data_of(world).gave_way("outflows"));
    editor = Editor(world);
    make({.action = Do::raze, .settlement = id_of("Yamapul")});
    EXPECT_EQ(now().rivers.size(), world.rivers().size());
}

TEST_F(Editing, ARoadPassesItsPoints) {
    make({.action = Do::road,
          .kind = "trail",
          .from = place("Kulbay").at,
          .to = place("Dargan's Rest").at,
          .via = {{90, 205}}});
    EXPECT_THAT(now().routes.back().path, testing::Contains(Point{90, 205}));
    EXPECT_EQ((now().road_kind[Point{90, 205}]), RoadKind::trail);
    EXPECT_THAT(refusal({.action = Do::road, .from = Point{2, 2}, .to = Point{90, 205}}),
                HasSubstr("cannot end on the sea"));
}

TEST_F(Editing, ABurntBridgeStandsUntilItIsRebuilt) {
    const Point bridge = find_tile(then(), [&](Point at) {
        return then().road_kind[at] == RoadKind::highway && then().river[at] != 0 && !fresh().tile(at)->settlement;
    });
    EXPECT_THAT(make({.action = Do::cut_road, .at = bridge}), HasSubstr("The bridge at"));
    make({.action = Do::found, .kind = "castle", .at = Point{160, 126}});
    EXPECT_EQ(now().road[bridge], 0);
    EXPECT_GT(editor.world().tile(bridge)->cost, fresh().tile(bridge)->cost);
    EXPECT_TRUE(now().gave_way("roads"));

    for_each_side(now().extent, bridge, [&](Point next, int side) {
        if ((then().road[bridge] & side_bit(side)) != 0) make({.action = Do::road, .from = bridge, .to = next});
    });
    EXPECT_FALSE(now().gave_way("roads"));
}

TEST_F(Editing, NoLaterEditBuildsARoadRoundACut) {
    const Point castle = place("Albamonte").at;
    const Point cut =
        find_tile(then(), [&](Point at) { return then().road[at] != 0 && chessboard_distance(at, castle) == 6; });
    make({.action = Do::cut_road, .at = cut});
    const std::string text = make({.action = Do::hand_over, .settlement = id_of("Albamonte"), .nation = 0});
    EXPECT_THAT(text, testing::Not(HasSubstr("road")));
}

TEST_F(Editing, TheOnlyFerryToAVillageCannotBeCut) {
    const Point ferry =
        find_tile(then(), [&](Point at) { return then().road_kind[at] == RoadKind::ferry && at.y < 76; });
    EXPECT_THAT(refusal({.action = Do::cut_road, .at = ferry}), HasSubstr("no way left to Clachveagh"));
}

TEST_F(Editing, AnOwnTerrainTypeHasItsOwnCostAndPassability) {
    constexpr auto lava = static_cast<Terrain>(terrain_count);
    make({.action = Do::add_terrain_type, .name = "lava", .base = Terrain::desert, .cost = 0, .passable = false});
    make({.action = Do::add_terrain_type, .name = "farmland", .base = Terrain::grassland, .cost = 7});
    make({.action = Do::paint, .terrain = "lava", .at = place("Kulbay").at, .radius = 9});
    make({.action = Do::paint, .terrain = "farmland", .at = Point{90, 205}});

    const World loaded = *load_world(save(editor.world()));
    EXPECT_EQ(loaded.tile({90, 205})->cost, 7);
    ASSERT_GT(tiles_turned_to(lava).size(), 100U);
    for (const Point at : tiles_turned_to(lava)) {
        EXPECT_EQ(loaded.tile(at)->terrain, lava);
        EXPECT_EQ(loaded.tile(at)->walkable, now().road[at] != 0);
    }
    EXPECT_THAT(refusal({.action = Do::paint, .terrain = "lavva", .at = Point{}}), HasSubstr("did you mean 'lava'"));
    EXPECT_THAT(refusal({.action = Do::add_terrain_type, .name = "LAVA", .base = Terrain::snow}), HasSubstr("already"));
}

}  // namespace
}  // namespace realmgen::test
