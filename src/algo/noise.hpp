// Fractal gradient noise (Perlin, "Improving Noise", 2002) in 16-bit fixed point, a row at a time.
//
// On a regular grid the noise separates: n(x, y) = w0(y) P0(x) + w1(y) Q0(x) + w2(y) P1(x) + w3(y) Q1(x). The rows P
// and Q change only on entering a new lattice row, which leaves four multiplications for a sample and octave.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "algo/noise_kernels.hpp"
#include "base/aligned_vector.hpp"
#include "base/grid.hpp"

namespace realmgen {

struct NoiseShape {
    std::uint64_t seed = 0;
    int cell_size = 64;  ///< Of the broadest octave, in samples.
    int octaves = 5;     ///< Those with cells under two samples wide are left out.
    int gain_percent = 50;
    Point shift{};  ///< Not negative.
    /// Fields that differ only in this share their two broadest octaves and nothing finer.
    int detail_variant = 0;
    /// A row's end runs on into its start. Each octave is stretched so that whole cells fill the row.
    bool wraps = false;
};

inline constexpr int noise_midpoint = 32768;

/// A copy is cheap, and may be used on another thread.
class NoiseField {
public:
    NoiseField(const NoiseShape& shape, int width, NoiseKernels kernels = fastest_noise_kernels());

    /// Values around noise_midpoint, valid until the next call. Any order works; north to south is quickest.
    std::span<const std::uint16_t> row(int y);

private:
    struct Octave;

    /// Which row of an octave's lattice is held, and where in `lattice_values_`.
    struct LatticeRow {
        int index = -1;
        int value = 0;
        int slope = 0;
    };

    struct LatticeRows {
        LatticeRow north, south;
    };

    void enter_lattice_row(const Octave& octave, LatticeRow& row, int index);
    /// The lattice rows north and south of row y, in the order of an octave's weights.
    std::array<const std::int16_t*, 4> rows_around(int octave, int y);
    void make_rows(int y, bool with_next);

    int width_;
    NoiseKernels kernels_;
    std::shared_ptr<const std::vector<Octave>> octaves_;
    std::vector<LatticeRows> lattice_rows_;  ///< By octave.
    AlignedVector<std::int16_t> lattice_values_;
    std::vector<std::uint8_t> directions_;
    std::array<AlignedVector<std::uint16_t>, 2> sums_;  ///< A row, and the next if that was made with it.
    int last_asked_ = -1;
    bool has_next_ = false;
};

}  // namespace realmgen
