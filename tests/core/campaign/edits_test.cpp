#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/campaign/scene.hpp"
#include "support/refusals.hpp"

namespace realmgen::test {
namespace {

/// The report's sentences. The campaign must stay sound, and come back from a save.
std::string change_world(Scene& scene, const Edit& edit) {
    const Result<EditReport> report = scene.campaign.edit(edit);
    if (!report) return ADD_FAILURE() << report.error().message, "";
    EXPECT_EQ(broken_invariant(scene.campaign), "");
    EXPECT_EQ(reloaded(scene.campaign).hash(), scene.campaign.hash());
    std::string text;
    for (const Change& change : report->changes) text += change.text + "\n";
    return text;
}

TEST(CampaignEdits, AnArmyMarchesRoundANewLakeAndNoneIsLeftInIt) {
    Scene scene;
    const ArmyId marcher = scene.field(west, midfield - Point{12, 0}, {100, 0, 0});
    const ArmyId camper = scene.field(west, midfield, {100, 0, 0});
    scene.order({.kind = OrderKind::march, .army = marcher, .at = midfield + Point{9, 0}});
    const Campaign before = scene.campaign;

    EXPECT_THAT(change_world(scene, {.action = EditAction::paint, .terrain = "lake", .at = midfield, .radius = 4}),
                testing::HasSubstr("escapes to firm ground"));
    EXPECT_TRUE(scene.campaign.world().tile(scene.army(camper).at)->walkable);
    for (const Point at : scene.campaign.army_path(marcher)) EXPECT_TRUE(scene.campaign.world().tile(at)->walkable);
    scene.until("mission_completed");
    EXPECT_EQ(scene.army(marcher).at, (midfield + Point{9, 0}));
    EXPECT_EQ(before.world().tile(midfield)->terrain, Terrain::grassland);
}

TEST(CampaignEdits, RazingACastleEndsItsSiegeAndItsIncome) {
    Scene scene;
    scene.declare_war();
    const ArmyId army = scene.besiege(west, east_fort, {2000, 0, 0});
    const Realm before = scene.realm(east);
    change_world(scene, {.action = EditAction::raze, .settlement = east_fort});
    EXPECT_EQ(scene.army(army).mission, Mission::none);
    EXPECT_EQ(scene.realm(east).seats, before.seats - 1);
    EXPECT_EQ(scene.holding(east_fort).garrison.total(), 0);
    EXPECT_NE(scene.holding(east_village).liege, east_fort);
    EXPECT_THAT(scene.refusal({.kind = OrderKind::besiege, .army = army, .settlement = east_fort}),
                testing::HasSubstr("is a ruin"));
    scene.run(40);
    EXPECT_LT(scene.realm(east).income, before.income);
    EXPECT_EQ(broken_invariant(scene.campaign), "");
}

TEST(CampaignEdits, AConqueredCapitalCanBeRazed) {
    Scene scene;
    scene.hand_over(east_capital, west);
    const SettlementId capital = scene.realm(east).capital;
    EXPECT_THAT(change_world(scene, {.action = EditAction::raze, .settlement = east_capital}),
                testing::Not(testing::HasSubstr("capital from")));
    EXPECT_EQ(scene.campaign.world().settlements()[east_capital].kind, SettlementKind::ruin);
    EXPECT_EQ(scene.realm(east).capital, capital);
}

TEST(CampaignEdits, ANewPlaceBelongsToWhoeverHoldsTheLandNow) {
    Scene scene;
    scene.hand_over(east_fort, west);
    const Point at = scene.place(east_fort) + Point{0, 3};
    change_world(scene, {.action = EditAction::found, .name = "Newton", .kind = "village", .at = at});
    EXPECT_EQ(scene.campaign.holdings().back().nation, west);
    EXPECT_EQ(scene.campaign.history().events.back().type, "settlement_founded");
    change_world(scene, {.action = EditAction::found, .nation = south, .kind = "castle", .at = at + Point{3, 3}});
    EXPECT_EQ(scene.campaign.owner(at + Point{3, 3}), south);
}

TEST(CampaignEdits, ANationBornInTheCampaignCanBeEditedLikeAnyOther) {
    Scene scene;
    change_world(scene, {.action = EditAction::found_nation, .settlement = east_fort, .name = "Freehold"});
    const NationId born = south + 1;
    change_world(scene, {.action = EditAction::hand_over, .settlement = east_keep, .nation = born});
    change_world(scene, {.action = EditAction::move_capital, .settlement = east_keep});
    change_world(scene, {.action = EditAction::recolor, .nation = born, .color = Color{1, 2, 3}});
    change_world(scene, {.action = EditAction::set_properties, .nation = born, .properties = {{"creed", "none"}}});
    const Realm realm = scene.realm(born);
    EXPECT_EQ(std::tie(realm.name, realm.capital, realm.seats), std::tuple("Freehold", +east_keep, 2));
    EXPECT_EQ(realm.color, (Color{1, 2, 3}));
    EXPECT_THAT(realm.properties, testing::ElementsAre(Property{"creed", "none"}));
    EXPECT_THAT(scene.campaign.edit({.action = EditAction::rename, .settlement = west_fort, .name = "freehold"}),
                IsRefusedWith("taken by a nation"));
    EXPECT_THAT(scene.campaign.edit({.action = EditAction::raze, .settlement = east_keep}),
                IsRefusedWith("capital of Freehold"));
}

TEST(CampaignEdits, NoneIsMadeWhileABattleIsPending) {
    Scene scene;
    scene.declare_war();
    scene.order({.kind = OrderKind::claim_battles});
    scene.field(west, midfield, {100, 0, 0});
    scene.field(east, midfield + Point{1, 0}, {100, 0, 0});
    scene.until("battle_pending");
    EXPECT_THAT(scene.campaign.edit({.action = EditAction::smooth, .at = midfield}),
                IsRefusedWith("a battle is pending"));
}

}  // namespace
}  // namespace realmgen::test
