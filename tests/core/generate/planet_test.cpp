// Planets, and the climate of any map that has latitudes.
#include <gmock/gmock.h>

#include <memory>

#include "generate/landmasses.hpp"
#include "recipe/globe.hpp"
#include "support/refusals.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

const World& usual_planet() {
    static const World world = *generate({.preset = "planet", .seed = "5"});
    return world;
}

Values between_latitudes(int top, int bottom) {
    return {{"climate.top_latitude", std::to_string(top)}, {"climate.bottom_latitude", std::to_string(bottom)}};
}

/// Of the land in the rows that are so many degrees from the equator, on a map from pole to pole.
int percent_in_belt(const WorldData& world, int least, int most, Terrain kind) {
    int land = 0;
    int found = 0;
    for_each_point(world.extent, [&](Point at) {
        const int degrees = std::abs(90 - 180 * at.y / world.extent.height);
        if (degrees < least || degrees > most || is_water(world.terrain[at])) return;
        ++land;
        found += world.terrain[at] == kind ? 1 : 0;
    });
    return 100 * found / std::max(land, 1);
}

/// The mean step from one column to the next, which may be the first again.
template <class T>
double step_after_column(const Layer<T>& layer, int x) {
    const auto [width, height] = layer.extent();
    double sum = 0;
    for (int y = 0; y < height; ++y)
        sum += std::abs(static_cast<int>(layer[Point{x, y}]) - static_cast<int>(layer[Point{(x + 1) % width, y}]));
    return sum / height;
}

template <class T>
void expect_no_seam(const Layer<T>& layer, const char* name) {
    const int last = layer.extent().width - 1;
    double steepest_nearby = 0;
    for (int apart = 1; apart <= 8; ++apart) {
        steepest_nearby =
            std::max({steepest_nearby, step_after_column(layer, apart - 1), step_after_column(layer, last - apart)});
    }
    EXPECT_LE(step_after_column(layer, last), 1.5 * steepest_nearby) << name;
}

template <class HeightAt>
Recipe on_own_land(Extent size, Values values, HeightAt height_at) {
    Recipe recipe = recipe_of("continent", 1, size, std::move(values));
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for_each_point(size, [&](Point at) { samples->push_back(static_cast<std::uint16_t>(height_at(at))); });
    recipe.heightmap = Heightmap{size.width, size.height, samples};
    return recipe;
}

TEST(Planet, HasTwoToFiveContinentsWithNationsOnSeveral) {
    for (int seed = 0; seed < trials(4); ++seed) {
        SCOPED_TRACE(seed);
        const World made = *generate({.preset = "planet", .seed = std::to_string(seed)});
        const WorldData& world = data_of(made);
        EXPECT_EQ(world.extent, (Extent{512, 256}));
        EXPECT_EQ(faults_of(made), "");
        const Components landmasses = find_landmasses(world, {});
        std::multiset<int> continents;
        for (int mass = 0; mass < landmasses.count(); ++mass) {
            if (landmasses.area(mass) >= least_continent_area(landmasses)) continents.insert(landmasses.area(mass));
        }
        ASSERT_THAT(continents.size(), testing::AllOf(testing::Ge(2U), testing::Le(5U)));
        EXPECT_GT(*continents.rbegin(), *continents.begin() * 5 / 4);
        EXPECT_GE(landmasses.count(), 15);
        std::set<int> homes;
        for (const Nation& nation : world.nations) homes.insert(landmasses.at(world.settlements[nation.capital].at));
        EXPECT_GE(homes.size(), 2U);
    }
}

