#include "algo/noise.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "base/integer_math.hpp"

namespace realmgen {
namespace {

constexpr int position_bits = 24;
constexpr std::int64_t one_cell = std::int64_t{1} << position_bits;
constexpr int q15_one = 32767;

/// Just off 2, so that the octaves' lattices do not line up.
constexpr int lacunarity_percent = 207;

/// One octave stays within 0.707, so amplitudes that add up to 1.39 cannot leave 16 bits.
constexpr int total_amplitude = 45500;

/// Cosines of 16 directions, none along an axis. They stop short of 1, so that rounding cannot overflow.
constexpr std::array<std::int16_t, 16> cosines{32072,  27189,  18167,  6379,  -6379, -18167, -27189, -32072,
                                               -32072, -27189, -18167, -6379, 6379,  18167,  27189,  32072};

int cell_of(std::int64_t position) { return static_cast<int>(position >> position_bits); }
int fraction_of(std::int64_t position) { return static_cast<int>((position & (one_cell - 1)) >> (position_bits - 15)); }

/// 6t^5 - 15t^4 + 10t^3.
int fade(std::int64_t t) {
    const std::int64_t tail = ((t * (6 * t - (15 << 15))) >> 15) + (10 << 15);
    return std::min(static_cast<int>((((t * t * t) >> 15) * tail) >> 30), q15_one);
}

}  // namespace

NoiseField::NoiseField(const NoiseShape& shape, int width, NoiseKernels kernels)
    : width_(width), kernels_(kernels), sum_(width + noise_row_padding) {
    std::int64_t step = one_cell / shape.cell_size;
    int weight = 1 << 20;
    int weights = 0;
    for (int index = 0; index < shape.octaves && (index == 0 || step <= one_cell / 2); ++index) {
        const std::uint64_t key = hash_combine(hash_combine(shape.seed, index), index < 2 ? 0 : shape.detail_variant);
        // Gradient noise is zero on its lattice, so each octave's is moved off the grid by its own amount.
        const auto offset = static_cast<std::int64_t>(mix64(key) >> 1);
        Octave& octave = octaves_.emplace_back();
        octave.seed = static_cast<std::uint32_t>(key);
        octave.amplitude = weight;
        octave.step = step;
        octave.origin = (offset >> position_bits) % one_cell + shape.shift.y * step;
        lay_out_columns(octave, offset % one_cell + shape.shift.x * step);
        weights += weight;
        weight = scale(weight, shape.gain_percent, 100);
        step = step * lacunarity_percent / 100;
    }
    for (Octave& octave : octaves_) {
        octave.amplitude = std::min(scale(octave.amplitude, total_amplitude, weights), q15_one);
    }
}

void NoiseField::lay_out_columns(Octave& octave, std::int64_t origin_x) const {
    for (Row* row : {&octave.west_x, &octave.east_x, &octave.west_y, &octave.east_y, &octave.north.value,
                     &octave.north.slope, &octave.south.value, &octave.south.slope}) {
        row->resize(width_ + noise_row_padding);
    }
    octave.first_cell = cell_of(origin_x);
    for (int x = 0; x < width_; ++x) {
        const std::int64_t position = origin_x + x * octave.step;
        if (cell_of(position) - octave.first_cell == count_of(octave.points)) octave.points.push_back({x});
        const int along = fraction_of(position);
        const int east = fade(along);
        octave.west_x[x] = multiply_q15(q15_one - east, along);
        octave.east_x[x] = multiply_q15(east, along - q15_one);
        octave.west_y[x] = static_cast<std::int16_t>(q15_one - east);
        octave.east_y[x] = static_cast<std::int16_t>(east);
    }
    octave.points.push_back({width_});
}

void NoiseField::enter_lattice_row(Octave& octave, LatticeRow& row, int index) const {
    if (row.index == index) return;
    row.index = index;
    int cell = octave.first_cell;
    const std::uint32_t seed = octave.seed;
    for (LatticePoint& point : octave.points) {
        const std::uint32_t direction = hash_point(seed, cell++, index) >> 28;
        point.slope_x = cosines[direction];
        point.slope_y = cosines[(direction + 12) % 16];
    }
    const ColumnWeights weights{octave.west_x.data(), octave.east_x.data(), octave.west_y.data(), octave.east_y.data()};
    kernels_.interpolate_row(octave.points, weights, row.value.data(), row.slope.data());
}

std::span<const std::uint16_t> NoiseField::row(int y) {
    const std::span<std::uint16_t> sum(sum_.data(), width_);
    std::fill(sum.begin(), sum.end(), noise_midpoint);
    for (Octave& octave : octaves_) {
        const std::int64_t position = octave.origin + y * octave.step;
        const int cell = cell_of(position);
        if (octave.south.index == cell) std::swap(octave.north, octave.south);
        enter_lattice_row(octave, octave.north, cell);
        enter_lattice_row(octave, octave.south, cell + 1);

        const int down = fraction_of(position);
        const std::int16_t north = multiply_q15(octave.amplitude, q15_one - fade(down));
        const std::int16_t south = multiply_q15(octave.amplitude, fade(down));
        kernels_.accumulate({octave.north.value.data(), octave.north.slope.data(), octave.south.value.data(),
                             octave.south.slope.data()},
                            {north, multiply_q15(north, down), south, multiply_q15(south, down - q15_one)}, sum);
    }
    return sum;
}

}  // namespace realmgen
