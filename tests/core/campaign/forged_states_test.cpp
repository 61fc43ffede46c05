// States that no play leads to, but that a save with a right checksum can hold. The fuzzer found each.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/check/invariants.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

TEST(ForgedStates, TwoArmiesMayNotShareACommander) {
    Scene scene;
    scene.field(west, midfield, {100, 0, 0});
    scene.field(west, midfield, {100, 0, 0});
    war::State state = CampaignAccess::state(scene.campaign);
    state.armies[1].commander = state.armies[0].commander;
    const Status status = war::check_invariants(CampaignAccess::theatre(scene.campaign), state);
    ASSERT_FALSE(status);
    EXPECT_THAT(status.error().message, testing::HasSubstr("one commander"));
}

TEST(ForgedStates, ASiegeOfAnAllyIsLifted) {
    Scene scene;
    scene.declare_war();
    scene.besiege(west, east_fort, {2000, 0, 0});
    scene.edit([](war::State& state) { state.relations[war::relation_index(west, east)].stance = Stance::alliance; });
    scene.run(2);
    EXPECT_EQ(scene.holding(east_fort).besieger, no_id);
    EXPECT_EQ(broken_invariant(scene.campaign), "");
}

TEST(ForgedStates, APatrolThatIsOverDoesNotCountOn) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {100, 0, 0});
    scene.order({.kind = OrderKind::patrol, .army = army, .settlement = west_fort});
    scene.edit([](war::State& state) { state.armies[0].rounds = -1; });
    scene.until("mission_completed");
    EXPECT_EQ(broken_invariant(scene.campaign), "");
}

}  // namespace
}  // namespace realmgen::test
