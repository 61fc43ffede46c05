// Recipes on which the sweep found a fault.
#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

TEST(SweepFinds, SliversDoNotMoveTheShares) {
    const Values drowned{{"terrain.mountain_percent", "24"}, {"terrain.sea_level", "25073"}};
    EXPECT_EQ(faults_of(*generate(recipe_of("steppe", 1172, {151, 163}, drowned))), "");
}

}  // namespace
}  // namespace realmgen::test