TEST(Planet, HasIceAtBothPolesDesertBeltsAndAWetEquator) {
    const WorldData& world = data_of(usual_planet());
    for (int x = 0; x < world.extent.width; ++x) {
        for (const int y : {0, world.extent.height - 1}) ASSERT_EQ(world.type_at({x, y}).name, sea_ice_name);
        ASSERT_NE(world.type_at({x, world.extent.height / 4}).name, sea_ice_name);
    }
    EXPECT_FALSE(world.type_at({0, 0}).passable);
    EXPECT_GT(percent_in_belt(world, 0, 8, Terrain::forest), 40);
    EXPECT_LT(percent_in_belt(world, 0, 8, Terrain::desert), 2);
    EXPECT_GT(percent_in_belt(world, 20, 30, Terrain::desert), 25);
    EXPECT_LT(percent_in_belt(world, 42, 55, Terrain::desert), 2);
    EXPECT_GT(percent_in_belt(world, 70, 90, Terrain::snow), 60);
}

TEST(Planet, HasNoSeamInAnyLayer) {
    // The last is shaped on a grid whose cells do not divide its width.
    for (const World& made : {usual_planet(), *generate(recipe_of("planet", 2, {1101, 260}))}) {
        const WorldData& world = data_of(made);
        expect_no_seam(world.elevation, "elevation");
        expect_no_seam(world.moisture, "moisture");
        expect_no_seam(world.typed_terrain(), "terrain");
        for (int y = 0; y < world.extent.height; ++y) {
            for (int x = -3; x < 3; ++x) {
                const Point at = world.extent.wrap({x, y});
                ASSERT_EQ(world.terrain[at], Terrain::sea);
                ASSERT_EQ(world.region[at], no_region);
                ASSERT_EQ(world.road[at] | world.river[at], 0);
            }
        }
    }
}

TEST(Planet, IsSoundAtAnySize) {
    int seed = 0;
    for (const Extent size : {Extent{16, 16}, {16, 400}, {400, 16}, {33, 47}, {131, 129}}) {
        const Result<World> world = generate(recipe_of("planet", ++seed, size, {{"regions.balance_percent", "10000"}}));
        ASSERT_TRUE(world) << world.error().message;
        EXPECT_EQ(faults_of(*world), "") << size.width << "x" << size.height;
    }
}

TEST(Planet, TheCheckerFindsLandOnTheSeam) {
    const World bridged = edited(usual_planet(), [](WorldData& world) {
        for (Layer<Terrain>* layer : {&world.terrain, &world.own_terrain}) (*layer)[Point{511, 128}] = Terrain::steppe;
    });
    EXPECT_THAT(broken_rules(bridged), testing::Contains("seam"));
}

TEST(Planet, IsRefusedWithoutAnOceanOrRoomForItsIce) {
    const auto with = [](Values values) { return validate({.preset = "planet", .settings = std::move(values)}); };
    EXPECT_THAT(with({{"terrain.water_percent", "20"}}), IsRefusedWith("too little sea"));
    EXPECT_THAT(with({{"terrain.sea_level", "5%"}}), IsRefusedWith("terrain.sea_level"));
    EXPECT_THAT(with({{"water.method", "noise"}}), IsRefusedWith("water.method"));
    EXPECT_THAT(with(between_latitudes(-10, 40)), IsRefusedWith("swap them"));
    Recipe recipe{.preset = "planet", .terrain_types = {{.name = "Sea_Ice"}}};
    EXPECT_THAT(validate(recipe), IsRefusedWith("use another name"));
    recipe.terrain_types.clear();
    for (int type = 0; type < 54; ++type) recipe.terrain_types.push_back({.name = "type " + std::to_string(type)});
    EXPECT_THAT(validate(recipe), IsRefusedWith("room for 53"));
    recipe.terrain_types.pop_back();
    EXPECT_TRUE(validate(recipe));
}

