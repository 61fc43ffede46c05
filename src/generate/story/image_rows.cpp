#include "generate/story/image_rows.hpp"

#include <algorithm>
#include <utility>

namespace realmgen {

ImageRows::ImageRows(const Heightmap& image, Extent size, std::optional<int> coast)
    : image_(image),
      size_(size),
      coast_(coast),
      land_(coast ? image.width : 0),
      blended_(image.width),
      row_(size.width) {
    std::vector<Taps> columns(size.width);
    for (int x = 0; x < size.width; ++x) columns[x] = taps_for(x, size.width, image.width);
    columns_ = std::make_shared<const std::vector<Taps>>(std::move(columns));
}

/// A tent filter as wide as the larger of a sample and a tile. At the same size it copies exactly.
ImageRows::Taps ImageRows::taps_for(int tile, int tiles, int samples) {
    const std::int64_t reach = 2 * std::max(tiles, samples);
    const std::int64_t middle = std::int64_t{2 * tile + 1} * samples;
    Taps taps{static_cast<int>(std::max<std::int64_t>((middle - reach) / (2 * tiles), 0)), {}, 0};
    for (int sample = taps.first; sample < samples && std::int64_t{2 * sample + 1} * tiles < middle + reach; ++sample) {
        const std::int64_t nearness =
            std::max<std::int64_t>(reach - std::abs(std::int64_t{2 * sample + 1} * tiles - middle), 0);
        taps.total += taps.weights.emplace_back(static_cast<int>(nearness * 1024 / reach));
    }
    return taps;
}

std::span<const std::uint16_t> ImageRows::image_row(int y) {
    const auto samples = std::span(*image_.samples).subspan(static_cast<std::size_t>(y) * image_.width, image_.width);
    if (!coast_) return samples;
    std::transform(samples.begin(), samples.end(), land_.begin(), [coast = *coast_](int sample) {
        return static_cast<std::uint16_t>(sample < coast ? 0 : UINT16_MAX);
    });
    return land_;
}

std::span<const std::uint16_t> ImageRows::row(int y) {
    if (size_ == Extent{image_.width, image_.height}) return image_row(y);
    const Taps rows = taps_for(y, size_.height, image_.height);
    const std::span<std::uint64_t> blended = blended_;
    std::fill(blended.begin(), blended.end(), 0);
    for (int tap = 0; tap < count_of(rows.weights); ++tap) {
        const std::uint16_t* samples = image_row(rows.first + tap).data();
        const auto weight = static_cast<std::uint16_t>(rows.weights[tap]);
        for (std::size_t x = 0; weight != 0 && x < blended.size(); ++x)
            blended[x] += static_cast<std::uint32_t>(samples[x] * weight);
    }
    for (int x = 0; x < size_.width; ++x) {
        const Taps& taps = (*columns_)[x];
        const std::uint64_t total = static_cast<std::uint64_t>(taps.total) * rows.total;
        std::uint64_t sum = total / 2;
        for (int tap = 0; tap < count_of(taps.weights); ++tap) sum += blended[taps.first + tap] * taps.weights[tap];
        row_[x] = static_cast<std::uint16_t>(sum / total);
    }
    return row_;
}

}  // namespace realmgen
