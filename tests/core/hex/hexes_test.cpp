#include <set>

#include "hex/hex_data.hpp"
#include "support/check_hexes.hpp"
#include "support/refusals.hpp"
#include "support/worlds.hpp"

namespace realmgen {
namespace {

using test::IsRefusedWith;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

const World& hexed_world() {
    static const World world = *generate(test::recipe_of("continent", 3, {128, 96}));
    return world;
}

std::set<std::string> hex_rules_broken(const World& world, const HexMap& map) {
    std::set<std::string> rules;
    for (const Fault& fault : check_hexes(world, map)) rules.insert(fault.rule);
    return rules;
}

/// A plain with a settlement at each end, which the test then floods or walls.
World two_towns(const std::function<void(WorldData&)>& shape) {
    return test::edited(test::classic_world(1, {64, 48}), [&](WorldData& world) {
        world.settlements.resize(2);
        world.settlements[0].at = {8, 8};
        world.settlements[1].at = {56, 8};
        world.settlements[1].nation = world.settlements[0].nation;
        world.sites.clear();
        world.regions.resize(1);
        world.routes.clear();
        world.rivers.clear();
        world.terrain.fill(Terrain::grassland);
        world.road.fill(0);
        world.road_kind.fill(RoadKind::none);
        world.river.fill(0);
        shape(world);
        for_each_point(world.extent,
                       [&](Point at) { world.region[at] = world.terrain[at] == Terrain::sea ? no_region : 0; });
    });
}

bool can_walk_between_towns(const World& world, HexOptions options) {
    const Result<HexMap> map = make_hexes(world, options);
    EXPECT_TRUE(map) << map.error().message;
    return map && map->find_path(map->settlement_hexes()[0], map->settlement_hexes()[1]);
}

TEST(Hexes, NeighboursRunClockwiseAsTheBitsOfAMaskDo) {
    const HexMap pointy = *make_hexes(hexed_world(), {4, HexTop::pointy});
    const HexMap flat = *make_hexes(hexed_world(), {4, HexTop::flat});
    EXPECT_EQ(std::pair(pointy.width(), pointy.height()), std::pair(32, 28));
    EXPECT_EQ(std::pair(flat.width(), flat.height()), std::pair(37, 24));
    EXPECT_THAT(*pointy.neighbors({5, 4}),
                ElementsAre(Point{5, 3}, Point{6, 4}, Point{5, 5}, Point{4, 5}, Point{4, 4}, Point{4, 3}));
    EXPECT_THAT(*pointy.neighbors({5, 5}),
                ElementsAre(Point{6, 4}, Point{6, 5}, Point{6, 6}, Point{5, 6}, Point{4, 5}, Point{5, 4}));
    EXPECT_THAT(*flat.neighbors({5, 5}),
                ElementsAre(Point{5, 4}, Point{6, 5}, Point{6, 6}, Point{5, 6}, Point{4, 6}, Point{4, 5}));
    EXPECT_THAT(*pointy.neighbors({0, 0}), ElementsAre(Point{1, 0}, Point{0, 1}));
    EXPECT_EQ(*pointy.distance({0, 0}, {3, 6}), 6);
    EXPECT_EQ(*pointy.distance({0, 0}, {5, 6}), 8);
    EXPECT_EQ(*flat.distance({0, 0}, {6, 5}), 8);
}

TEST(Hexes, APathIsTheSumOfItsStepsAndNoDearerThanAnyDetour) {
    const HexMap map = *make_hexes(hexed_world());
    const Point from = map.settlement_hexes()[0];
    const Point to = map.settlement_hexes()[1];
    const Path path = *map.find_path(from, to);
    EXPECT_EQ(path.tiles.front(), from);
    EXPECT_EQ(path.tiles.back(), to);
    int cost = 0;
    for (std::size_t step = 1; step < path.tiles.size(); ++step) {
        EXPECT_EQ(*map.distance(path.tiles[step - 1], path.tiles[step]), 1);
        cost += map.hex(path.tiles[step])->cost;
    }
    EXPECT_EQ(path.cost, cost);
    for (const Point via : map.settlement_hexes()) {
        if (const Result<Path> first = map.find_path(from, via)) {
            EXPECT_LE(cost, first->cost + map.find_path(via, to)->cost);
        }
    }
}

TEST(Hexes, TilesAndHexesLeadToEachOther) {
    const World& world = hexed_world();
    const HexMap map = *make_hexes(world, {3, HexTop::flat});
    for (SettlementId id = 0; id < count_of(world.settlements()); ++id) {
        const Point at = *map.hex_of_tile(world.settlements()[id].at);
        EXPECT_EQ(at, map.settlement_hexes()[id]);
        EXPECT_EQ(map.hex(at)->settlement, id);
        EXPECT_EQ(map.hex(at)->tile, world.settlements()[id].at);
        EXPECT_EQ(map.hex(at)->owner, world.settlements()[id].nation);
    }
    int strays = 0;
    for_each_point({map.width(), map.height()}, [&](Point at) {
        const Hex hex = *map.hex(at);
        EXPECT_LE(*map.distance(*map.hex_of_tile(hex.tile), at), 1);
        strays += hex.walkable && !world.tile(hex.tile)->walkable ? 1 : 0;
    });
    EXPECT_EQ(strays, 0) << "each hex that can be walked has a tile with a battlefield";
}

TEST(Hexes, WhatIsOneTileWideSurvives) {
    for (const HexTop top : {HexTop::pointy, HexTop::flat}) {
        for (int offset = 0; offset < 4; ++offset) {
            const auto parted = [&](Terrain by, int width, bool has_gap) {
                return two_towns([=](WorldData& world) {
                    test::paint(world, {28 + offset, 0}, {width, 48}, by);
                    if (has_gap) test::paint(world, {28 + offset, 30 + offset}, {width, 1}, Terrain::grassland);
                });
            };
            EXPECT_FALSE(can_walk_between_towns(parted(Terrain::sea, 1, false), {4, top})) << "a strait";
            EXPECT_TRUE(can_walk_between_towns(parted(Terrain::sea, 12, true), {4, top})) << "an isthmus";
            EXPECT_TRUE(can_walk_between_towns(parted(Terrain::mountain, 12, true), {4, top})) << "a pass";
        }
        const World islet = two_towns([](WorldData& world) {
            test::paint(world, {32, 0}, {32, 48}, Terrain::sea);
            world.terrain[world.settlements[1].at] = Terrain::grassland;
        });
        const HexMap map = *make_hexes(islet, {6, top});
        EXPECT_TRUE(map.hex(map.settlement_hexes()[1])->walkable);
    }
}

TEST(Hexes, ASizeThatIsTooCoarseIsRefusedWithOneThatWorks) {
    const Result<HexMap> refused = make_hexes(hexed_world(), {40});
    ASSERT_THAT(refused, IsRefusedWith("use "));
    const std::string& message = refused.error().message;
    const Result<HexMap> advised = make_hexes(hexed_world(), {std::stoi(message.substr(message.rfind("use ") + 4))});
    ASSERT_TRUE(advised);
    EXPECT_THAT(hex_rules_broken(hexed_world(), *advised), IsEmpty());
    EXPECT_THAT(make_hexes(hexed_world(), {0}), IsRefusedWith("from 1 to 256"));
    EXPECT_THAT(advised->hex({-1, 0}), IsRefusedWith("off the map"));
    EXPECT_THAT(advised->hex_of_tile({128, 0}), IsRefusedWith("128x96 tiles"));
}

TEST(Hexes, NarrowRegionsAreJoinedPastOtherRegionsAndPlaces) {
    for (const auto& [preset, seed, top] :
         {std::tuple("classic", "223", HexTop::flat), {"continent", "179", HexTop::flat}}) {
        const World world = *generate({.preset = preset, .seed = seed});
        const Result<HexMap> map = make_hexes(world, {4, top});
        ASSERT_TRUE(map) << map.error().message;
        EXPECT_THAT(hex_rules_broken(world, *map), IsEmpty());
    }
}

TEST(Hexes, TheCheckerFindsEachKindOfFault) {
    const World& world = hexed_world();
    const HexMap sound = *make_hexes(world);
    ASSERT_THAT(hex_rules_broken(world, sound), IsEmpty());
    const auto after = [&](const std::function<void(hexes::HexData&)>& spoil) {
        hexes::HexData data = data_of(sound);
        spoil(data);
        return hex_rules_broken(world, HexAccess::seal(std::move(data)));
    };
    const Point capital = sound.settlement_hexes()[0];
    const auto ring_with = [&](Terrain terrain) {
        return [=](hexes::HexData& map) {
            map.road.fill(0);
            map.grid.for_each_neighbour(
                capital, [&](Point next, int /*side*/) { map.terrain[next] = static_cast<std::uint8_t>(terrain); });
        };
    };
    EXPECT_THAT(after([&](hexes::HexData& map) { map.settlements[1].at = capital; }), Contains("own_hex"));
    EXPECT_THAT(
        after([&](hexes::HexData& map) { map.terrain[capital] = static_cast<std::uint8_t>(Terrain::mountain); }),
        Contains("ground"));
    EXPECT_THAT(after([&](hexes::HexData& map) { map.road[capital] = 0; }), Contains("road_links"));
    EXPECT_THAT(after(ring_with(Terrain::mountain)), ::testing::IsSupersetOf({"reachable", "roads"}));
    EXPECT_THAT(after(ring_with(Terrain::lake)), Contains("isthmuses"));
    EXPECT_THAT(after([&](hexes::HexData& map) {
                    map.river.fill(0);
                    map.link(map.river, capital, map.grid.beside(capital, 0));
                    map.terrain[map.grid.beside(capital, 0)] = 0;
                }),
                Contains("rivers"));
    EXPECT_THAT(after([&](hexes::HexData& map) {
                    map.grid.for_each_neighbour(capital, [&](Point next, int /*side*/) {
                        map.region[next] = map.region[sound.settlement_hexes()[1]];
                    });
                }),
                Contains("whole_regions"));
    EXPECT_THAT(hex_rules_broken(test::classic_world(1), sound), Contains("world"));
}

TEST(Hexes, ACampaignsHaveItsPresentOwners) {
    Campaign campaign = *Campaign::start(hexed_world());
    campaign.step(12 * days_per_year * hours_per_day);
    const HexMap map = *make_hexes(campaign);
    EXPECT_THAT(hex_rules_broken(campaign.world(), map), IsEmpty());
    int moved = 0;
    for (SettlementId id = 0; id < count_of(map.settlement_hexes()); ++id) {
        const Settlement place = campaign.world().settlements()[id];
        if (is_ruin(place)) continue;
        EXPECT_EQ(map.hex(map.settlement_hexes()[id])->owner, campaign.holdings()[id].nation);
        moved += campaign.holdings()[id].nation != place.nation ? 1 : 0;
    }
    EXPECT_GT(moved, 0);
}

TEST(Hexes, ASiegesWallsStayClosedButForTheGates) {
    for (const HexOptions options :
         {HexOptions{1, HexTop::pointy}, HexOptions{2, HexTop::flat}, HexOptions{3, HexTop::pointy}}) {
        const Battlefield field = *make_battlefield(hexed_world(), hexed_world().settlements()[0].at);
        ASSERT_EQ(field.engagement, Engagement::siege);
        const HexMap map = *make_hexes(field, options);
        EXPECT_TRUE(map.find_path(map.attackers().at(0), map.defenders().at(0)));
        hexes::HexData shut = data_of(map);
        shut.terrain_types[static_cast<int>(FieldTerrain::gate)].passable = false;
        const Point keep = *map.hex_of_tile({field.width / 2, field.height / 2});
        const auto is_nearer = [&](Point one, Point other) {
            return *map.distance(one, keep) < *map.distance(other, keep);
        };
        const Point inside = *std::min_element(shut.defenders.begin(), shut.defenders.end(), is_nearer);
        EXPECT_THAT(HexAccess::seal(shut).find_path(map.attackers()[0], inside), IsRefusedWith("no way"));
    }
}

}  // namespace
}  // namespace realmgen
