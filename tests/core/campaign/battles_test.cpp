// Battles, ambushes and sieges, and what becomes of commanders in them.
#include <gmock/gmock.h>

#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

constexpr Point beside_midfield = midfield - Point{1, 0};

/// West is about to attack East at midfield.
struct Skirmish : Scene {
    explicit Skirmish(Troops attackers = {1000}, Troops defenders = {1000}, const Landscaping& landscape = {},
                      Values settings = {})
        : Scene(std::move(settings), landscape),
          attacker(field(west, midfield - Point{2, 0}, attackers)),
          defender(field(east, midfield, defenders)) {
        declare_war();
        order({.kind = attack, .army = attacker, .target_army = defender});
    }

    int claimed_odds() {
        order({.kind = claim_battles});
        until("battle_pending", 2);
        return odds();
    }

    ArmyId attacker;
    ArmyId defender;
};

TEST(Battles, WeighNumbersAndTroopKinds) {
    const auto odds = [](Troops attackers, Troops defenders, Terrain ground = Terrain::grassland) {
        return Skirmish(attackers, defenders, ground_at(midfield, ground)).claimed_odds();
    };
    const Troops foot{1000};
    const Troops archers{0, 1000};
    const Troops horse{0, 0, 1000};
    EXPECT_NEAR(odds({2000}, foot), 2 * odds(foot, foot), 2);
    EXPECT_GT(odds(horse, foot), odds(foot, foot));
    EXPECT_LT(odds(foot, archers), odds(foot, foot));
    EXPECT_LT(odds(horse, foot, Terrain::forest), odds(foot, foot, Terrain::forest)) << "horse needs room";
}

TEST(Battles, WeighTerrainAndHighGround) {
    const auto odds = [](const Landscaping& land) { return Skirmish({1000}, {1000}, land).claimed_odds(); };
    const auto hill_at = [](Point at) { return [at](WorldData& world) { world.elevation[at] += 800; }; };
    EXPECT_LT(odds(ground_at(midfield, Terrain::forest)), odds({}));
    EXPECT_LT(odds(hill_at(midfield)), odds({}));
    EXPECT_GT(odds(hill_at(beside_midfield)), odds({}));
}

TEST(Battles, WeighMoraleSkillAndFriendsNearBy) {
    const int even = Skirmish().claimed_odds();
    Skirmish shaken;
    shaken.edit([](war::State& state) { state.armies.front().morale = 20; });
    EXPECT_LT(shaken.claimed_odds(), even);
    Skirmish skilled;
    skilled.edit([](war::State& state) { state.commanders[state.armies.front().commander].skill = 8; });
    EXPECT_GT(skilled.claimed_odds(), even);
    Skirmish helped;
    helped.field(west, midfield + Point{0, 2}, {500});
    EXPECT_GT(helped.claimed_odds(), even);
}

TEST(Battles, TheLoserRetreatsAndTheWinnerLearns) {
    Skirmish scene({1500}, {1000});
    EXPECT_EQ(scene.until("battle").outcome, "attackers_won");
    EXPECT_LT(scene.army(scene.defender).troops.total(), 1000);
    EXPECT_LT(scene.army(scene.defender).morale, scene.army(scene.attacker).morale);
    Scene of_the_ai = scene;
    of_the_ai.leave_to_ai(east);
    EXPECT_THAT(of_the_ai.refusal({.kind = march, .army = scene.defender, .at = midfield}), HasSubstr("in flight"));
    scene.run(6);
    EXPECT_EQ(scene.army(scene.defender).at, scene.place(east_fort));
    EXPECT_EQ(scene.count("battle"), 1);

    for (int victories = 0; victories < 10; ++victories) {
        scene.field(east, scene.army(scene.attacker).at, {1});
        scene.until("battle", 2);
    }
    EXPECT_GT(scene.leader(scene.attacker).skill, 1);
}

TEST(Battles, AnArmyThatWithdrawsIntoAnEnemyIsTheDefender) {
    Scene scene;
    scene.declare_war();
    const ArmyId blocker = scene.field(west, midfield + Point{6, 0}, {1000});
    scene.order({.kind = regroup, .army = scene.field(east, midfield, {1000}), .settlement = east_fort});
    EXPECT_EQ(scene.until("battle", 5).army, blocker);
}

