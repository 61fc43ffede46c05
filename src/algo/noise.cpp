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

int cell_of(std::int64_t position) { return static_cast<int>(position >> position_bits); }
int fraction_of(std::int64_t position) { return static_cast<int>((position & (one_cell - 1)) >> (position_bits - 15)); }

/// 6t^5 - 15t^4 + 10t^3.
int fade(std::int64_t t) {
    const std::int64_t tail = ((t * (6 * t - (15 << 15))) >> 15) + (10 << 15);
    return std::min(static_cast<int>((((t * t * t) >> 15) * tail) >> 30), q15_one);
}

/// The length of a row with its padding, in whole cache lines.
int padded_width(int width) { return (divide_up(width, noise_row_padding) + 1) * noise_row_padding; }

}  // namespace

struct NoiseField::Octave {
    std::uint32_t seed = 0;
    int amplitude = 0;        ///< Q15.
    std::int64_t step = 0;    ///< Lattice cells for each sample.
    std::int64_t origin = 0;  ///< The lattice y of row 0.
    int first_cell = 0;
    int points = 0;  ///< In a row of the lattice.
    int period = 0;  ///< After so many points a row repeats. 0 if it never does.
    AlignedVector<std::int16_t> cell, west_x, east_x, west_y, east_y;

    int cell_of_row(int y) const { return cell_of(origin + y * step); }

    std::array<std::int16_t, 4> weights_of_row(int y) const {
        const int down = fraction_of(origin + y * step);
        const std::int16_t north = multiply_q15(amplitude, q15_one - fade(down));
        const std::int16_t south = multiply_q15(amplitude, fade(down));
        return {north, multiply_q15(north, down), south, multiply_q15(south, down - q15_one)};
    }

    void lay_out_columns(int width, std::int64_t origin_x) {
        for (auto* row : {&cell, &west_x, &east_x, &west_y, &east_y}) row->resize(padded_width(width));
        first_cell = cell_of(origin_x);
        for (int x = 0; x < width; ++x) {
            const std::int64_t position = origin_x + (period > 0 ? x * one_cell * period / width : x * step);
            const int along = fraction_of(position);
            const int east = fade(along);
            cell[x] = static_cast<std::int16_t>(cell_of(position) - first_cell);
            west_x[x] = multiply_q15(q15_one - east, along);
            east_x[x] = multiply_q15(east, along - q15_one);
            west_y[x] = static_cast<std::int16_t>(q15_one - east);
            east_y[x] = static_cast<std::int16_t>(east);
        }
        std::fill(cell.begin() + width, cell.end(), cell[width - 1]);
        points = cell.back() + 2;
    }
};

NoiseField::NoiseField(const NoiseShape& shape, int width, NoiseKernels kernels)
    : width_(width), kernels_(kernels), directions_(padded_width(width + 1)) {
    for (auto& sum : sums_) sum.resize(padded_width(width));
    // Only the first octave can have cells of one sample, which are too narrow for the vector kernel.
    if (shape.cell_size < 2) kernels_.interpolate_row = plain_noise_kernels().interpolate_row;
    std::vector<Octave> octaves;
    std::int64_t step = one_cell / shape.cell_size;
    int weight = 1 << 20;
    int weights = 0;
    for (int index = 0; index < shape.octaves && (index == 0 || step <= one_cell / 2); ++index) {
        const std::uint64_t key = hash_combine(hash_combine(shape.seed, index), index < 2 ? 0 : shape.detail_variant);
        // Gradient noise is zero on its lattice, so each octave's is moved off the grid by its own amount.
        const auto offset = static_cast<std::int64_t>(mix64(key) >> 1);
        Octave& octave = octaves.emplace_back();
        octave.seed = static_cast<std::uint32_t>(key);
        octave.amplitude = weight;
        octave.step = step;
        if (shape.wraps) octave.period = std::max(cell_of(width * step), 1);
        octave.origin = (offset >> position_bits) % one_cell + shape.shift.y * step;
        octave.lay_out_columns(width, offset % one_cell + shape.shift.x * step);
        weights += weight;
        weight = scale(weight, shape.gain_percent, 100);
        step = step * lacunarity_percent / 100;
    }
    const int stride = padded_width(width);
    int used = 0;
    for (Octave& octave : octaves) {
        octave.amplitude = std::min(scale(octave.amplitude, total_amplitude, weights), q15_one);
        lattice_rows_.push_back({{-1, used, used + stride}, {-1, used + 2 * stride, used + 3 * stride}});
        used += 4 * stride;
    }
    lattice_values_.resize(used);
    octaves_ = std::make_shared<const std::vector<Octave>>(std::move(octaves));
}

void NoiseField::enter_lattice_row(const Octave& octave, LatticeRow& row, int index) {
    row.index = index;
    kernels_.draw_directions(octave.seed, octave.first_cell, index, std::span(directions_).first(octave.points));
    for (int point = octave.period; octave.period > 0 && point < octave.points; ++point)
        directions_[point] = directions_[point - octave.period];
    const ColumnWeights weights{octave.cell.data(),   octave.west_x.data(), octave.east_x.data(),
                                octave.west_y.data(), octave.east_y.data(), width_};
    kernels_.interpolate_row(directions_.data(), weights, &lattice_values_[row.value], &lattice_values_[row.slope]);
}

std::array<const std::int16_t*, 4> NoiseField::rows_around(int octave, int y) {
    const Octave& layout = (*octaves_)[octave];
    LatticeRows& rows = lattice_rows_[octave];
    const int cell = layout.cell_of_row(y);
    if (rows.south.index == cell) std::swap(rows.north, rows.south);
    if (rows.north.index != cell) enter_lattice_row(layout, rows.north, cell);
    if (rows.south.index != cell + 1) enter_lattice_row(layout, rows.south, cell + 1);
    const std::int16_t* values = lattice_values_.data();
    return {values + rows.north.value, values + rows.north.slope, values + rows.south.value, values + rows.south.slope};
}

void NoiseField::make_rows(int y, bool with_next) {
    const std::array sums{std::span(sums_[0]).first(width_), std::span(sums_[1]).first(width_)};
    const int count = with_next ? 2 : 1;
    for (int row = 0; row < count; ++row) std::fill(sums[row].begin(), sums[row].end(), noise_midpoint);
    for (int index = 0; index < count_of(*octaves_); ++index) {
        const Octave& octave = (*octaves_)[index];
        if (with_next && octave.cell_of_row(y) == octave.cell_of_row(y + 1)) {
            kernels_.accumulate_two(rows_around(index, y), {octave.weights_of_row(y), octave.weights_of_row(y + 1)},
                                    sums);
            continue;
        }
        for (int row = 0; row < count; ++row)
            kernels_.accumulate(rows_around(index, y + row), octave.weights_of_row(y + row), sums[row]);
    }
}

std::span<const std::uint16_t> NoiseField::row(int y) {
    const bool in_order = y == std::exchange(last_asked_, y) + 1;
    const bool is_made = in_order && has_next_;
    has_next_ = in_order && !is_made;
    if (!is_made) make_rows(y, has_next_);
    return std::span(sums_[is_made ? 1 : 0]).first(width_);
}

}  // namespace realmgen
