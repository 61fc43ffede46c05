// A tent filter, across and then down. It interpolates where the image grows, and averages where it shrinks.
#include "render/artwork/stretch.hpp"

#include <algorithm>

#include "render/raster/blending.hpp"
#include "render/raster/wide_vectors.hpp"

namespace realmgen {
namespace {

/// Calls add(source pixel, weight) for those under one pixel of the result. The weights add up to 1.
void for_each_tap(int pixel, float low, float high, int source_length, auto add) {
    const float ratio = static_cast<float>(source_length) / (high - low);
    const float reach = std::max(ratio, 1.0F);
    const float middle = (static_cast<float>(pixel) + 0.5F - low) * ratio - 0.5F;
    const auto first = static_cast<int>(std::floor(middle - reach)) + 1;
    const auto last = static_cast<int>(std::floor(middle + reach));
    const auto weight = [&](int tap) { return reach - std::abs(static_cast<float>(tap) - middle); };
    float sum = 0;
    for (int tap = first; tap <= last; ++tap) sum += weight(tap);
    for (int tap = first; tap <= last; ++tap) add(std::clamp(tap, 0, source_length - 1), weight(tap) / sum);
}

using Channels = std::array<float, 4>;

struct ColumnTap {
    int to;
    int from;
    float weight;
};

/// Four floats a pixel, multiplied by their alpha.
std::vector<float> stretch_row(std::span<const Rgba> row, std::span<const ColumnTap> taps, int width) {
    std::vector<Channels> source;
    source.reserve(row.size());
    for (const Rgba pixel : row) {
        const auto weighed = [&](int channel) { return static_cast<float>(channel * pixel.alpha) / 255; };
        source.push_back({weighed(pixel.red), weighed(pixel.green), weighed(pixel.blue), weighed(255)});
    }
    std::vector<float> stretched(4 * static_cast<std::size_t>(width));
    for (const auto [to, from, weight] : taps) {
        const Channels pixel = source[from];
        for (int channel = 0; channel < 4; ++channel) stretched[4 * to + channel] += pixel[channel] * weight;
    }
    return stretched;
}

}  // namespace

REALMGEN_WIDE_VECTORS void lay_stretched(Band& band, const Image& image, const Rect& bounds) {
    const Box part = shared_part(band.box, box_around(bounds));
    const int width = part.size.width;
    std::vector<ColumnTap> taps;
    for (int x = 0; x < width; ++x) {
        for_each_tap(part.corner.x + x, bounds.low.x, bounds.high.x, image.extent().width, [&](int from, float weight) {
            taps.push_back({x, from, weight});
        });
    }
    std::vector<std::vector<float>> rows(image.extent().height);
    std::vector<float> sums;
    std::vector<Rgba> pixels(width);
    for (Point at = part.corner; width > 0 && at.y < part.corner.y + part.size.height; ++at.y) {
        sums.assign(4 * pixels.size(), 0.5F);
        for_each_tap(at.y, bounds.low.y, bounds.high.y, image.extent().height, [&](int from, float weight) {
            if (rows[from].empty()) rows[from] = stretch_row(image.row(from), taps, width);
            std::transform(sums.begin(), sums.end(), rows[from].begin(), sums.begin(),
                           [weight](float sum, float value) { return sum + value * weight; });
        });
        std::transform(sums.begin(), sums.end(), reinterpret_cast<std::uint8_t*>(pixels.data()),
                       [](float sum) { return static_cast<std::uint8_t>(sum); });
        Rgba* row = &band.image[at - band.box.corner];
        std::transform(row, row + width, pixels.begin(), row, laid_over);
    }
}

}  // namespace realmgen