TEST(Battles, ACrowdOfTheLargestArmiesQueuesFewFights) {
    constexpr int armies = 400;
    Scene scene;
    for (int count = 0; count < armies; ++count) {
        const Troops most{max_troops, max_troops, max_troops};
        ASSERT_TRUE(scene.campaign.order({.kind = count % 2 == 0 ? spawn_bandits : found_warband,
                                          .at = midfield,
                                          .troops = most,
                                          .gold = INT32_MAX}));
    }
    scene.order({.kind = claim_battles});
    scene.until("battle_pending", 2);
    EXPECT_LT(count_of(CampaignAccess::state(scene.campaign).clashes), 10 * armies);
    scene.order({.kind = release_battles});
    EXPECT_THAT(scene.order({.kind = resolve_battle}).at(0).text, HasSubstr(" of 3,000,000 men"));
    scene.run(3);
}

TEST(Battles, AClaimedOneStopsTheClockUntilTheHostReports) {
    Skirmish scene({1000}, {600, 300, 100});
    EXPECT_THAT(scene.refusal({.kind = resolve_battle}), HasSubstr("no battle"));
    scene.order({.kind = claim_battles, .army = scene.defender});
    scene.until("battle_pending", 2);
    const Battle battle = scene.campaign.pending_battle().value();
    EXPECT_EQ(battle.at, midfield);
    EXPECT_EQ(battle.from, beside_midfield);
    EXPECT_EQ(battle.defenders.troops, (Troops{600, 300, 100}));
    const std::uint64_t waiting = scene.campaign.hash();
    scene.run(5);
    EXPECT_EQ(scene.campaign.hash(), waiting);

    EXPECT_THAT(scene.refusal({.kind = grant, .army = scene.attacker, .troops = {5}}), HasSubstr("pending battle"));
    EXPECT_THAT(scene.refusal({.kind = offer_peace, .nation = east, .target_nation = west}), HasSubstr("pending"));
    EXPECT_THAT(scene.refusal({.kind = resolve_battle, .result = BattleResult{true, {1001}}}), HasSubstr("1000 foot"));
    scene.order({.kind = resolve_battle, .result = BattleResult{false, {400}, {1, 2, 3}}});
    EXPECT_EQ(scene.last("battle").outcome, "defenders_won");
    EXPECT_EQ(scene.army(scene.attacker).troops, (Troops{600}));
    EXPECT_EQ(scene.army(scene.defender).troops, (Troops{599, 298, 97}));
    EXPECT_FALSE(scene.campaign.pending_battle());
}

TEST(Battles, AClaimCoversOnlyWhomItNames) {
    const auto waits = [](const std::vector<Order>& orders) {
        Skirmish scene;
        for (const Order& order : orders) scene.order(order);
        scene.run(1);
        return scene.campaign.pending_battle().has_value();
    };
    EXPECT_TRUE(waits({{.kind = claim_battles, .nation = east}}));
    EXPECT_FALSE(waits({{.kind = claim_battles, .nation = south}}));
    EXPECT_FALSE(waits({{.kind = claim_battles, .nation = east}, {.kind = release_battles, .nation = east}}));
}

/// Returns the commander of the beaten army.
CommanderId lose_under_ai(Skirmish& scene) {
    const CommanderId loser = scene.army(scene.defender).commander;
    scene.order({.kind = release_control, .army = scene.defender});
    scene.until("battle");
    EXPECT_NE(scene.army(scene.defender).commander, loser);
    EXPECT_EQ(scene.last("commander_succeeded").army, scene.defender);
    return loser;
}

TEST(Commanders, AreCapturedSucceededAndRansomed) {
    Skirmish scene({1500}, {1000}, {}, {{"battle.capture_chance", "100"}, {"battle.death_chance", "0"}});
    const CommanderId loser = lose_under_ai(scene);
    EXPECT_EQ(scene.campaign.commanders()[loser].status, CommanderStatus::captive);
    EXPECT_EQ(scene.campaign.commanders()[loser].captor, west);
    EXPECT_EQ(scene.until("commander_ransomed").commander, loser);
    EXPECT_EQ(scene.campaign.commanders()[loser].status, CommanderStatus::waiting);
}

TEST(Commanders, AreKilledAndSucceeded) {
    Skirmish scene({1500}, {1000}, {}, {{"battle.death_chance", "100"}});
    const CommanderId loser = lose_under_ai(scene);
    EXPECT_EQ(scene.campaign.commanders()[loser].status, CommanderStatus::dead);
    EXPECT_NE(scene.leader(scene.defender).name, scene.campaign.commanders()[loser].name);
}

/// West lies in a wood beside the way that East is about to take.
struct Trap : Scene {
    static constexpr Point wood = midfield + Point{0, 1};

