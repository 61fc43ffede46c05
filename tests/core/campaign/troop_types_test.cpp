// A game's own troop types.
#include <gmock/gmock.h>

#include "core/campaign/scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

const Values knights{{"troop.knights.name", "Knights"},
                     {"troop.knights.base", "horse"},
                     {"troop.knights.strength", "300"},
                     {"troop.knights.wage", "200"},
                     {"troop.knights.speed", "30"}};

TEST(TroopTypes, CountAsTheirBaseWithTheirOwnStrengthWageAndSpeed) {
    Scene scene(knights);
    const ArmyId plain = scene.field(no_id, midfield, {10, 0, 30});
    const ArmyId own = scene.field(no_id, midfield + Point{0, 9}, {10});
    scene.order({.kind = grant, .army = own, .roster = {{"KNIGHTS", 10}}});
    EXPECT_EQ(scene.army(own).troops, (Troops{10, 0, 10}));
    EXPECT_EQ(reloaded(scene.campaign).army(own)->roster, (std::vector<TroopCount>{{"foot", 10}, {"Knights", 10}}));
    EXPECT_EQ(scene.party(own).strength, scene.party(plain).strength);
    EXPECT_EQ(scene.party(own).wages, 1 + 20);
    EXPECT_EQ(scene.party(own).speed, 30);
    const ArmyId foe = scene.field(east, midfield + Point{9, 9}, {50});
    EXPECT_EQ(scene.campaign.encounter(own, foe)->odds, scene.campaign.encounter(plain, foe)->odds);
    EXPECT_THAT(scene.refusal({.kind = grant, .army = own, .roster = {{"lancers", 1}}}),
                HasSubstr("no troop type 'lancers'"));
}

TEST(TroopTypes, ArePlainOnesFirstWhenMenAreTakenByKind) {
    Scene scene(knights);
    const ArmyId army = scene.field(no_id, midfield, {1, 0, 5});
    scene.order({.kind = grant, .army = army, .roster = {{"knights", 5}}});
    scene.order({.kind = grant, .army = army, .troops = {0, 0, -7}});
    EXPECT_EQ(scene.army(army).roster, (std::vector<TroopCount>{{"foot", 1}, {"Knights", 3}}));
    EXPECT_THAT(scene.refusal({.kind = dismiss, .army = army, .roster = {{"knights", 4}}}), HasSubstr("3 Knights"));
}

TEST(TroopTypes, AreRaisedByOrderAndManWalls) {
    Scene scene(knights);
    const std::int64_t treasury = scene.realm(west).treasury;
    const ArmyId army = scene.order({.kind = raise_army, .nation = west, .roster = {{"knights", 100}}}).at(0).army;
    EXPECT_EQ(treasury - scene.realm(west).treasury, 5 * 200);
    Scene plain = scene;
    plain.order({.kind = grant, .settlement = east_fort, .troops = {0, 0, 300}});
    scene.order({.kind = grant, .settlement = east_fort, .roster = {{"knights", 100}}});
    EXPECT_EQ(scene.campaign.forecast_assault(army, east_fort)->odds,
              plain.campaign.forecast_assault(army, east_fort)->odds);
}

TEST(TroopTypes, HaveTheirShareOfTheArmiesOfTheAi) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("continent", 1, {96, 96})),
                                         {{"troop.pikes.base", "foot"}, {"troop.pikes.share", "40"}});
    campaign.step(6 * days_per_year * hours_per_day);
    int pikes = 0;
    int foot = 0;
    for (const Army& army : campaign.armies()) {
        foot += army.role == Role::army ? army.troops.foot : 0;
        for (const TroopCount& men : army.roster)
            pikes += army.role == Role::army && men.name == "pikes" ? men.count : 0;
    }
    EXPECT_NEAR(100.0 * pikes / foot, 40, 3);
    EXPECT_EQ(broken_invariant(campaign), "");
}

TEST(TroopTypes, ThatAreDescribedWronglyAreRefusedWithTheCause) {
    const World world = Scene().campaign.world();
    const auto refusal = [&](const Values& settings) { return Campaign::start(world, settings).error().message; };
    EXPECT_THAT(refusal({{"troop.a.wage", "5"}}), HasSubstr("needs a base"));
    EXPECT_THAT(refusal({{"troop.a.base", "cavalry"}}), HasSubstr("foot, archers or horse"));
    EXPECT_THAT(refusal({{"troop.foot.base", "foot"}}), HasSubstr("plain type"));
    EXPECT_THAT(refusal({{"troop.a.power", "5"}}), HasSubstr("has no power"));
    EXPECT_THAT(refusal({{"troop.a.cultures", "elves"}}), HasSubstr("fjord"));
    EXPECT_THAT(
        refusal({{"troop.a.base", "foot"}, {"troop.a.share", "60"}, {"troop.b.base", "foot"}, {"troop.b.share", "41"}}),
        HasSubstr("more than 100"));
}

}  // namespace
}  // namespace realmgen::test
