// Enlarges by Steffen's monotone cubic, whose slopes are continuous but never overshoot, so that lakes stay flat and
// cliffs get no rim. Shrinks by a tent filter. Integers give the same file on every platform.
#include "formats/heightmaps/resample.hpp"

#include <cassert>
#include <vector>

namespace realmgen {
namespace {

constexpr int place_bits = 16;
constexpr std::int64_t one_sample = 1 << place_bits;
/// Kept between the two passes.
constexpr int fraction_bits = 8;

int limited_slope(int before, int after) {
    if ((before < 0) != (after < 0)) return 0;
    const int slope = std::min({2 * std::abs(before), 2 * std::abs(after), std::abs(before + after) / 2});
    return after < 0 ? -slope : slope;
}

class Axis {
public:
    Axis(int from, int to) : last_(from - 1), step_(last_ * one_sample / (to - 1)), places_(to) {
        for (int index = 0; index < to; ++index) places_[index] = last_ * one_sample * index / (to - 1);
    }

    /// The new sample `index`, from old(0) to old(from - 1).
    int sample(int index, const auto& old) const {
        return step_ > one_sample ? average(places_[index], old) : interpolate(places_[index], old);
    }

private:
    int interpolate(std::int64_t place, const auto& old) const {
        const auto at = static_cast<int>(place >> place_bits);
        const std::int64_t along = place % one_sample;
        if (along == 0) return old(at);
        const int rise = old(at + 1) - old(at);
        const int start = at > 0 ? limited_slope(old(at) - old(at - 1), rise) : rise;
        const int end = at + 1 < last_ ? limited_slope(rise, old(at + 2) - old(at + 1)) : rise;
        std::int64_t sum = 0;
        for (const int term : {start + end - 2 * rise, 3 * rise - 2 * start - end, start})
            sum = (sum + term) * along >> place_bits;
        return old(at) + static_cast<int>(sum);
    }

    /// The tent narrows toward the ends, so that it stays on the grid and centred.
    int average(std::int64_t place, const auto& old) const {
        const std::int64_t reach = std::min({step_, place + one_sample, (last_ + 1) * one_sample - place});
        std::int64_t sum = 0;
        std::int64_t total = 0;
        for (auto at = static_cast<int>((place - reach) >> place_bits) + 1; at * one_sample < place + reach; ++at) {
            // Coarse enough that the widest tent cannot overflow.
            const std::int64_t weight = (reach - std::abs(at * one_sample - place)) >> 6;
            sum += weight * old(at);
            total += weight;
        }
        assert(total > 0);
        return static_cast<int>(sum / total);
    }

    int last_;
    std::int64_t step_;
    std::vector<std::int64_t> places_;
};

}  // namespace

void resample(const Heights& heights, Extent size, HeightRowSink take_row) {
    const Extent from = heights.extent;
    assert(std::min({from.width, from.height, size.width, size.height}) >= 2);
    if (size == from) {
        for (int y = 0; y < size.height; ++y) take_row(heights.samples.subspan(from.index({0, y}), from.width));
        return;
    }
    const Axis across(from.width, size.width);
    const Axis down(from.height, size.height);
    std::vector<int> blended(from.width);
    std::vector<std::uint16_t> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < from.width; ++x)
            blended[x] = down.sample(y, [&](int at) { return heights.samples[from.index({x, at})] << fraction_bits; });
        for (int x = 0; x < size.width; ++x) {
            const int fine = across.sample(x, [&](int at) { return blended[at]; });
            row[x] = static_cast<std::uint16_t>((fine + (1 << (fraction_bits - 1))) >> fraction_bits);
        }
        take_row(row);
    }
}

}  // namespace realmgen
