// Goods, caravans, and those who prey on them.
#include <gmock/gmock.h>

#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

constexpr GoodId ore = 0;

/// Ore is dug only at Westfort, and wanted everywhere.
Scene ore_trade(Values settings = {}) {
    settings.insert(
        {{"trade.enabled", "1"}, {"good.ore.price", "100"}, {"good.ore.terrain", "hills"}, {"good.ore.demand", "20"}});
    return Scene(std::move(settings), [](WorldData& world) { world.terrain[Point{28, 7}] = Terrain::hills; });
}

/// Runs until one has left its market with a cargo, and has some way to go.
Army laden_caravan(Scene& scene) {
    for (int day = 0; day < days_per_year; ++day, scene.run(1)) {
        for (const Army& army : scene.campaign.armies()) {
            if (army.loads > 0 && scene.campaign.army_path(army.id).size() > 14) return army;
        }
    }
    ADD_FAILURE() << "no caravan has set out";
    return {};
}

TEST(Goods, ComeFromTheLandAndAreCheapestThere) {
    const Scene scene = ore_trade();
    ASSERT_EQ(scene.campaign.goods().size(), 1U);
    EXPECT_GT(scene.holding(west_fort).stocks.at(ore), 0);
    EXPECT_EQ(scene.holding(east_capital).stocks.at(ore), 0);
    EXPECT_LT(scene.holding(west_fort).prices.at(ore), 100);
    EXPECT_GT(scene.holding(east_capital).prices.at(ore), 200);
    EXPECT_GT(scene.holding(east_capital).population, scene.holding(east_village).population);
    EXPECT_EQ(reloaded(scene.campaign).goods().at(0).terrain, std::vector<std::string>{"hills"});
}

TEST(Goods, ATableWithAMistakeIsRefused) {
    const World world = Scene().campaign.world();
    const auto refusal = [&](const Values& settings) { return Campaign::start(world, settings).error().message; };
    EXPECT_THAT(refusal({{"good.ore.price", "9"}}), HasSubstr("ore needs a terrain"));
    EXPECT_THAT(refusal({{"good.ore.price", "9"}, {"good.ore.terrain", "hils"}}), HasSubstr("did you mean hills"));
    EXPECT_THAT(refusal({{"good.ore.prize", "9"}}), HasSubstr("no prize"));
    EXPECT_THAT(refusal({{"good.ore.price", "9"}, {"trade.enabled", "off"}}), HasSubstr("trade.enabled"));
    Values many;
    for (int good = 0; good < 33; ++good) many[concat("good.g", good, ".price")] = "1";
    EXPECT_THAT(refusal(many), HasSubstr("at most 32"));
}

TEST(Caravans, CarryFromCheapToDearAndPayTolls) {
    Scene scene = ore_trade();
    const Army caravan = laden_caravan(scene);
    const SettlementId market = caravan.target_settlement;
    EXPECT_EQ(caravan.role, Role::caravan);
    EXPECT_THAT(scene.refusal({.kind = march, .army = caravan.id, .at = midfield}), HasSubstr("takes no orders"));
    int price = 0;
    while (scene.army(caravan.id).loads > 0) {
        price = scene.holding(market).prices[ore];
        scene.campaign.step();
    }
    EXPECT_EQ(scene.army(caravan.id).at, scene.place(market));
    EXPECT_LT(scene.holding(market).prices[ore], price);
    EXPECT_EQ(scene.campaign.trade_routes().at(0).good, ore);
    scene.run(30 - scene.campaign.day() % 30);
    EXPECT_GT(scene.realm(scene.holding(market).nation).tolls, 0);
}

