#include "hex/seams.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "hex/hex_grid.hpp"

namespace realmgen::hexes {
namespace {

TEST(HexSeams, NoHexWithAnUnlikeNeighbourIsMissed) {
    Random random(1, "seams");
    int skipped = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const HexGrid grid{{random.between(1, 12), random.between(1, 12)},
                           trial % 2 == 0 ? HexTop::pointy : HexTop::flat};
        Layer<int> values(grid.size);
        for (int spot = random.below(6); spot > 0; --spot) values[random.point_in(grid.size)] = random.between(1, 2);
        Layer<bool> is_visited(grid.size);
        for_each_near_a_seam(values, [&](Point hex) { is_visited[hex] = true; });
        for_each_point(grid.size, [&](Point hex) {
            if (is_visited[hex]) return;
            ++skipped;
            EXPECT_FALSE(grid.any_neighbour(hex, [&](Point next) { return values[next] != values[hex]; })) << trial;
        });
    }
    EXPECT_GT(skipped, 1000);
}

}  // namespace
}  // namespace realmgen::hexes
