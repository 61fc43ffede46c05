// Suited sites, measured against random ones on the same land. The measures here share no code with the scores.
#include <gmock/gmock.h>

#include <algorithm>

#include "algo/components.hpp"
#include "support/worlds.hpp"
#include "world/movement.hpp"

namespace realmgen::test {
namespace {

using enum SettlementKind;
using Worlds = std::vector<World>;

struct Rivals {
    Worlds suited;
    Worlds random;  ///< With the same land and counts.
};

int count_kind(const World& world, SettlementKind kind) {
    const auto all = world.settlements();
    return static_cast<int>(std::count_if(all.begin(), all.end(), [&](const Settlement& s) { return s.kind == kind; }));
}

Rivals make_rivals(const std::string& preset) {
    Rivals rivals;
    for (int seed = 1; seed <= 8; ++seed) {
        const World& suited = rivals.suited.emplace_back(*generate(recipe_of(preset, seed, {256, 256})));
        const Values values{{"settlements.method", "random"},
                            {"settlements.castles", std::to_string(count_kind(suited, castle))}};
        rivals.random.push_back(*generate(recipe_of(preset, seed, {256, 256}, values)));
    }
    return rivals;
}

const Rivals& continents() {
    static const Rivals rivals = make_rivals("continent");
    return rivals;
}

/// The percentage of the settlements of a kind for which holds(world, tile).
template <class Holds>
int percent(const Worlds& worlds, SettlementKind kind, Holds holds) {
    int all = 0;
    int found = 0;
    for (const World& world : worlds) {
        for (const Settlement& settlement : world.settlements()) {
            all += settlement.kind == kind ? 1 : 0;
            found += settlement.kind == kind && holds(data_of(world), settlement.at) ? 1 : 0;
        }
    }
    return 100 * found / all;
}

template <class Holds>
int count_near(const WorldData& world, Point at, int reach, Holds holds) {
    int count = 0;
    for_each_point({2 * reach + 1, 2 * reach + 1}, [&](Point offset) {
        const Point tile = at + offset - Point{reach, reach};
        count += world.extent.contains(tile) && holds(tile) ? 1 : 0;
    });
    return count;
}

bool by_water(const WorldData& world, Point at) {
    return count_near(world, at, 1, [&](Point p) { return world.river[p] != 0 || is_water(world.terrain[p]); }) > 0;
}

bool on_farmland(const WorldData& world, Point at) { return world.terrain[at] == Terrain::grassland; }

bool in_a_waste(const WorldData& world, Point at) {
    const Terrain ground = world.terrain[at];
    return ground == Terrain::desert || ground == Terrain::snow || ground == Terrain::swamp;
}

Components areas_of(const WorldData& world, bool (*belongs)(Terrain)) {
    return {world.extent, [&](int y, std::span<std::uint8_t> classes) {
                std::transform(world.terrain.row(y).begin(), world.terrain.row(y).end(), classes.begin(), belongs);
            }};
}

TEST(Sites, CapitalsStandOnFertileLandByWater) {
    const auto favoured = [](const WorldData& w, Point at) { return by_water(w, at) && on_farmland(w, at); };
    EXPECT_GE(percent(continents().suited, capital, favoured), 70);
    EXPECT_LE(percent(continents().random, capital, favoured), 35);
}

/// The largest share of the walkable land that is nearest to one capital, as a percentage of the smallest.
int lopsidedness(const WorldData& world) {
    std::vector<int> shares(world.nations.size(), 1);
    const auto first = world.settlements.begin();
    for_each_point(world.extent, [&](Point at) {
        const auto nearest = std::min_element(first, first + count_of(shares), [&](const auto& a, const auto& b) {
            return distance_squared(a.at, at) < distance_squared(b.at, at);
        });
        shares[nearest - first] += is_passable(world.terrain[at]) ? 1 : 0;
    });
    return 100 * *std::max_element(shares.begin(), shares.end()) / *std::min_element(shares.begin(), shares.end());
}

template <class Measure>
int mean(const Worlds& worlds, Measure measure) {
    int sum = 0;
    for (const World& world : worlds) sum += measure(data_of(world));
    return sum / count_of(worlds);
}

TEST(Sites, CapitalsShareTheLandEvenly) {
    EXPECT_LE(mean(continents().suited, lopsidedness), 190);
    EXPECT_GE(mean(continents().random, lopsidedness), 250);
}

TEST(Sites, CastlesHoldPassesAndCrossings) {
    const Rivals highlands = make_rivals("highlands");
    const auto at_a_pass = [](const WorldData& world, Point at) {
        const Components masses = areas_of(world, [](Terrain kind) { return kind == Terrain::mountain; });
        std::set<int> walls;
        count_near(world, at, 5, [&](Point p) {
            return masses.at(p) >= 0 && masses.area(masses.at(p)) >= 16 && walls.insert(masses.at(p)).second;
        });
        return walls.size() > 1;
    };
    const auto by_a_river = [](const WorldData& world, Point at) {
        return count_near(world, at, 1, [&](Point p) { return world.river[p] != 0; }) > 0;
    };
    EXPECT_GE(percent(highlands.suited, castle, at_a_pass), 5 + 2 * percent(highlands.random, castle, at_a_pass));
    EXPECT_GE(percent(highlands.suited, castle, by_a_river), 5 + 2 * percent(highlands.random, castle, by_a_river));
}

TEST(Sites, VillagesSeekFarmlandAndWater) {
    const auto& [suited, random] = continents();
    EXPECT_GE(percent(suited, village, on_farmland), percent(random, village, on_farmland) + 15);
    EXPECT_GE(percent(suited, village, by_water), percent(random, village, by_water) + 15);
    EXPECT_LE(3 * percent(suited, village, in_a_waste), percent(random, village, in_a_waste));
}

TEST(Sites, SettlementsCoverTheFarmland) {
    const auto lonely_tiles = [](const WorldData& world) {
        int count = 0;
        for_each_point({world.extent.width / 4, world.extent.height / 4}, [&](Point cell) {
            const Point at{4 * cell.x, 4 * cell.y};
            const auto is_near = [&](const Settlement& s) { return distance_squared(s.at, at) < 16 * 16; };
            count +=
                on_farmland(world, at) && std::none_of(world.settlements.begin(), world.settlements.end(), is_near);
        });
        return count;
    };
    EXPECT_LT(3 * mean(continents().suited, lonely_tiles), mean(continents().random, lonely_tiles));
}

TEST(Sites, NoneStandsInARiverOrOnTheRim) {
    const auto misplaced = [](const WorldData& world, Point at) {
        return world.river[at] != 0 || count_near(world, at, 3, [](Point /*tile*/) { return true; }) < 49;
    };
    for (const World& world : {continents().suited[0], *generate(recipe_of("highlands", 1, {256, 256}))}) {
        for (const Settlement& settlement : world.settlements()) EXPECT_FALSE(misplaced(data_of(world), settlement.at));
    }
}

TEST(Sites, LargeIslandsAreSettledAndIsletsSeldom) {
    std::array<int, 2> islands{};
    std::array<int, 2> settled{};
    for (const World& world : make_rivals("archipelago").suited) {
        const Components masses = areas_of(data_of(world), [](Terrain kind) { return !is_water(kind); });
        std::set<int> homes;
        for (const Settlement& settlement : world.settlements()) homes.insert(masses.at(settlement.at));
        for (int mass = 0; mass < masses.count(); ++mass) {
            const bool large = masses.area(mass) >= 400;
            if (!large && masses.area(mass) > 60) continue;
            ++islands[large ? 1 : 0];
            settled[large ? 1 : 0] += homes.contains(mass) ? 1 : 0;
        }
    }
    EXPECT_GT(islands[1], 8);
    EXPECT_EQ(settled[1], islands[1]);
    EXPECT_LT(8 * settled[0], islands[0]);
}

TEST(Sites, NomadsGetOpenCountryWithCampsAndNoCastles) {
    std::array<int, 2> open_tiles{};  // Around settled capitals, and around the nomads'.
    for (const World& world : continents().suited) {
        const WorldData& data = data_of(world);
        for (const Nation& nation : world.nations()) {
            open_tiles[nation.nomadic ? 1 : 0] += count_near(
                data, data.settlements[nation.capital].at, 25,
                [&](Point p) { return data.terrain[p] == Terrain::steppe || data.terrain[p] == Terrain::desert; });
        }
        const Point centre = data.settlements[data.nations.back().capital].at;
        int camps = 0;
        for (const Settlement& settlement : world.settlements()) {
            if (distance_squared(settlement.at, centre) > 28 * 28) continue;
            EXPECT_NE(settlement.kind, castle);
            camps += settlement.kind == village ? 1 : 0;
        }
        EXPECT_GE(camps, 2);
    }
    EXPECT_GT(open_tiles[1], open_tiles[0] / 4);
}

TEST(Sites, AutomaticCountsFollowTheLand) {
    for (const World& world : continents().suited) {
        const auto water = std::count_if(world.terrain_layer().begin(), world.terrain_layer().end(), is_water);
        EXPECT_EQ(count_kind(world, castle), (256 * 256 - water + 600) / 1200);
        EXPECT_EQ(count_kind(world, village), 3 * count_kind(world, castle));
    }
}

TEST(Sites, EveryTileCanBeSettledAndNoMore) {
    Values values{{"terrain.mountain_percent", "0"}, {"settlements.castles", "0"}};
    const World empty = *generate(recipe_of("continent", 1, {32, 32}, values));
    const auto room = std::count_if(empty.terrain_layer().begin(), empty.terrain_layer().end(), is_passable) - 5;
    // So many castles have to enter the nomads' range.
    values["settlements.castles"] = std::to_string(room - 10);
    values["settlements.villages"] = "10";
    const Result<World> full = generate(recipe_of("continent", 1, {32, 32}, values));
    ASSERT_TRUE(full) << full.error().message;
    EXPECT_EQ(count_of(full->settlements()), room + 5);
    values["settlements.villages"] = "11";
    const Result<World> overfull = generate(recipe_of("continent", 1, {32, 32}, values));
    ASSERT_FALSE(overfull);
    EXPECT_THAT(overfull.error().message, testing::HasSubstr("placed 10 of 11 villages"));
}

TEST(Sites, VillagesMoveAndRenameNoSeat) {
    for (const char* preset : {"continent", "archipelago", "highlands"}) {
        for (int seed = 1; seed <= 3; ++seed) {
            const World bare = *generate(recipe_of(preset, seed, {160, 160}, {{"settlements.villages", "0"}}));
            const World busy = *generate(recipe_of(preset, seed, {160, 160}, {{"settlements.villages", "900"}}));
            for (int id = 0; id < count_of(bare.settlements()); ++id) {
                EXPECT_EQ(bare.settlements()[id].at, busy.settlements()[id].at) << preset << seed;
                ASSERT_EQ(bare.settlements()[id].name, busy.settlements()[id].name) << preset << seed;
            }
        }
    }
}

}  // namespace
}  // namespace realmgen::test
