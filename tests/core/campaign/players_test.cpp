// What a player needs of the rules: to be told why, and not to be held to what was only meant.
#include <gmock/gmock.h>

#include "core/campaign/scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Feuds, BeginWithTheDeedAndNotWithTheOrder) {
    for (const auto& [kind, place, deed] :
         {std::tuple{raid, east_village, "village_raided"}, std::tuple{besiege, east_fort, "siege_started"}}) {
        Scene scene;
        const ArmyId band = scene.field(no_id, scene.place(place) + Point{0, 1}, {300});
        scene.order({.kind = kind, .army = band, .settlement = place});
        scene.order({.kind = march, .army = band, .at = midfield});
        scene.run(30);
        EXPECT_THAT(scene.army(band).feuds, IsEmpty());

        scene.order({.kind = kind, .army = band, .settlement = place});
        // A peace between others is nothing to a warband.
        scene.declare_war();
        scene.order({.kind = offer_peace, .nation = west, .target_nation = east});
        scene.order({.kind = offer_peace, .nation = east, .target_nation = west});
        EXPECT_THAT(scene.army(band).feuds, IsEmpty());
        const int day = scene.until(deed).day;
        ASSERT_EQ(scene.army(band).feuds.size(), 1U);
        EXPECT_EQ(scene.army(band).feuds[0].nation, east);
        EXPECT_EQ(scene.army(band).feuds[0].until, day + 2 * days_per_year);
        scene.run(5);
        EXPECT_EQ(scene.count("feud_started"), 1);
    }
}

TEST(Feuds, BeginWhenAHuntedArmyIsCaughtAndAreForgotten) {
    Scene scene;
    const ArmyId prey = scene.field(east, midfield, {50});
    const ArmyId band = scene.field(no_id, midfield + Point{4, 0}, {300});
    scene.order({.kind = grant, .army = band, .gold = 1'000'000});
    scene.order({.kind = attack, .army = band, .target_army = prey});
    EXPECT_THAT(scene.army(band).feuds, IsEmpty());
    scene.until("battle");
    EXPECT_EQ(scene.last("feud_started").target, east);
    scene.order({.kind = regroup, .army = band, .settlement = west_village});
    scene.run(2 * days_per_year);
    EXPECT_THAT(scene.army(band).feuds, IsEmpty());
}

TEST(Assaults, AnyArmyAtTheWallsMayOrderOne) {
    for (const NationId nation : {NationId{west}, no_id}) {
        Scene scene;
        scene.declare_war();
        scene.besiege(west, east_fort, {100});
        const ArmyId second = scene.field(nation, scene.place(east_fort) + Point{0, 4}, {20'000});
        scene.order({.kind = besiege, .army = second, .settlement = east_fort});
        EXPECT_THAT(scene.refusal({.kind = assault, .army = second}), HasSubstr("has not reached the walls"));
        while (!scene.campaign.army_path(second).empty()) scene.run(1);
        scene.order({.kind = assault, .army = second});
        EXPECT_EQ(scene.holding(east_fort).nation, scene.army(second).nation);
        EXPECT_EQ(broken_invariant(scene.campaign), "");
    }
}

TEST(Assaults, HaveOddsThatGrowWithTheArmyAndTheSiege) {
    const auto odds = [](int men, int days) {
        Scene scene;
        scene.declare_war();
        const ArmyId army = scene.besiege(west, east_fort, {men});
        scene.run(days);
        scene.order({.kind = claim_battles});
        scene.order({.kind = assault, .army = army});
        return reloaded(scene.campaign).pending_battle().value().odds;
    };
    EXPECT_LT(odds(1500, 0), 100);
    EXPECT_NEAR(odds(15'000, 0), 10 * odds(1500, 0), 10);
    EXPECT_GT(odds(1500, 20), odds(1500, 0));
}

TEST(Refusals, NameThePlaceOrTheCommander) {
    Scene scene({}, ground_at(midfield, Terrain::lake));
    scene.declare_war();
    const ArmyId army = scene.field(west, scene.place(west_fort), {100});
    const ArmyId far_off = scene.field(east, scene.place(east_capital), {100});
    EXPECT_THAT(scene.refusal({.kind = attack, .army = army, .target_army = far_off}),
                AllOf(HasSubstr(scene.leader(far_off).name), Not(HasSubstr("army "))));
    EXPECT_THAT(scene.refusal({.kind = march, .army = army, .at = midfield}), HasSubstr("the lake near "));
    EXPECT_THAT(scene.refusal({.kind = ambush, .army = army, .at = midfield + Point{1, 0}}),
                AllOf(HasSubstr("the grassland near "), Not(HasSubstr("(49"))));
}

TEST(Wars, SayWhoAttackedAlsoAfterASave) {
    Scene scene;
    scene.declare_war(east, west);
    EXPECT_EQ(scene.relation(west, east).attacker, east);
    EXPECT_EQ(reloaded(scene.campaign).relation(west, east).value().attacker, east);
    scene.order({.kind = offer_peace, .nation = west, .target_nation = east});
    scene.order({.kind = offer_peace, .nation = east, .target_nation = west});
    EXPECT_EQ(scene.relation(west, east).attacker, no_id);
    EXPECT_EQ(reloaded(scene.campaign).relation(west, east).value().attacker, no_id);
}

TEST(Peace, AnOfferShowsUntilItIsRefusedOrLapses) {
    Scene scene;
    scene.declare_war();
    const Order refusal{.kind = refuse_peace, .nation = west, .target_nation = east};
    EXPECT_THAT(scene.refusal(refusal), HasSubstr("has not offered"));
    for (const bool refused : {true, false}) {
        scene.order({.kind = offer_peace, .nation = east, .target_nation = west});
        EXPECT_EQ(scene.relation(west, east).peace_offered_by, east);
        refused ? static_cast<void>(scene.order(refusal)) : scene.run(scene.relation(west, east).peace_offer_until);
        EXPECT_EQ(scene.relation(west, east).peace_offered_by, no_id);
        EXPECT_EQ(scene.relation(west, east).stance, Stance::war);
    }
    EXPECT_EQ(scene.last("peace_refused").actor, west);
}

TEST(Armies, CostWhatWasQuotedAndMarchTheRouteThatWasShown) {
    Scene scene;
    const Troops troops{60, 20, 10};
    const Realm before = scene.realm(west);
    const ArmyId army = scene.order({.kind = raise_army, .nation = west, .troops = troops}).at(0).army;
    EXPECT_EQ(before.treasury - scene.realm(west).treasury, scene.campaign.cost_to_raise(west, troops));
    EXPECT_EQ(before.levy - scene.realm(west).levy, troops.total());
    EXPECT_FALSE(scene.campaign.cost_to_raise(9, troops) || scene.campaign.cost_to_raise(west, {-1}));

    scene.order({.kind = march, .army = army, .at = midfield});
    const std::vector<Point> route = scene.campaign.army_path(army);
    std::vector<Point> walked{scene.army(army).at};
    while (scene.army(army).mission == Mission::march) {
        scene.campaign.step();
        if (scene.army(army).at != walked.back()) walked.push_back(scene.army(army).at);
    }
    walked.erase(walked.begin());
    EXPECT_EQ(walked, route);
    EXPECT_EQ(route.back(), midfield);
}

}  // namespace
}  // namespace realmgen::test
