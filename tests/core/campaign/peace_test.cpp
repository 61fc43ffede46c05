// The terms of a peace, and what becomes of seats that are cut off.
#include <gmock/gmock.h>

#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;
using testing::Not;

/// West, which the host plays, leads the AI's `foe` by that much, and offers peace.
Event peace_with(Scene& scene, NationId foe, int lead) {
    scene.order({.kind = release_control, .nation = foe});
    scene.edit([&](war::State& state) {
        war::RelationState& war = state.relations[war::relation_index(west, foe)];
        war.lower.gains = lead;
        war.higher.gains = 0;
        war.higher.weariness = 500;
    });
    scene.order({.kind = offer_peace, .nation = west, .target_nation = foe});
    return scene.last("peace_made");
}

void capture(Scene& scene, NationId nation, SettlementId seat) {
    const ArmyId army = scene.besiege(nation, seat, {30'000});
    scene.order({.kind = assault, .army = army});
    scene.order({.kind = grant, .army = army, .troops = Troops{} - scene.army(army).troops});
}

TEST(Peace, NamesTheWarAndOnlyWhatWasWon) {
    Scene scene;
    scene.declare_war();
    const std::string name = scene.relation(west, east).war_name;
    capture(scene, east, west_fort);
    capture(scene, west, west_fort);
    const Event peace = peace_with(scene, east, 0);
    EXPECT_EQ(peace.outcome, "white_peace");
    EXPECT_THAT(peace.text,
                testing::AllOf(HasSubstr(name.substr(1)), HasSubstr("two battles"), Not(HasSubstr("keeps"))));

    Scene conquest;
    conquest.declare_war();
    capture(conquest, west, east_fort);
    EXPECT_THAT(peace_with(conquest, east, 0).text, HasSubstr("West keeps Eastfort"));
}

TEST(Peace, TheBeatenCedeThePrizeAndRansomTheirCaptives) {
    Scene scene;
    scene.declare_war();
    const SettlementId prize = scene.last("war_declared").settlement;
    const CommanderId captive = scene.army(scene.field(east, {90, 50}, {100})).commander;
    scene.edit([&](war::State& state) {
        state.ledger.troops_lost += 100;
        state.armies.pop_back();
        state.commanders[captive].status = CommanderStatus::captive;
        state.commanders[captive].captor = west;
    });
    const Event peace = peace_with(scene, east, 40);
    EXPECT_EQ(peace.outcome, "cession");
    EXPECT_THAT(peace.text, HasSubstr("ransoms " + scene.campaign.commander(captive)->name));
    EXPECT_EQ(scene.holding(prize).nation, west);
}

TEST(Peace, HandsOverWhatTheWarHasCutOff) {
    Scene scene;
    scene.declare_war();
    capture(scene, east, west_keep);
    EXPECT_THAT(peace_with(scene, east, 0).text,
                testing::AllOf(HasSubstr("cut-off Westkeep"), Not(HasSubstr("keeps"))));
    EXPECT_EQ(scene.holding(west_keep).nation, west);
}

TEST(Peace, ASmallNationThatIsCrushedBecomesAVassal) {
    Scene scene(Values{{"diplomacy.war_threshold", "1000"}});
    scene.declare_war(west, south);
    EXPECT_EQ(peace_with(scene, south, 100).outcome, "vassalage");
    EXPECT_TRUE(scene.realm(south).vassal);
    EXPECT_EQ(scene.realm(south).overlord, west);
    scene.declare_war(east, west);
    EXPECT_EQ(scene.relation(south, east).stance, Stance::war);
    EXPECT_EQ(scene.relation(south, east).war_name, scene.relation(west, east).war_name);
}

TEST(Exclaves, GoOverInPeacetimeUnlessTheHostMadeThem) {
    for (const bool is_given : {false, true}) {
        Scene scene(Values{{"diplomacy.war_threshold", "1000"}});
        scene.hand_over(west_keep, east);
        scene.edit([&](war::State& state) { state.holdings[west_keep].granted = is_given; });
        scene.leave_to_ai(east);
        scene.run(days_per_year);
        EXPECT_EQ(scene.holding(west_keep).nation, is_given ? east : west);
    }
}

}  // namespace
}  // namespace realmgen::test
