// Pay, food, marching, sight and missions.
#include <gmock/gmock.h>

#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

TEST(Economy, VillagesPayTheirLiegeUnlessItIsBesieged) {
    const auto months_gain = [](const char* village_income, bool besieged) {
        Scene scene(Values{{"economy.village_income", village_income}});
        scene.declare_war();
        if (besieged) scene.besiege(west, east_fort, {1000});
        const std::int64_t before = scene.realm(east).treasury;
        scene.run(31);
        return scene.realm(east).treasury - before;
    };
    EXPECT_EQ(months_gain("500", false) - months_gain("0", false), 500);
    EXPECT_EQ(months_gain("500", true), months_gain("0", true));
}

TEST(Economy, ANationWithOnlyACapitalRaisesAnArmyAndUsesIt) {
    Scene scene;
    scene.order({.kind = grant, .nation = south, .gold = -static_cast<int>(scene.realm(south).treasury)});
    scene.leave_to_ai(south);
    EXPECT_EQ(scene.until("army_raised").actor, south);
    scene.run(days_per_year);
    scene.declare_war(south, west);
    scene.order({.kind = grant, .settlement = west_tower, .troops = Troops{} - scene.holding(west_tower).garrison});
    scene.run(days_per_year);
    EXPECT_GT(scene.count("village_raided") + scene.count("siege_started"), 0);
}

