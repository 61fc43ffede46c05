// Roads that follow the land: what they do on ground made for the purpose, in whole worlds, and what check_world()
// catches.
#include <gmock/gmock.h>

#include <algorithm>

#include "generate/pipeline.hpp"
#include "generate/stages.hpp"
#include "shaping/road_network.hpp"
#include "support/worlds.hpp"
#include "world/movement.hpp"

namespace realmgen::test {
namespace {

using test::paint;
using testing::Contains;

/// Level grassland, 96x64, with capitals at the given places.
WorldDraft plain_with(const std::vector<Point>& capitals, Values values = {}) {
    WorldDraft draft = *start_draft(recipe_of("continent", 1, {96, 64}, std::move(values)), nullptr);
    for (const Point at : capitals) {
        const int id = draft.capital_count();
        draft.world.nations.emplace_back().capital = id;
        draft.world.regions.emplace_back().seat = id;
        draft.world.settlements.push_back({SettlementKind::capital, "", at, id, std::nullopt});
    }
    return draft;
}

void settle(WorldDraft& draft, SettlementKind kind, Point at) {
    if (kind == SettlementKind::castle) draft.world.regions.emplace_back().seat = count_of(draft.world.settlements);
    draft.world.settlements.push_back({kind, "", at, 0, 0});
}

const WorldData& with_roads(WorldDraft& draft) {
    EXPECT_TRUE(lay_terrain_roads(draft));
    EXPECT_TRUE(repair_access(draft));
    return draft.world;
}

int count_roads(const WorldData& world, const std::function<bool(Point)>& matches) {
    int count = 0;
    for_each_point(world.extent, [&](Point at) { count += world.road[at] != 0 && matches(at) ? 1 : 0; });
    return count;
}

int roads_on(const WorldData& world, Terrain kind) {
    return count_roads(world, [&](Point at) { return world.terrain[at] == kind; });
}

TEST(Roads, CrossARangeAtItsPass) {
    WorldDraft draft = plain_with({{8, 20}, {88, 20}});
    paint(draft.world, {42, 0}, {12, 64}, Terrain::mountain);
    paint(draft.world, {42, 40}, {12, 3}, Terrain::hills);
    EXPECT_EQ(roads_on(with_roads(draft), Terrain::mountain), 0);
}

TEST(Roads, GoRoundAPondButFerryOverAStrait) {
    WorldDraft draft = plain_with({{8, 30}, {88, 30}});
    paint(draft.world, {20, 25}, {8, 10}, Terrain::lake);
    paint(draft.world, {50, 0}, {20, 64}, Terrain::sea);
    const WorldData& world = with_roads(draft);
    EXPECT_EQ(roads_on(world, Terrain::lake), 0);
    EXPECT_THAT(roads_on(world, Terrain::sea), testing::AllOf(testing::Ge(20), testing::Le(25)));
}

TEST(Roads, AFerryOnASmallMapFindsTheChannelBetweenIslands) {
    const World world = *generate(recipe_of("archipelago", 42, {57, 87}));
    for (const Route& route : world.routes()) {
        const int afloat = count_where(route.path, [&](Point at) { return is_water(data_of(world).terrain[at]); });
        EXPECT_LE(afloat, manhattan_distance(route.path.front(), route.path.back()));
    }
}

TEST(Roads, BridgeARiverOnOneTile) {
    WorldDraft draft = plain_with({{45, 4}, {51, 60}});
    for (int y = 1; y < 64; ++y) add_link(draft.world.river, {48, y - 1}, {48, y});
    const WorldData& world = with_roads(draft);
    EXPECT_EQ(count_roads(world, [&](Point at) { return world.river[at] != 0; }), 1);
}

TEST(Roads, WanderOnAPlain) {
    WorldDraft draft = plain_with({{4, 30}, {92, 30}});
    const WorldData& world = with_roads(draft);
    EXPECT_GT(count_roads(world, [](Point at) { return at.y != 30; }), 30);
    EXPECT_LT(count_of(world.routes.at(0).path), 130);
}

TEST(Roads, CallAtACastleOnTheWay) {
    WorldDraft without = plain_with({{4, 30}, {92, 30}});
    const TilePath path = with_roads(without).routes.at(0).path;
    const Point castle = path[path.size() / 2] + Point{0, 3};
    ASSERT_EQ(without.world.road[castle], 0);
    WorldDraft draft = plain_with({{4, 30}, {92, 30}});
    settle(draft, SettlementKind::castle, castle);
    EXPECT_THAT(with_roads(draft).routes.at(0).path, Contains(castle));
}

TEST(Roads, CloseARingOfCapitals) {
    WorldDraft draft = plain_with({{12, 8}, {48, 4}, {84, 8}, {84, 56}, {48, 60}, {12, 56}});
    EXPECT_GE(count_of(with_roads(draft).routes), 6);
}

TEST(Roads, ATrailEndsAtTheHighwayAndItsRouteGoesOn) {
    WorldDraft draft = plain_with({{4, 10}, {92, 10}}, {{"roads.connect", "castles"}});
    settle(draft, SettlementKind::castle, {40, 50});
    const WorldData& world = with_roads(draft);
    const Route& route = world.routes.at(1);
    EXPECT_EQ(route.path.back(), world.settlements[route.to].at);
    const auto is_trail = [&](Point at) { return world.road_kind[at] == RoadKind::trail; };
    EXPECT_TRUE(std::is_partitioned(route.path.begin(), route.path.end(), is_trail));
    EXPECT_GT(std::count_if(route.path.begin(), route.path.end(), std::not_fn(is_trail)), 15);
}

TEST(Roads, AFerryServesAnIslandInALakeAndRepairOpensOnlyItsMountains) {
    WorldDraft draft = plain_with({{4, 30}});
    paint(draft.world, {20, 10}, {70, 44}, Terrain::lake);
    paint(draft.world, {40, 20}, {40, 20}, Terrain::grassland);
    paint(draft.world, {60, 20}, {9, 20}, Terrain::mountain);
    paint(draft.world, {60, 18}, {20, 1}, Terrain::grassland);  // A way round, were two tiles of water opened.
    settle(draft, SettlementKind::village, {44, 30});
    settle(draft, SettlementKind::village, {75, 30});
    const WorldData& world = with_roads(draft);
    EXPECT_EQ(count_of(world.routes), 1);
    EXPECT_GE(roads_on(world, Terrain::lake), 20);
    ASSERT_EQ(count_of(world.carved), 9);
    for (const CarvedTile& tile : world.carved) {
        EXPECT_EQ(tile.former, Terrain::mountain);
        EXPECT_EQ(world.terrain[tile.at], Terrain::hills);
    }
}

TEST(Paving, GoesRoundASquareThatItWouldClose) {
    WorldData world({16, 16});
    const TilePath bend{{5, 5}, {5, 6}, {6, 6}, {6, 5}};
    pave(world, bend, RoadKind::highway);
    EXPECT_EQ(pave(world, {{5, 5}, {6, 5}}, RoadKind::trail), bend);
    EXPECT_EQ(world.road[(Point{5, 5})], link_south);
}

TEST(Paving, LeavesNoStubWhereItsOwnLinksWouldCloseASquare) {
    WorldData world({16, 16});
    const TilePath corner{{5, 5}, {5, 6}, {6, 6}};
    pave(world, corner, RoadKind::highway);
    EXPECT_EQ(pave(world, {{5, 5}, {6, 5}, {6, 6}}, RoadKind::trail), corner);
    EXPECT_EQ(world.road[(Point{6, 5})], 0);
}

TEST(Roads, CoverAtMostThreePercentOfWalkableLandOrEightWithTrailsToCastles) {
    for (const char* preset : {"continent", "archipelago", "highlands", "steppe"}) {
        for (int seed = 0; seed < 4; ++seed) {
            for (const auto& [connect, percent] : {std::pair{"capitals", 3}, std::pair{"castles", 8}}) {
                const World made = *generate(recipe_of(preset, seed, {256, 256}, {{"roads.connect", connect}}));
                const WorldData& world = data_of(made);
                const auto land =
                    std::count_if(world.terrain.values().begin(), world.terrain.values().end(), is_passable);
                const int roads = count_roads(world, [&](Point at) { return !is_water(world.terrain[at]); });
                EXPECT_LE(100 * roads, percent * land) << preset << ' ' << seed;
            }
        }
    }
}

TEST(Roads, HighwaysDoNotDependOnTheVillages) {
    const auto highways = [](const char* villages) {
        const World world = *generate(
            recipe_of("archipelago", 2, {128, 128}, {{"settlements.villages", villages}, {"roads.connect", "all"}}));
        std::vector<bool> tiles;
        for (const RoadKind kind : world.road_kind_layer()) tiles.push_back(kind == RoadKind::highway);
        return tiles;
    };
    EXPECT_THAT(highways("0"), Contains(true));
    EXPECT_EQ(highways("0"), highways("60"));
}

TEST(Roads, KeepTheirRulesAtTheExtremes) {
    const std::pair<Extent, Values> extremes[] = {
        {{16, 16}, {}},
        {{16, 900}, {}},
        {{128, 128}, {{"settlements.capitals", "64"}}},
        {{96, 96}, {{"terrain.mountain_percent", "60"}, {"terrain.feature_size", "6"}}},
        {{40, 40}, {{"terrain.mountain_percent", "0"}, {"settlements.villages", "1350"}}},
    };
    for (auto [size, values] : extremes) {
        values["roads.method"] = "terrain";
        for (const char* connect : {"capitals", "all"}) {
            values["roads.connect"] = connect;
            EXPECT_EQ(faults_of(classic_world(1, size, values)), "") << testing::PrintToString(values);
        }
    }
}

/// The rules that an archipelago breaks once it is damaged.
std::set<std::string> rules_broken_by(const std::function<void(WorldData&)>& damage) {
    static const World sound = *generate(recipe_of("archipelago", 1, {192, 192}));
    EXPECT_EQ(faults_of(sound), "");
    return broken_rules(edited(sound, damage));
}

/// Draws roads on the open sea in the map's corner.
auto drawing(std::vector<TilePath> lanes) {
    return [lanes = std::move(lanes)](WorldData& world) {
        for (const TilePath& lane : lanes) {
            for (std::size_t step = 1; step < lane.size(); ++step) add_link(world.road, lane[step - 1], lane[step]);
            for (const Point at : lane) world.road_kind[at] = RoadKind::ferry;
        }
    };
}

auto changing_kind(RoadKind from, RoadKind to) {
    return [=](WorldData& world) {
        world.road_kind[find_tile(world, [&](Point at) { return world.road_kind[at] == from; })] = to;
    };
}

auto opening(Terrain former, Terrain opened) {
    return [=](WorldData& world) {
        const Point tile = find_tile(world, [&](Point at) { return world.terrain[at] == former; });
        world.terrain[tile] = opened;
        world.carved.push_back({tile, former});
    };
}

TEST(CheckRoads, CatchesASquare) {
    EXPECT_THAT(rules_broken_by(drawing({{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}})), Contains("road squares"));
}

TEST(CheckRoads, CatchesRoadsSideBySideButAllowsAFork) {
    const TilePath eastward{{0, 0}, {1, 0}, {2, 0}};
    EXPECT_THAT(rules_broken_by(drawing({eastward, {{0, 1}, {1, 1}, {2, 1}}})), Contains("side by side"));
    EXPECT_THAT(rules_broken_by(drawing({{{0, 0}, {0, 1}, {0, 2}}, {{1, 0}, {1, 1}, {1, 2}}})),
                Contains("side by side"));
    EXPECT_THAT(rules_broken_by(drawing({eastward, {{0, 0}, {0, 1}, {1, 1}}})), testing::Not(Contains("side by side")));
}

TEST(CheckRoads, CatchesALinkOnNoRoute) {
    EXPECT_THAT(rules_broken_by(drawing({{{0, 0}, {1, 0}}})), Contains("routes"));
}

TEST(CheckRoads, CatchesAFerryOnLandAndAHighwayOnWater) {
    EXPECT_THAT(rules_broken_by(changing_kind(RoadKind::highway, RoadKind::ferry)), Contains("ferries"));
    EXPECT_THAT(rules_broken_by(changing_kind(RoadKind::ferry, RoadKind::highway)), Contains("ferries"));
}

TEST(CheckRoads, CatchesAnIslandWithNoFerry) {
    const auto maroon = [](WorldData& world) {
        world.terrain[Point{0, 0}] = Terrain::grassland;
        world.settlements.back().at = {0, 0};
    };
    EXPECT_THAT(rules_broken_by(maroon), Contains("ferries"));
}

TEST(CheckRoads, CatchesACausewayAndAMountainOpenedAsGrassland) {
    EXPECT_THAT(rules_broken_by(opening(Terrain::sea, Terrain::hills)), Contains("causeways"));
    EXPECT_THAT(rules_broken_by(opening(Terrain::mountain, Terrain::grassland)), Contains("carved"));
}

}  // namespace
}  // namespace realmgen::test