    explicit Trap(int spot_chance)
        : Scene({{"ambush.spot_chance", std::to_string(spot_chance)}}, ground_at(wood, Terrain::forest)),
          ambusher(field(west, wood, {1000})),
          victim(field(east, midfield + Point{8, 0}, {1000})) {
        declare_war();
        order({.kind = ambush, .army = ambusher, .at = wood});
        order({.kind = march, .army = victim, .at = midfield - Point{8, 0}});
    }

    ArmyId ambusher;
    ArmyId victim;
};

TEST(Ambushes, NeedCoverStayUnseenAndGiveSurprise) {
    Trap scene(0);
    EXPECT_THAT(scene.refusal({.kind = ambush, .army = scene.ambusher, .at = midfield}), HasSubstr("no cover"));
    scene.order({.kind = claim_battles});
    scene.until("battle_pending", 3);
    EXPECT_FALSE(scene.has_seen(east, scene.ambusher));
    EXPECT_GT(scene.odds(), Skirmish().claimed_odds() + 20);
    scene.order({.kind = resolve_battle});
    EXPECT_EQ(scene.last("ambush").outcome, "attackers_won");
    EXPECT_EQ(scene.last("mission_completed").mission, Mission::ambush);
}

TEST(Ambushes, ThoseWhoLieTogetherSpringTogether) {
    Trap scene(0);
    const ArmyId fellow = scene.field(west, Trap::wood, {700});
    scene.order({.kind = ambush, .army = fellow, .at = Trap::wood});
    scene.field(west, Trap::wood + Point{2, 1}, {50});
    scene.order({.kind = claim_battles});
    scene.until("battle_pending", 3);
    EXPECT_THAT(scene.campaign.pending_battle().value().attackers.armies, testing::ElementsAre(scene.ambusher, fellow));
}

TEST(Ambushes, ASpottedOneGivesNoSurprise) {
    Trap scene(100);
    scene.give_trait(scene.victim, Trait::cautious);
    scene.until("ambush_spotted", 3);
    EXPECT_EQ(scene.last("mission_failed").reason, "spotted");
    scene.run(5);
    EXPECT_EQ(scene.count("ambush"), 0);
}

TEST(Ambushes, TheAiLaysThemOnTheWayThatTheEnemyWillCome) {
    const Point on_the_way{40, 11};
    const Point nearer_but_aside{30, 3};
    // With garrisons too strong to besiege.
    Scene scene({{"economy.castle_garrison", "3000"}, {"economy.capital_garrison", "3000"}}, [&](WorldData& world) {
        for (const Point at : {on_the_way, nearer_but_aside}) world.terrain[at] = Terrain::forest;
    });
    scene.declare_war();
    const ArmyId army = scene.field(west, scene.place(west_fort), {400});
    scene.give_trait(army, Trait::cunning);
    scene.leave_to_ai(west);
    scene.run(8);
    EXPECT_TRUE(scene.army(army).hidden);
    EXPECT_EQ(scene.army(army).at, on_the_way);
}

TEST(Traits, TheCautiousSpotAmbushesAndTheCunningHideThem) {
    const auto spotted = [](const std::function<void(Trap&)>& prepare) {
        Trap laid(60);
        prepare(laid);
        int times = 0;
        for (int luck = 0; luck < 200; ++luck) {
            Trap scene = laid;
            scene.edit([luck](war::State& state) { state.draws = std::uint64_t{1000} * luck; });
            scene.run(2);
            times += scene.count("ambush_spotted");
        }
        return times;
    };
    const int usual = spotted([](Trap& /*scene*/) {});
    EXPECT_GT(spotted([](Trap& scene) { scene.give_trait(scene.victim, Trait::cautious); }), usual);
    EXPECT_LT(spotted([](Trap& scene) { scene.give_trait(scene.ambusher, Trait::cunning); }), usual);
}

