// The two inner loops of NoiseField, vectorised and plain. Both forms give the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace realmgen {

/// Kernels may read and write this many values past the end of a row.
inline constexpr int noise_row_padding = 32;

/// A point of the noise lattice: its gradient, and the first column to its east. All fractions are Q15.
struct LatticePoint {
    int first_column = 0;
    std::int16_t slope_x = 0;
    std::int16_t slope_y = 0;
};

/// For each column, what the lattice points to its west and east weigh.
struct ColumnWeights {
    const std::int16_t* west_x;
    const std::int16_t* east_x;
    const std::int16_t* west_y;
    const std::int16_t* east_y;
};

struct NoiseKernels {
    /// Interpolates along one lattice row: `value` is the noise on the row, and `slope` its rate of change southward.
    void (*interpolate_row)(std::span<const LatticePoint> points, const ColumnWeights& weights, std::int16_t* value,
                            std::int16_t* slope);
    /// sum[x] += the sum over k of weights[k] * rows[k][x], wrapping.
    void (*accumulate)(const std::array<const std::int16_t*, 4>& rows, const std::array<std::int16_t, 4>& weights,
                       std::span<std::uint16_t> sum);
};

NoiseKernels plain_noise_kernels();
/// Highway's best target for this processor, or the plain kernels in a build without Highway.
NoiseKernels fastest_noise_kernels();

/// The rounded product of two Q15 fractions, as x86's pmulhrsw and ARM's sqrdmulh give it.
constexpr std::int16_t multiply_q15(int a, int b) { return static_cast<std::int16_t>((a * b + (1 << 14)) >> 15); }

}  // namespace realmgen
