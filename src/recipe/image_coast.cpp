#include "recipe/image_coast.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "base/grid.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

/// The height halfway between the two colours, if the image has only those. Soft edges and the noise of a JPEG add
/// other heights, but few of each, where a terrace or a slope would add many.
std::optional<int> find_outline_level(std::span<const int> counts, int lowest, int highest) {
    const auto commonest = [&](int first, int last) {
        return static_cast<int>(std::max_element(counts.begin() + first, counts.begin() + last + 1) - counts.begin());
    };
    const int middle = (lowest + highest) / 2;
    const int dark = commonest(lowest, middle);
    const int light = commonest(middle + 1, highest);
    const int noise = (light - dark) / 32;
    const int rarer = std::min(counts[dark], counts[light]);
    int others = 0;
    for (int height = lowest; height <= highest; ++height) {
        if (std::min(std::abs(height - dark), std::abs(height - light)) <= noise) continue;
        if (counts[height] > rarer / 16) return std::nullopt;
        others += counts[height];
    }
    return others <= rarer ? std::optional((dark + light + 1) / 2) : std::nullopt;
}

}  // namespace

std::vector<int> count_heights(std::span<const std::uint16_t> samples) {
    std::vector<int> counts(UINT16_MAX + 1);
    for (const std::uint16_t sample : samples) ++counts[sample];
    return counts;
}

bool is_flat_floor(std::span<const int> counts, int height) {
    constexpr int heights_compared = 8;
    const int all = std::accumulate(counts.begin(), counts.end(), 0);
    std::int64_t just_above = 0;
    int heights = 0;
    for (int above = height + 1; above < count_of(counts) && heights < heights_compared; ++above) {
        just_above += counts[above];
        heights += counts[above] > 0 ? 1 : 0;
    }
    const bool stands_out = std::int64_t{counts[height]} * heights >= 4 * just_above;
    return counts[height] > all / 10 || (counts[height] > all / 200 && stands_out);
}

ImageCoast find_coast(const Heightmap& image) {
    const std::vector<int> counts = count_heights(*image.samples);
    const auto is_used = [](int count) { return count > 0; };
    const auto lowest = static_cast<int>(find_if(counts, is_used) - counts.begin());
    const auto highest = static_cast<int>(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), is_used)) - 1;
    if (highest <= lowest) return {};
    const auto second =
        static_cast<int>(std::find_if(counts.begin() + lowest + 1, counts.end(), is_used) - counts.begin());
    const auto coast = [&](CoastSign sign, int level) { return ImageCoast{sign, level, lowest, second}; };
    if (const std::optional<int> level = find_outline_level(counts, lowest, highest))
        return coast(CoastSign::outline, *level);
    if (image.sea_level) return coast(CoastSign::stated, *image.sea_level);
    return is_flat_floor(counts, lowest) ? coast(CoastSign::floor, lowest + 1) : coast(CoastSign::none, 0);
}

}  // namespace realmgen
