#include <gmock/gmock.h>

#include <algorithm>

#include "generate/pipeline.hpp"
#include "support/worlds.hpp"
#include "world/check/audit.hpp"

namespace realmgen::test {
namespace {

constexpr int seeds = 6;
const std::vector<std::string> natural_presets{"continent", "archipelago", "highlands", "steppe"};

/// Runs the stages before the settlements. `reshape` may replace the elevation.
WorldData land_of(const Recipe& recipe, const std::function<int(Point)>& reshape = {},
                  const ParallelFor& parallel_for = {}) {
    WorldDraft draft = *start_draft(recipe, nullptr);
    draft.workers = Workers(parallel_for);
    for (const Stage& stage : stages(recipe)) {
        if (stage.name == "capitals") break;
        EXPECT_TRUE(stage.run(draft));
        if (stage.name != "elevation" || !reshape) continue;
        for_each_point(draft.world.extent,
                       [&](Point at) { draft.world.elevation[at] = static_cast<std::uint16_t>(reshape(at)); });
    }
    return std::move(draft.world);
}

WorldData land_of(const std::string& preset, int seed, const Values& values = {}) {
    return land_of(recipe_of(preset, seed, {256, 256}, values));
}

int count_tiles(const WorldData& world, Terrain kind) {
    return static_cast<int>(std::count(world.terrain.values().begin(), world.terrain.values().end(), kind));
}

/// The percentage of the rivers' steps that lie in straight stretches of ten tiles or more.
int percent_straight(const WorldData& world) {
    int steps = 0;
    int straight = 0;
    for (const River& river : world.rivers) {
        for (int k = 0; k < count_of(river.path); ++k, ++steps) {
            straight += k >= 10 && chessboard_distance(river.path[k], river.path[k - 10]) == 10 ? 1 : 0;
        }
    }
    return 100 * straight / std::max(steps, 1);
}

TEST(Land, HasNoTileAloneOfItsKind) {
    for (const std::string& preset : natural_presets) {
        for (int seed = 0; seed < seeds; ++seed) {
            const WorldData world = land_of(preset, seed);
            int alone = 0;
            for_each_point(world.extent, [&](Point at) {
                bool kin = false;
                for_each_side(world.extent, at,
                              [&](Point next, int /*side*/) { kin = kin || world.terrain[next] == world.terrain[at]; });
                alone += kin ? 0 : 1;
            });
            EXPECT_EQ(alone, 0) << preset << " " << seed;
        }
    }
}

TEST(Land, SeaSurroundsContinentsAndIslandsButNotInlandMaps) {
    for (int seed = 0; seed < seeds; ++seed) {
        for (const char* preset : {"continent", "archipelago"}) {
            const WorldData world = land_of(preset, seed);
            for_each_point(world.extent, [&](Point at) {
                ASSERT_TRUE(!world.extent.on_edge(at) || world.terrain[at] == Terrain::sea) << preset << " " << seed;
            });
        }
        EXPECT_EQ(count_tiles(land_of("highlands", seed), Terrain::sea), 0) << seed;
    }
}

TEST(Land, SeedsDifferInTheirLargeShapes) {
    for (int seed = 0; seed < seeds; ++seed) {
        const WorldData one = land_of("continent", seed);
        const WorldData other = land_of("continent", seed + 100);
        int differing = 0;
        for_each_point(one.extent, [&](Point at) {
            differing += is_water(one.terrain[at]) != is_water(other.terrain[at]) ? 1 : 0;
        });
        EXPECT_GT(differing, one.extent.area() / 6);
    }
}

TEST(Land, SlopesFavourNeitherAxesNorDiagonals) {
    const WorldData world = land_of(recipe_of("highlands", 1, {640, 640}));
    int along_axes = 0;
    int along_diagonals = 0;
    for_each_point({636, 636}, [&](Point corner) {
        const auto height = [&](int x, int y) { return static_cast<int>(world.elevation[corner + Point{x, y}]); };
        // Scharr's gradient, which itself favours no direction.
        const int east =
            3 * (height(2, 0) - height(0, 0) + height(2, 2) - height(0, 2)) + 10 * (height(2, 1) - height(0, 1));
        const int south =
            3 * (height(0, 2) - height(0, 0) + height(2, 2) - height(2, 0)) + 10 * (height(1, 2) - height(1, 0));
        const int lesser = std::min(std::abs(east), std::abs(south));
        ++(lesser * 1000 < std::max(std::abs(east), std::abs(south)) * 414 ? along_axes : along_diagonals);
    });
    EXPECT_NEAR(100.0 * along_axes / (along_axes + along_diagonals), 50, 4);
}

TEST(Land, TheClimateSettingsMoveTheBiomes) {
    const auto tiles = [](Terrain kind, const char* temperature, const char* rainfall) {
        return count_tiles(
            land_of("continent", 1, {{"climate.temperature", temperature}, {"climate.rainfall", rainfall}}), kind);
    };
    EXPECT_GT(tiles(Terrain::snow, "10", "50"), 5000);
    EXPECT_EQ(tiles(Terrain::snow, "100", "50"), 0);
    EXPECT_GT(tiles(Terrain::desert, "90", "5"), 4000);
    EXPECT_GT(tiles(Terrain::swamp, "50", "100"), 2 * tiles(Terrain::swamp, "50", "30"));
}

TEST(Land, LakesLieInBasins) {
    int lakes = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const WorldData world = land_of("highlands", seed, {{"rivers.method", "none"}});
        for_each_point(world.extent, [&](Point at) {
            if (world.terrain[at] != Terrain::lake) return;
            ++lakes;
            for_each_side(world.extent, at,
                          [&](Point next, int /*side*/) { ASSERT_GE(world.elevation[next], world.elevation[at]); });
        });
    }
    EXPECT_GT(lakes, 1000 * seeds);
}

TEST(Rivers, BranchWindAndWiden) {
    for (int seed = 0; seed < seeds; ++seed) {
        const WorldData world = land_of("continent", seed);
        int tributaries = 0;
        for (const River& river : world.rivers) {
            tributaries += is_water(world.terrain[river.path.back()]) ? 0 : 1;
            for (int k = 2; k + 1 < count_of(river.path); ++k) {
                ASSERT_GE(world.river_width[river.path[k]], world.river_width[river.path[k - 1]]);
            }
        }
        EXPECT_GT(tributaries, 8) << seed;
        EXPECT_GE(*std::max_element(world.river_width.values().begin(), world.river_width.values().end()), 8);
        EXPECT_LT(percent_straight(world), 5) << seed;
    }
}

TEST(Rivers, CrossPlateausAndBowlsWithoutStraightLines) {
    const std::vector<std::function<int(Point)>> shapes{
        [](Point /*at*/) { return 30000; },
        [](Point at) {
            return 20000 + distance_squared(at, {128, 128});
        },
        [](Point at) {
            return chessboard_distance(at, {128, 128}) < 100 ? 40000 : 20000;
        },
        [](Point at) { return 20000 + at.x / 16 * 256; },
    };
    for (const auto& shape : shapes) {
        const Values dry{{"terrain.water_percent", "0"}};
        const WorldData world = land_of(recipe_of("steppe", 1, {256, 256}, dry), shape);
        const Settings settings = *resolve(world.recipe);
        Audit audit(world, settings);
        check_water(audit);
        EXPECT_THAT(audit.faults(), testing::IsEmpty());
        EXPECT_GT(world.rivers.size(), 10U);
        EXPECT_LT(percent_straight(world), 8);
    }
}

TEST(Check, CatchesEachKindOfBrokenWater) {
    const World sound = *generate(recipe_of("highlands", 1, {128, 128}));
    ASSERT_EQ(faults_of(sound), "");
    const auto expect_broken = [&](const char* words,
                                   const std::function<void(WorldData&, std::vector<Point>&)>& edit) {
        const World broken = edited(sound, [&](WorldData& world) {
            const auto shorter = [](const River& a, const River& b) { return a.path.size() < b.path.size(); };
            edit(world, std::max_element(world.rivers.begin(), world.rivers.end(), shorter)->path);
        });
        EXPECT_THAT(faults_of(broken), testing::HasSubstr(words));
    };
    expect_broken("uphill", [](WorldData& w, auto& path) { w.elevation[path[3]] = 65535; });
    expect_broken("dry land", [](WorldData& /*w*/, auto& path) { path.resize(4); });
    expect_broken("gap", [](WorldData& /*w*/, auto& path) { path.erase(path.begin() + 3); });
    expect_broken("open water", [](WorldData& w, auto& path) { w.terrain[path[3]] = Terrain::lake; });
    expect_broken("crosses a river", [](WorldData& w, auto& path) { w.rivers.push_back({"Twin", path}); });
    expect_broken("does not match", [](WorldData& w, auto& path) { w.river[path[3]] = 15; });
    expect_broken("no width", [](WorldData& w, auto& path) { w.river_width[path[3]] = 0; });
    expect_broken("not level", [](WorldData& w, auto& /*path*/) {
        ++w.elevation[find_tile(w, [&](Point at) { return w.terrain[at] == Terrain::lake; })];
    });
}

TEST(Presets, PassTheCheckWithNothingGivenUp) {
    const std::vector<Extent> sizes{{16, 16}, {16, 900}, {51, 49}, {87, 57}, {256, 256}, {256, 256}, {300, 140}};
    for (const std::string& preset : natural_presets) {
        for (int seed = 0; seed < 14; ++seed) {
            const Extent size = sizes[seed % sizes.size()];
            const World world = *generate(recipe_of(preset, seed, size));
            EXPECT_EQ(faults_of(world), "") << preset << " " << seed;
            for (const Concession& concession : world.concessions()) {
                if (concession.rule == "outflows") continue;  // A closed basin is a fact of the land.
                EXPECT_TRUE(size.area() < 128 * 128 || concession.rule == "balance") << concession.reason;
            }
        }
    }
}

/// The plan of this size has a cell for each tile, and so is split into bands as the map is.
TEST(Land, IsTheSameWhateverRunsItsJobs) {
    constexpr Extent size{512, 400};
    const auto backwards = [](int count, const std::function<void(int)>& job) {
        for (int index = count - 1; index >= 0; --index) job(index);
    };
    const auto hashes = [](const Recipe& recipe, const ParallelFor& parallel_for) {
        const WorldData world = land_of(recipe, {}, parallel_for);
        const auto of = [](const auto& layer) { return hash_bytes(std::as_bytes(layer.values())); };
        return std::vector{of(world.elevation), of(world.terrain), of(world.moisture), of(world.river),
                           of(world.river_width)};
    };
    auto ramp = std::make_shared<std::vector<std::uint16_t>>();
    for_each_point(size, [&](Point at) { ramp->push_back(static_cast<std::uint16_t>((at.x + at.y) / 8 * 512)); });
    Recipe own_land = recipe_of("continent", 1, size, {{"terrain.forest_percent", "0"}});
    own_land.heightmap = Heightmap{size.width, size.height, ramp, "ramp.png"};
    for (const Recipe& recipe : {recipe_of("highlands", 1, size, {}), own_land}) {
        const std::vector<std::uint64_t> serial = hashes(recipe, {});
        EXPECT_EQ(hashes(recipe, backwards), serial);
        EXPECT_EQ(hashes(recipe, use_threads(3)), serial);
    }
}

}  // namespace
}  // namespace realmgen::test
