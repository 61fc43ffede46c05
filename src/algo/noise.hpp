// Fractal gradient noise (Perlin, "Improving Noise", 2002) in 16-bit fixed point, a row at a time.
//
// On a regular grid the noise separates: n(x, y) = w0(y) P0(x) + w1(y) Q0(x) + w2(y) P1(x) + w3(y) Q1(x). The rows P
// and Q change only on entering a new lattice row, which leaves four multiplications for a sample and octave.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "algo/noise_kernels.hpp"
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
};

inline constexpr int noise_midpoint = 32768;

class NoiseField {
public:
    NoiseField(const NoiseShape& shape, int width, NoiseKernels kernels = fastest_noise_kernels());

    /// Values around noise_midpoint, valid until the next call. Any order works; north to south is quickest.
    std::span<const std::uint16_t> row(int y);

private:
    using Row = std::vector<std::int16_t>;

    struct LatticeRow {
        int index = -1;
        Row value;
        Row slope;
    };

    struct Octave {
        std::uint32_t seed = 0;
        int amplitude = 0;        ///< Q15.
        std::int64_t step = 0;    ///< Lattice cells for each sample.
        std::int64_t origin = 0;  ///< The lattice y of row 0.
        int first_cell = 0;
        std::vector<LatticePoint> points;
        Row west_x, east_x, west_y, east_y;
        LatticeRow north, south;
    };

    void lay_out_columns(Octave& octave, std::int64_t origin_x) const;
    void enter_lattice_row(Octave& octave, LatticeRow& row, int index) const;

    int width_;
    NoiseKernels kernels_;
    std::vector<Octave> octaves_;
    std::vector<std::uint16_t> sum_;
};

}  // namespace realmgen
