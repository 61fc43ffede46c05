// Whole-number fields on a coarse grid, and what is done to them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "algo/noise.hpp"
#include "base/layer.hpp"

namespace realmgen {

using Field = Layer<int>;

/// Positions between cells are in 256ths of a cell.
inline constexpr int subcell_bits = 8;

/// Centred on 0, with a standard deviation of about 6,500 at the usual gain.
Layer<std::int16_t> noise_layer(Extent extent, const NoiseShape& shape);

/// One pass of the 1-2-1 filter along both axes.
void blur(Field& field);

/// Bilinear. Positions off the grid take the edge's values. Values must be within 2^22.
int sample(const Field& field, Point subcell);

/// Calls visit(value, weight) on each cell of a disc. The weight falls smoothly from 1024 at the centre to 0.
template <class Visit>
void for_each_in_bump(Field& field, Point centre, int radius, Visit visit) {
    const std::int64_t per_area = (std::int64_t{1024} << 20) / (radius * radius);
    for_each_within(field.extent(), centre, radius, [&](Point at, int distance) {
        const int inside = 1024 - static_cast<int>(distance * per_area >> 20);
        visit(field[at], inside * inside >> 10);
    });
}

/// Enlarges a field a row at a time by cubic B-splines, which leave no creases for hill shading to show.
class Enlarger {
public:
    /// Each cell becomes `step` tiles a side. Values are clamped to just within 16 unsigned bits.
    Enlarger(const Field& field, int step, int width);

    /// Valid until the next call. North to south is quickest.
    std::span<const std::uint16_t> row(int y);

private:
    struct WideRow {
        int index = -1;
        std::vector<std::int16_t> values;
    };

    const std::int16_t* wide_row(int index);

    const Field& field_;
    int step_;
    int width_;
    NoiseKernels kernels_ = fastest_noise_kernels();
    std::vector<std::array<std::int16_t, 4>> weights_;  ///< By position within a cell.
    std::array<WideRow, 4> wide_rows_;
    std::vector<int> padded_;
    std::vector<std::uint16_t> sum_;
};

}  // namespace realmgen