TEST(Sieges, AnAssaultTakesTheSeatWithItsRegionAndVillages) {
    Scene scene;
    scene.declare_war();
    const ArmyId army = scene.besiege(west, east_fort, {20'000});
    EXPECT_EQ(scene.campaign.owner({64, 4}), east);
    scene.order({.kind = assault, .army = army});
    EXPECT_EQ(scene.last("siege_ended").outcome, "stormed");
    EXPECT_EQ(scene.last("settlement_captured").settlement, east_fort);
    EXPECT_EQ(scene.holding(east_village).nation, west);
    EXPECT_EQ(scene.campaign.owner({64, 4}), west);
    EXPECT_EQ(scene.holding(east_fort).liege, west_capital);
}

TEST(Sieges, WallsThrowBackAnEqualForce) {
    Scene scene;
    scene.declare_war();
    const ArmyId army = scene.besiege(west, east_fort, scene.holding(east_fort).garrison);
    scene.order({.kind = assault, .army = army});
    EXPECT_EQ(scene.last("battle").outcome, "defenders_won");
    EXPECT_EQ(scene.holding(east_fort).besieger, army);
}

TEST(Traits, AnEngineerBreachesWallsSooner) {
    const auto odds_after_a_while = [](bool engineer) {
        Scene scene;
        scene.declare_war();
        const ArmyId army = scene.besiege(west, east_fort, {3000});
        if (engineer) scene.give_trait(army, Trait::engineer);
        scene.run(25);
        scene.order({.kind = claim_battles});
        scene.order({.kind = assault, .army = army});
        return scene.odds();
    };
    EXPECT_GT(odds_after_a_while(true), odds_after_a_while(false));
}

TEST(Sieges, AStarvedGarrisonSurrenders) {
    Scene scene(Values{{"army.supply_days", "1000"}});
    scene.declare_war();
    scene.besiege(west, east_fort, {5000});
    const int stores = scene.holding(east_fort).stores;
    const Event end = scene.until("siege_ended");
    EXPECT_EQ(end.outcome, "surrendered");
    EXPECT_GE(end.day, stores);
    EXPECT_EQ(scene.holding(east_fort).nation, west);
}

TEST(Sieges, AnArmyInsideMarchesOutOnSurrender) {
    Scene scene(Values{{"army.supply_days", "1000"}});
    scene.declare_war();
    const ArmyId guest = scene.field(east, scene.place(east_fort), {200});
    scene.besiege(west, east_fort, {8000});
    EXPECT_EQ(scene.until("siege_ended").outcome, "surrendered");
    scene.run(10);
    EXPECT_EQ(scene.army(guest).at, scene.place(east_capital));
}

TEST(Sieges, AStrongGarrisonSallies) {
    Scene scene;
    scene.declare_war();
    scene.besiege(west, east_capital, {260});
    EXPECT_EQ(scene.until("battle", 60).reason, "sally");
    EXPECT_EQ(scene.holding(east_capital).besieger, no_id);
}

TEST(Sieges, ReliefBreaksThem) {
    Scene scene;
    scene.declare_war();
    const ArmyId rescuer = scene.field(east, scene.place(east_capital), {4000});
    EXPECT_THAT(scene.refusal({.kind = relieve, .army = rescuer, .settlement = east_fort}), HasSubstr("not under"));
    scene.besiege(west, east_fort, {1500});
    scene.order({.kind = relieve, .army = rescuer, .settlement = east_fort});
    EXPECT_EQ(scene.until("siege_ended", 10).outcome, "relieved");
    scene.run(2);
    EXPECT_EQ(scene.last("mission_completed").mission, Mission::relieve);
}

TEST(Sieges, TheAisReliefArrivesInOneBody) {
    Scene scene;
    scene.declare_war();
    const ArmyId slow = scene.field(east, scene.place(east_tower), {1300});
    const ArmyId fast = scene.field(east, scene.place(east_tower), {0, 0, 900});
    scene.besiege(west, east_fort, {1500});
    for (const ArmyId army : {slow, fast}) scene.order({.kind = defend, .army = army, .settlement = east_tower});
    scene.leave_to_ai(east);
    scene.order({.kind = claim_battles});
    scene.until("battle_pending", 15);
    EXPECT_THAT(scene.campaign.pending_battle().value().attackers.armies, testing::UnorderedElementsAre(slow, fast));
}

TEST(Sieges, AnAssaultThatMustWaitIsOrderedOnce) {
    Scene scene;
    scene.declare_war();
    const ArmyId first = scene.besiege(west, east_fort, {3000});
    const ArmyId second = scene.besiege(west, east_tower, {3000});
    scene.order({.kind = claim_battles});
    for (const ArmyId army : {first, second}) scene.order({.kind = assault, .army = army});
    EXPECT_THAT(scene.refusal({.kind = assault, .army = second}), HasSubstr("already"));
}

TEST(Sieges, EndWithinAYearWhateverTheSettings) {
    Scene scene({{"siege.longest", "360"}, {"siege.store_days", "300"}, {"army.supply_days", "1000"}});
    scene.declare_war();
    scene.run(200);
    scene.besiege(west, east_capital, {10'000});
    EXPECT_EQ(scene.until("siege_ended", days_per_year).outcome, "lifted");
}

}  // namespace
}  // namespace realmgen::test
