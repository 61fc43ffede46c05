#include "algo/noise_kernels.hpp"

namespace realmgen {
namespace {

void interpolate_row(std::span<const LatticePoint> points, const ColumnWeights& weights, std::int16_t* value,
                     std::int16_t* slope) {
    for (std::size_t cell = 0; cell + 1 < points.size(); ++cell) {
        const LatticePoint west = points[cell];
        const LatticePoint east = points[cell + 1];
        for (int x = west.first_column; x < east.first_column; ++x) {
            value[x] = static_cast<std::int16_t>(multiply_q15(west.slope_x, weights.west_x[x]) +
                                                 multiply_q15(east.slope_x, weights.east_x[x]));
            slope[x] = static_cast<std::int16_t>(multiply_q15(west.slope_y, weights.west_y[x]) +
                                                 multiply_q15(east.slope_y, weights.east_y[x]));
        }
    }
}

void accumulate(const std::array<const std::int16_t*, 4>& rows, const std::array<std::int16_t, 4>& weights,
                std::span<std::uint16_t> sum) {
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const std::int16_t weight = weights[k];
        const std::int16_t* row = rows[k];
        for (std::size_t x = 0; x < sum.size(); ++x) {
            sum[x] = static_cast<std::uint16_t>(sum[x] + multiply_q15(weight, row[x]));
        }
    }
}

}  // namespace

NoiseKernels plain_noise_kernels() { return {interpolate_row, accumulate}; }

#ifndef REALMGEN_HIGHWAY
NoiseKernels fastest_noise_kernels() { return plain_noise_kernels(); }
#endif

}  // namespace realmgen
