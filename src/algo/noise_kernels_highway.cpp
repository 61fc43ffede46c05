// The noise kernels on Highway, which compiles this file once for each vector target and picks one at run time.
#ifdef REALMGEN_HIGHWAY

#include "algo/noise_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "algo/noise_kernels_highway.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace realmgen::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Q15 = hn::CappedTag<std::int16_t, noise_row_padding>;

HWY_INLINE hn::Vec<Q15> weigh(hn::Vec<Q15> weight, const std::int16_t* row) {
    return hn::MulFixedPoint15(weight, hn::LoadU(Q15(), row));
}

void interpolate_row(std::span<const LatticePoint> points, const ColumnWeights& weights, std::int16_t* value,
                     std::int16_t* slope) {
    const Q15 tag;
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    const ColumnWeights columns = weights;
    for (std::size_t cell = 0; cell + 1 < points.size(); ++cell) {
        const LatticePoint west = points[cell];
        const LatticePoint east = points[cell + 1];
        // A store may run past the cell: the next cell overwrites what is not ours.
        for (int x = west.first_column; x < east.first_column; x += lanes) {
            hn::StoreU(hn::Add(weigh(hn::Set(tag, west.slope_x), columns.west_x + x),
                               weigh(hn::Set(tag, east.slope_x), columns.east_x + x)),
                       tag, value + x);
            hn::StoreU(hn::Add(weigh(hn::Set(tag, west.slope_y), columns.west_y + x),
                               weigh(hn::Set(tag, east.slope_y), columns.east_y + x)),
                       tag, slope + x);
        }
    }
}

void accumulate(const std::array<const std::int16_t*, 4>& rows, const std::array<std::int16_t, 4>& weights,
                std::span<std::uint16_t> sum) {
    const Q15 tag;
    const hn::RebindToUnsigned<Q15> sum_tag;
    const auto [row0, row1, row2, row3] = rows;
    const auto weight0 = hn::Set(tag, weights[0]);
    const auto weight1 = hn::Set(tag, weights[1]);
    const auto weight2 = hn::Set(tag, weights[2]);
    const auto weight3 = hn::Set(tag, weights[3]);
    for (std::size_t x = 0; x < sum.size(); x += hn::Lanes(tag)) {
        const auto north = hn::Add(weigh(weight0, row0 + x), weigh(weight1, row1 + x));
        const auto south = hn::Add(weigh(weight2, row2 + x), weigh(weight3, row3 + x));
        const auto octave = hn::BitCast(sum_tag, hn::Add(north, south));
        hn::StoreU(hn::Add(hn::LoadU(sum_tag, sum.data() + x), octave), sum_tag, sum.data() + x);
    }
}

NoiseKernels kernels() { return {interpolate_row, accumulate}; }

}  // namespace realmgen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace realmgen {

HWY_EXPORT(kernels);

NoiseKernels fastest_noise_kernels() { return HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace realmgen
#endif

#endif
