#include "algo/noise.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "base/random.hpp"

namespace realmgen {
namespace {

std::vector<int> row_of(NoiseField& field, int y) {
    const std::span<const std::uint16_t> row = field.row(y);
    return {row.begin(), row.end()};
}

TEST(Noise, VectorAndPlainKernelsGiveTheSameBits) {
    Random random(1, "noise");
    for (int trial = 0; trial < 60; ++trial) {
        NoiseShape shape{random.next64(), random.between(2, 300), random.between(1, 8), random.between(30, 80),
                         random.point_in({9000, 9000})};
        shape.wraps = trial % 3 == 0;
        const int width = random.between(1, 200);
        NoiseField plain(shape, width, plain_noise_kernels());
        NoiseField fast(shape, width, fastest_noise_kernels());
        for (int y = 0; y < 40; ++y) ASSERT_EQ(row_of(plain, y), row_of(fast, y)) << "trial " << trial;
    }
}

TEST(Noise, RowsDoNotDependOnTheOrderOfAsking) {
    NoiseField in_order({.seed = 5, .cell_size = 16}, 70);
    NoiseField jumping({.seed = 5, .cell_size = 16}, 70);
    for (int y = 0; y < 100; ++y) {
        jumping.row((y * 37) % 100);
        ASSERT_EQ(row_of(in_order, y), row_of(jumping, y));
    }
}

TEST(Noise, ARowThatWrapsEndsWhereItBegins) {
    for (const int width : {16, 100, 333}) {
        NoiseField field({.seed = 5, .cell_size = 40, .octaves = 3, .wraps = true}, width);
        int steepest_within = 0;
        int steepest_across = 0;
        for (int y = 0; y < 200; ++y) {
            const std::vector<int> row = row_of(field, y);
            for (int x = 1; x < width; ++x) steepest_within = std::max(steepest_within, std::abs(row[x] - row[x - 1]));
            steepest_across = std::max(steepest_across, std::abs(row.front() - row.back()));
        }
        EXPECT_LE(steepest_across, steepest_within * 11 / 10) << width;
    }
}

TEST(Noise, ACopyGoesItsOwnWay) {
    NoiseField original({.seed = 5, .cell_size = 16}, 70);
    NoiseField untouched({.seed = 5, .cell_size = 16}, 70);
    original.row(0);
    NoiseField copy = original;
    for (int y = 1; y < 40; ++y) {
        original.row(200 + y);
        ASSERT_EQ(row_of(copy, y), row_of(untouched, y));
    }
}

TEST(Noise, AShiftMovesTheField) {
    NoiseField still({.seed = 5}, 100);
    NoiseField shifted({.seed = 5, .shift = {30, 7}}, 70);
    const std::vector<int> wide = row_of(still, 10);
    EXPECT_EQ(row_of(shifted, 3), std::vector<int>(wide.begin() + 30, wide.end()));
}

TEST(Noise, IsSmoothAndUsesItsRange) {
    NoiseField field({.seed = 9}, 512);
    std::vector<int> above = row_of(field, 0);
    int steepest = 0;
    int lowest = noise_midpoint;
    int highest = noise_midpoint;
    for (int y = 1; y < 512; ++y) {
        const std::vector<int> row = row_of(field, y);
        for (int x = 1; x < 512; ++x) {
            steepest = std::max({steepest, std::abs(row[x] - row[x - 1]), std::abs(row[x] - above[x])});
            lowest = std::min(lowest, row[x]);
            highest = std::max(highest, row[x]);
        }
        above = row;
    }
    EXPECT_LT(steepest, 3000);
    EXPECT_LT(lowest, 18000);
    EXPECT_GT(highest, 47000);
}

}  // namespace
}  // namespace realmgen