TEST(Planet, WarsAndCaravansCrossTheWater) {
    const WorldData& world = data_of(usual_planet());
    const Components landmasses = find_landmasses(world, {});
    Campaign campaign = *Campaign::start(usual_planet());
    const auto are_oceans_apart = [&](SettlementId one, SettlementId other) {
        const int here = landmasses.at(campaign.world().settlements()[one].at);
        const int there = landmasses.at(campaign.world().settlements()[other].at);
        return here != there && std::min(here, there) >= 0 &&
               std::min(landmasses.area(here), landmasses.area(there)) >= least_continent_area(landmasses);
    };
    bool has_traded = false;
    bool has_conquered = false;
    for (int year = 0; year < 20 && !(has_traded && has_conquered); ++year) {
        campaign.step(days_per_year * hours_per_day);
        for (const TradeRoute& route : campaign.trade_routes()) has_traded |= are_oceans_apart(route.from, route.to);
        const std::vector<NationId> holders = campaign.owners_on(campaign.day());
        for (const Region& region : world.regions) {
            const NationId holder = holders[region.seat];
            has_conquered |= holder != world.settlements[region.seat].nation && holder >= 0 &&
                             holder < count_of(world.nations) &&
                             are_oceans_apart(region.seat, world.nations[holder].capital);
        }
    }
    EXPECT_TRUE(has_traded);
    EXPECT_TRUE(has_conquered);
}

TEST(Latitudes, SetTheClimateOfEveryNaturalPreset) {
    for (const char* preset : {"continent", "archipelago", "highlands", "steppe"}) {
        SCOPED_TRACE(preset);
        const auto percent_at = [&](int top, int bottom, Terrain kind) {
            Values values = between_latitudes(top, bottom);
            values["regions.balance_percent"] = "10000";
            const World world = *generate(recipe_of(preset, 1, {64, 64}, values));
            EXPECT_EQ(faults_of(world), "");
            return percent_in_belt(data_of(world), 0, 90, kind);
        };
        EXPECT_GT(percent_at(-84, -90, Terrain::snow), 30);
        EXPECT_GT(percent_at(28, 22, Terrain::desert), percent_at(4, -4, Terrain::desert) + 5);
    }
}

TEST(Latitudes, TurnTheWindFromBeltToBelt) {
    const auto ridge = [](Point at) {
        const int aside = std::abs(at.x - 64);
        return aside > 44 ? 0 : 2000 + 40 * (44 - aside) + std::max(12 - aside, 0) * 4000;
    };
    const auto west_less_east = [&](int top, int bottom) {
        Values values = between_latitudes(top, bottom);
        values["rivers.method"] = "none";
        const World world = *generate(on_own_land({128, 128}, values, ridge));
        int sum = 0;
        for (int y = 0; y < 128; ++y)
            sum += data_of(world).moisture[Point{50, y}] - data_of(world).moisture[Point{78, y}];
        return sum / 128;
    };
    EXPECT_GT(west_less_east(52, 42), 30);
    EXPECT_LT(west_less_east(14, 4), -30);
    EXPECT_LT(west_less_east(-4, -14), -30);
    EXPECT_GT(west_less_east(-42, -52), 30);
}

TEST(Latitudes, GiveAHeightmapItsAntarctica) {
    const auto earth = [](Point at) {
        if (at.y >= 84 || (at.y >= 76 && at.x > 20 && at.x < 30)) return 3000 + 10 * at.x;
        return std::max(30000 - 15 * distance_squared(at, {96, 26}) - 30 * (at.y - 26) * (at.y - 26), 0);
    };
    const World made = *generate(on_own_land({192, 96}, between_latitudes(90, -90), earth));
    const WorldData& world = data_of(made);
    EXPECT_EQ(faults_of(made), "");
    EXPECT_FALSE(wraps_east_west(world.recipe));
    for (int x = 0; x < 192; ++x) ASSERT_EQ((world.terrain[Point{x, 92}]), Terrain::snow) << x;
    for (const Settlement& settlement : world.settlements) EXPECT_LT(settlement.at.y, 76);
    EXPECT_TRUE(world.nations[owner_at(world, {0, 92}).value_or(0)].nomadic);
}

}  // namespace
}  // namespace realmgen::test