TEST(Caravans, WarCutsTheRoutesAndPricesShowIt) {
    const auto ore_in_the_east = [](bool at_war) {
        Scene scene = ore_trade({{"trade.seats_per_caravan", "1"}});
        scene.hand_over(south_capital, east);
        scene.run(days_per_year);
        if (at_war) scene.declare_war();
        scene.run(2 * days_per_year);
        int prices = 0;
        for (const SettlementId seat : {east_fort, east_tower, south_capital})
            prices += scene.holding(seat).prices[ore];
        return prices;
    };
    EXPECT_GT(ore_in_the_east(true), ore_in_the_east(false) * 11 / 10);
}

TEST(Caravans, AreRobbedByBanditsUnlessEscorted) {
    for (const bool is_escorted : {false, true}) {
        Scene scene = ore_trade();
        const Army caravan = laden_caravan(scene);
        const ArmyId band =
            scene.order({.kind = spawn_bandits, .at = scene.campaign.army_path(caravan.id).at(10), .troops = {30}})
                .at(0)
                .army;
        if (is_escorted)
            scene.order(
                {.kind = escort, .army = scene.field(no_id, caravan.at, {0, 0, 100}), .target_army = caravan.id});
        scene.edit([&](war::State& state) {
            war::ArmyState& lurking = *std::find_if(state.armies.begin(), state.armies.end(),
                                                    [&](const Army& army) { return army.id == band; });
            lurking.mission = Mission::camp;
            lurking.arrived = state.hour / hours_per_day;
            lurking.rest_days = 60;
        });
        scene.run(3);
        EXPECT_EQ(scene.count("caravan_robbed"), is_escorted ? 0 : 1);
        EXPECT_EQ(scene.army(caravan.id).loads, is_escorted ? caravan.loads : 0);
    }
}

TEST(People, StarveWhenTheHarvestFails) {
    const auto after_three_years = [](const char* failures) {
        Scene scene({{"trade.enabled", "1"}, {"trade.failed_harvests", failures}});
        scene.run(3 * days_per_year);
        return scene;
    };
    const Scene fed = after_three_years("0");
    const Scene starved = after_three_years("100");
    EXPECT_EQ(fed.count("famine"), 0);
    EXPECT_GT(starved.count("famine"), 0);
    EXPECT_LT(starved.holding(west_capital).population, fed.holding(west_capital).population * 9 / 10);
    EXPECT_LT(starved.realm(west).income, fed.realm(west).income);
}

TEST(Bandits, AHandfulKeepsALairAndAPatrolHuntsItDown) {
    Scene scene({{"diplomacy.war_threshold", "1000"}, {"economy.recovery", "100"}});
    scene.leave_to_ai(west);
    const ArmyId band = scene.order({.kind = spawn_bandits, .at = Point{22, 20}, .troops = {12}}).at(0).army;
    scene.run(30);
    EXPECT_EQ(scene.army(band).role, Role::bandits);
    EXPECT_TRUE(scene.army(band).lair);
    EXPECT_EQ(scene.count("village_raided"), 1);

    const Army patrol = scene.army(scene.until("patrol_sent", 4 * days_per_year).army);
    EXPECT_EQ(patrol.role, Role::patrol);
    EXPECT_LT(patrol.troops.total(), 40);
    EXPECT_EQ(scene.until("bandits_crushed").army, patrol.id);
    scene.run(2);
    EXPECT_FALSE(scene.campaign.army(patrol.id));
}

TEST(Bandits, GatherAtTheWorldsSites) {
    Scene scene({{"bandits.rate", "1000"}}, [](WorldData& world) {
        world.sites.push_back({"cave", "Black Hole", {40, 25}});
    });
    bool is_used = false;
    for (int bands = 0; bands < 12 && !is_used && !HasFailure(); ++bands) {
        const Event gathering = scene.until("bandits_appeared", 20 * days_per_year);
        is_used = gathering.at == Point{40, 25} && gathering.text.find("Black Hole") != std::string::npos;
        scene.order({.kind = grant, .army = gathering.army, .troops = Troops{} - scene.army(gathering.army).troops});
    }
    EXPECT_TRUE(is_used);
}

}  // namespace
}  // namespace realmgen::test
