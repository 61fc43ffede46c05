#include "render/brush.hpp"

#include <algorithm>
#include <utility>

namespace realmgen {
namespace {

int floor_of(float value) { return static_cast<int>(std::floor(value)); }

}  // namespace

void Brush::cover(Point pixel, int coverage) {
    if (coverage <= 0 || !stencil_.extent().contains(pixel)) return;
    std::uint8_t& stored = stencil_[pixel];
    if (stored == 0) touched_.push_back(stencil_.extent().index(pixel));
    stored = static_cast<std::uint8_t>(std::clamp<int>(coverage, stored, 255));
}

void Brush::line(Vec2 from, Vec2 to, float from_width, float to_width) {
    const Extent size = stencil_.extent();
    const Vec2 along = to - from;
    const float per_length = 1 / std::max(dot(along, along), 1e-6F);
    const float reach = std::max({from_width, to_width, 1.0F}) / 2 + 0.5F;
    const int last_row = std::min(floor_of(std::max(from.y, to.y) + reach), size.height - 1);
    for (int y = std::max(floor_of(std::min(from.y, to.y) - reach), 0); y <= last_row; ++y) {
        const float middle = static_cast<float>(y) + 0.5F;
        // Only the part of the line within reach of this row counts, so a long diagonal does not cost its whole box.
        const auto x_at = [&](float row, float flat) {
            return std::abs(along.y) < 1e-3F ? flat
                                             : from.x + along.x * std::clamp((row - from.y) / along.y, 0.0F, 1.0F);
        };
        const float one_end = x_at(middle - reach, from.x);
        const float other_end = x_at(middle + reach, to.x);
        const int last = std::min(floor_of(std::max(one_end, other_end) + reach), size.width - 1);
        for (int x = std::max(floor_of(std::min(one_end, other_end) - reach), 0); x <= last; ++x) {
            const Vec2 offset = Vec2{static_cast<float>(x) + 0.5F, middle} - from;
            const float part = std::clamp(dot(offset, along) * per_length, 0.0F, 1.0F);
            const float width = from_width + (to_width - from_width) * part;
            const float inside = std::max(width, 1.0F) / 2 + 0.5F - length(offset - along * part);
            cover({x, y}, static_cast<int>(255 * std::min(inside, 1.0F) * std::min(width, 1.0F)));
        }
    }
}

void Brush::polyline(std::span<const Vec2> points, float width) {
    for (std::size_t k = 1; k < points.size(); ++k) line(points[k - 1], points[k], width);
}

void Brush::polygon(std::span<const Vec2> corners) {
    constexpr int samples = 5;  // Rows sampled in each pixel. Across, the coverage is exact.
    const auto [top, bottom] =
        std::minmax_element(corners.begin(), corners.end(), [](Vec2 a, Vec2 b) { return a.y < b.y; });
    const auto [west, east] =
        std::minmax_element(corners.begin(), corners.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
    const int left = floor_of(west->x);
    std::vector<float> row(floor_of(east->x) - left + 1);
    std::vector<float> crossings;
    const auto add_span = [&](float from, float to) {
        for (int x = std::max(floor_of(from), left); x <= std::min(floor_of(to), left + count_of(row) - 1); ++x) {
            row[x - left] += std::min(to, static_cast<float>(x + 1)) - std::max(from, static_cast<float>(x));
        }
    };
    for (int y = std::max(floor_of(top->y), 0); y <= std::min(floor_of(bottom->y), stencil_.extent().height - 1); ++y) {
        for (int sample = 0; sample < samples; ++sample) {
            const float level = static_cast<float>(y) + (static_cast<float>(sample) + 0.5F) / samples;
            crossings.clear();
            Vec2 from = corners.back();
            for (const Vec2 to : corners) {
                if ((from.y < level) != (to.y < level))
                    crossings.push_back(from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y));
                from = to;
            }
            std::sort(crossings.begin(), crossings.end());
            for (std::size_t k = 1; k < crossings.size(); k += 2) add_span(crossings[k - 1], crossings[k]);
        }
        for (int x = 0; x < count_of(row); ++x)
            cover({left + x, y}, static_cast<int>(std::lround(std::exchange(row[x], 0.0F) * 255 / samples)));
    }
}

void Brush::paint(Rgba color, const Layer<std::uint8_t>& mask) {
    for (const int pixel : touched_) stencil_[pixel] = static_cast<std::uint8_t>(stencil_[pixel] * mask[pixel] / 255);
    paint(color);
}

void Brush::paint(Rgba color) {
    const Rgba opaque{color.red, color.green, color.blue};
    for (const int pixel : touched_) {
        image_[pixel] = mix(image_[pixel], opaque, std::exchange(stencil_[pixel], 0) * color.alpha / 255);
    }
    touched_.clear();
}

}  // namespace realmgen