TEST(Economy, UnpaidTroopsDesert) {
    Scene scene;
    const ArmyId paid = scene.field(no_id, {10, 20}, {1000});
    const ArmyId unpaid = scene.field(no_id, {10, 24}, {1000});
    scene.order({.kind = grant, .army = paid, .gold = 50'000});
    EXPECT_EQ(scene.until("desertion", 31).reason, "unpaid");
    EXPECT_LT(scene.army(unpaid).troops.total(), 1000);
    EXPECT_EQ(scene.army(paid).troops.total(), 1000);
    EXPECT_LT(scene.army(paid).purse, 50'000);
}

TEST(Economy, StarvingTroopsDesert) {
    Scene scene({{"army.supply_days", "10"}}, ground_at({60, 30}, Terrain::desert));
    const ArmyId abroad = scene.field(west, {60, 30}, {1000});
    const ArmyId at_home = scene.field(west, {10, 20}, {1000});
    EXPECT_EQ(scene.until("desertion", 11).reason, "starving");
    scene.run(10);
    EXPECT_LT(scene.army(abroad).troops.total(), 1000);
    EXPECT_LT(scene.army(abroad).morale, scene.army(at_home).morale);
    EXPECT_EQ(scene.army(at_home).troops.total(), 1000);
}

/// Returns the loot.
std::int64_t raid_eastby(Scene& scene, std::optional<Trait> trait = {}) {
    const ArmyId raider = scene.field(no_id, {66, 20}, {500});
    if (trait) scene.give_trait(raider, *trait);
    scene.order({.kind = raid, .army = raider, .settlement = east_village});
    EXPECT_EQ(scene.until("village_raided").settlement, east_village);
    return scene.army(raider).purse;
}

TEST(Economy, ARaidedVillageRecovers) {
    Scene scene;
    EXPECT_GT(raid_eastby(scene), 0);
    const int ruined = scene.holding(east_village).prosperity;
    EXPECT_LT(ruined, 50);
    scene.run(62);
    EXPECT_THAT(scene.holding(east_village).prosperity, testing::AllOf(testing::Gt(ruined), testing::Lt(100)));
    scene.run(4 * days_per_year);
    EXPECT_EQ(scene.holding(east_village).prosperity, 100);
}

TEST(Traits, TheGreedyTakeMore) {
    Scene plain;
    Scene greedy;
    EXPECT_GT(raid_eastby(greedy, Trait::greedy), raid_eastby(plain));
}

TEST(Traits, TheInspiringKeepMoraleHigher) {
    Scene scene;
    const ArmyId plain = scene.field(west, scene.place(west_fort), {500});
    const ArmyId inspired = scene.field(west, scene.place(west_keep), {500});
    scene.give_trait(inspired, Trait::inspiring);
    scene.run(60);
    EXPECT_GT(scene.army(inspired).morale, scene.army(plain).morale);
}

int hours_to_cross(Troops troops, const Landscaping& landscape = {}, std::optional<Trait> trait = {}) {
    Scene scene({}, landscape);
    const ArmyId army = scene.field(west, {38, 10}, troops);
    if (trait) scene.give_trait(army, *trait);
    scene.order({.kind = march, .army = army, .at = Point{58, 10}});
    EXPECT_EQ(scene.until("mission_completed").at, (Point{58, 10}));
    return scene.campaign.elapsed_hours();
}

/// From the north edge to the south, but for the row `gap`.
Landscaping range_with_gap(int gap) {
    return [gap](WorldData& world) {
        for (int y = 0; y < scene_size.height; ++y) {
            if (y != gap) world.terrain[Point{47, y}] = Terrain::mountain;
        }
    };
}

TEST(Marching, GoesByTheWorldsCosts) {
    const int over_grass = hours_to_cross({500});
    EXPECT_EQ(over_grass, 20 * 10 * hours_per_day / 50);
    const auto road = [](WorldData& world) {
        for (int x = 38; x <= 58; ++x) world.road[Point{x, 10}] = link_east | link_west;
    };
    const auto river = [](WorldData& world) {
        for (int y = 0; y < scene_size.height; ++y) world.river[Point{47, y}] = link_north | link_south;
    };
    EXPECT_LT(hours_to_cross({500}, road), over_grass);
    EXPECT_GT(hours_to_cross({500}, river), over_grass);
    EXPECT_EQ(hours_to_cross({500}, range_with_gap(10)), over_grass);
    EXPECT_EQ(hours_to_cross({500}, range_with_gap(20)), 2 * over_grass);
}

TEST(Marching, HorseAndTheSwiftAreFaster) {
    EXPECT_LT(hours_to_cross({0, 0, 500}), hours_to_cross({500}));
    EXPECT_LT(hours_to_cross({500}, {}, Trait::swift), hours_to_cross({500}));
}

TEST(Marching, ShowsTheNextTileAndProgress) {
    Scene scene;
    const ArmyId id = scene.field(west, midfield, {500});
    scene.order({.kind = march, .army = id, .at = midfield + Point{5, 0}});
    for (int hour = 0; hour < 5; ++hour, scene.campaign.step()) {
        EXPECT_EQ(scene.army(id).at, midfield);
        EXPECT_EQ(scene.army(id).next, (midfield + Point{1, 0}));
        EXPECT_EQ(scene.army(id).progress, hour * 50 * 1000 / (10 * hours_per_day));
    }
    EXPECT_EQ(scene.army(id).at, (midfield + Point{1, 0}));
}

TEST(Marching, AMovingArmyCanBeChasedAndCaught) {
    Scene scene;
    scene.declare_war();
    const ArmyId prey = scene.field(east, midfield, {300});
    const ArmyId hunter = scene.field(west, midfield - Point{8, 0}, {0, 0, 900});
    scene.order({.kind = march, .army = prey, .at = Point{48, 50}});
    scene.order({.kind = attack, .army = hunter, .target_army = prey});
    const Event battle = scene.until("battle", 10);
    EXPECT_EQ(battle.army, hunter);
    EXPECT_GT(battle.at.value().y, midfield.y);
    EXPECT_EQ(scene.last("mission_completed").mission, Mission::attack);
}

constexpr Point lookout{48, 24};

bool is_seen(int distance, const Landscaping& landscape = {}) {
    Scene scene({}, landscape);
    scene.field(west, lookout, {100});
    const ArmyId stranger = scene.field(east, lookout + Point{distance, 0}, {100});
    scene.run(1);
    return scene.has_seen(west, stranger);
}

TEST(Sight, DependsOnDistanceCoverAndHeight) {
    const auto hill_at = [](Point at) { return [at](WorldData& world) { world.elevation[at] += 9000; }; };
    EXPECT_TRUE(is_seen(12));
    EXPECT_FALSE(is_seen(18));
    EXPECT_FALSE(is_seen(12, ground_at(lookout + Point{12, 0}, Terrain::forest)));
    EXPECT_TRUE(is_seen(18, hill_at(lookout)));
    EXPECT_FALSE(is_seen(12, hill_at(lookout + Point{6, 0})));
}

TEST(Sight, TheAiGoesForBanditsOnlyOnceItHasSeenThem) {
    const Point lair{38, 24};
    const auto is_hunted = [&](Terrain ground) {
        Scene scene({{"diplomacy.war_threshold", "1000"}}, ground_at(lair, ground));
        const ArmyId bandits = scene.order({.kind = spawn_bandits, .at = lair, .troops = {200}}).at(0).army;
        scene.order({.kind = take_control, .army = bandits});
        const ArmyId hunter = scene.field(west, lair + Point{0, -11}, {2000});
        scene.order({.kind = release_control, .army = hunter});
        scene.order({.kind = release_control, .nation = west});
        scene.run(1);
        EXPECT_EQ(scene.has_seen(west, bandits), ground != Terrain::forest);
        return scene.army(hunter).target_army == bandits;
    };
    EXPECT_TRUE(is_hunted(Terrain::grassland));
    EXPECT_FALSE(is_hunted(Terrain::forest));
}

TEST(Sight, NobodyCanBeOrderedToAttackWhatIsUnseen) {
    Scene scene;
    scene.declare_war();
    const ArmyId far_off = scene.field(east, {90, 50}, {100});
    const ArmyId army = scene.field(west, {6, 20}, {100});
    EXPECT_THAT(scene.refusal({.kind = attack, .army = army, .target_army = far_off}), HasSubstr("does not know"));
}

TEST(Missions, DefendPatrolEscortAndRegroup) {
    Scene scene;
    const ArmyId ward = scene.field(west, {20, 20}, {100});
    const ArmyId guard = scene.field(west, {16, 24}, {100});
    scene.order({.kind = escort, .army = guard, .target_army = ward});
    scene.order({.kind = defend, .army = ward, .settlement = west_keep});
    scene.run(20);
    EXPECT_EQ(scene.army(ward).at, scene.place(west_keep));
    EXPECT_EQ(scene.army(ward).mission, Mission::defend);
    EXPECT_LE(manhattan_distance(scene.army(guard).at, scene.army(ward).at), 1);

    scene.order({.kind = patrol, .army = guard, .settlement = west_fort});
    EXPECT_EQ(scene.last("mission_failed").reason, "new orders");
    EXPECT_EQ(scene.until("mission_completed").mission, Mission::patrol);
    const int before = scene.army(guard).troops.total();
    scene.order({.kind = march, .army = guard, .at = Point{26, 14}});
    scene.until("mission_completed");
    scene.order({.kind = regroup, .army = guard});
    EXPECT_EQ(scene.until("mission_completed").mission, Mission::regroup);
    EXPECT_EQ(scene.army(guard).at, scene.place(west_fort));
    EXPECT_GT(scene.army(guard).troops.total(), before);
}

/// Whether an AI commander with 1,000 men gives up a raid when this many enemies come in sight.
bool gives_up(int enemies, std::optional<Trait> trait = {}) {
    Scene scene;
    scene.declare_war();
    const ArmyId raider = scene.field(west, {58, 18}, {1000});
    if (trait) scene.give_trait(raider, *trait);
    scene.field(east, {65, 22}, {enemies});
    scene.order({.kind = raid, .army = raider, .settlement = east_village});
    scene.leave_to_ai(west);
    scene.run(1);
    if (scene.count("mission_failed") == 0) return false;
    return scene.last("mission_failed").reason == "outnumbered";
}

TEST(Missions, AHopelessOneIsGivenUpSoonerByTheCautiousThanTheBold) {
    const auto least_feared = [](std::optional<Trait> trait) {
        int enemies = 800;
        while (enemies < 10'000 && !gives_up(enemies, trait)) enemies += enemies / 10;
        return enemies;
    };
    const int usual = least_feared({});
    EXPECT_LT(least_feared(Trait::cautious), usual);
    EXPECT_GT(least_feared(Trait::bold), usual);
}

}  // namespace
}  // namespace realmgen::test
