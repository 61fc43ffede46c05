#include "render/raster/stencil.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <numeric>
#include <utility>

#include "render/raster/blending.hpp"
#include "render/raster/wide_vectors.hpp"

namespace realmgen {
namespace {

/// Paint is laid on so many pixels at a time, and runs that are not covered are skipped.
constexpr int paint_run = 8;

/// The floor of a position, within 0 and `most`.
int index_within(float value, int most) { return static_cast<int>(std::clamp(value, 0.0F, static_cast<float>(most))); }

/// Spreads an edge's `drop` within one row over the columns that it crosses.
void add_crossing(std::span<float> row, float west, float east, float drop) {
    const auto width = static_cast<float>(row.size() - 2);
    east = std::max(east, west + 1e-2F);
    const float per_column = drop / (east - west);
    if (west < 0) row[0] += (std::min(east, 0.0F) - west) * per_column;
    east = std::min(east, width);
    for (float from = std::max(west, 0.0F); from < east;) {
        const auto column = static_cast<int>(from);
        const float to = std::min(east, static_cast<float>(column + 1));
        const float part = (to - from) * per_column;
        const float beyond = (from + to) / 2 - static_cast<float>(column);
        row[column] += part * (1 - beyond);
        row[column + 1] += part * beyond;
        from = to;
    }
}

void add_edge(float* changes, Extent size, Vec2 from, Vec2 to) {
    const float sign = from.y < to.y ? 1 : -1;
    if (sign < 0) std::swap(from, to);
    const float last = std::min(to.y, static_cast<float>(size.height));
    for (float top = std::max(from.y, 0.0F); top < last;) {
        const auto y = static_cast<int>(top);
        const float bottom = std::min(last, static_cast<float>(y + 1));
        const auto x_at = [&](float level) { return from.x + (to.x - from.x) * ((level - from.y) / (to.y - from.y)); };
        const float upper = x_at(top);
        const float lower = x_at(bottom);
        add_crossing({changes + size.index({0, y}), static_cast<std::size_t>(size.width)}, std::min(upper, lower),
                     std::max(upper, lower), sign * (bottom - top));
        top = bottom;
    }
}

/// Of a paint_run of them.
template <class Value>
bool is_all_zero(const Value* values) {
    std::array<std::uint64_t, sizeof(Value) * paint_run / 8> words{};
    std::memcpy(words.data(), values, sizeof words);
    return std::accumulate(words.begin(), words.end(), std::uint64_t{0}, std::bit_or()) == 0;
}

}  // namespace

Stencil::Stencil(Box area) : area_(area), coverage_(area.size), touched_(area.size.height) {}

std::uint8_t* Stencil::touch(int y, int first, int end) {
    touched_[y] = {std::min(touched_[y].first, first), std::max(touched_[y].end, end)};
    top_ = std::min(top_, y);
    bottom_ = std::max(bottom_, y + 1);
    return coverage_.row(y).data();
}

REALMGEN_WIDE_VECTORS void Stencil::line(Vec2 from, Vec2 to, float from_width, float to_width) {
    const Vec2 along = to - from;
    from = from - vec2_of(area_.corner);
    const float reach = std::max({from_width, to_width, 1.0F}) / 2 + 0.5F;
    const int top = index_within(from.y + std::min(along.y, 0.0F) - reach, area_.size.height);
    const int bottom = index_within(from.y + std::max(along.y, 0.0F) + reach + 1, area_.size.height);
    const float per_length = 1 / std::max(dot(along, along), 1e-6F);
    const bool is_level = std::abs(along.y) < 1e-3F;
    const float per_row = is_level ? 0 : 1 / along.y;
    for (int y = top; y < bottom; ++y) {
        const float down = static_cast<float>(y) + 0.5F - from.y;
        // Only the part of the line within reach of this row counts, so a long diagonal does not cost its whole box.
        const float one_end = along.x * std::clamp((down - reach) * per_row, 0.0F, 1.0F);
        const float other_end = is_level ? along.x : along.x * std::clamp((down + reach) * per_row, 0.0F, 1.0F);
        const int first = index_within(from.x + std::min(one_end, other_end) - reach, area_.size.width);
        const int end = index_within(from.x + std::max(one_end, other_end) + reach + 1, area_.size.width);
        if (first >= end) continue;
        std::uint8_t* row = touch(y, first, end);
        for (int x = first; x < end; ++x) {
            const Vec2 offset{static_cast<float>(x) + 0.5F - from.x, down};
            const float part = std::min(std::max(dot(offset, along) * per_length, 0.0F), 1.0F);
            const float width = from_width + (to_width - from_width) * part;
            const float inside = std::max(width, 1.0F) / 2 + 0.5F - length(offset - along * part);
            const auto covered = static_cast<int>(255 * std::min(inside, 1.0F) * std::min(width, 1.0F));
            row[x] = static_cast<std::uint8_t>(std::max<int>(row[x], covered));
        }
    }
}

// Exact areas, summed along each row, as in the rasterizers of libart and FreeType.
void Stencil::fill(const Shape& shape) {
    Rect bounds = Rect::nothing();
    for (const Contour& contour : shape) bounds = bounds.with(Rect::holding(contour));
    if (!bounds.overlaps(rect_of(area_))) return;
    const Box part = shared_part(area_, box_around(bounds.grown(0.1F)));
    const Extent sums{part.size.width + 2, part.size.height};
    changes_.resize(std::max<std::size_t>(changes_.size(), sums.area()));
    const Vec2 corner = vec2_of(part.corner);
    for (const Contour& contour : shape) {
        for (std::size_t k = 0, last = contour.size() - 1; k < contour.size(); last = k++)
            add_edge(changes_.data(), sums, contour[last] - corner, contour[k] - corner);
    }
    const Point start = part.corner - area_.corner;
    const int width = part.size.width;
    for (int y = 0; y < sums.height; ++y) {
        float* changes = &changes_[sums.index({0, y})];
        std::uint8_t* row = touch(start.y + y, start.x, start.x + width) + start.x;
        float sum = 0;
        for (int x = 0; x < width;) {
            sum += std::exchange(changes[x], 0.0F);
            const auto covered = static_cast<std::uint8_t>(std::min(std::abs(sum), 1.0F) * 255 + 0.49F);
            int next = x + 1;
            while (next + paint_run <= width && is_all_zero(changes + next)) next += paint_run;
            while (next < width && changes[next] == 0) ++next;
            for (; x < next; ++x) row[x] = std::max(row[x], covered);
        }
        changes[width] = changes[width + 1] = 0;
    }
}

void Stencil::cover(const Mask& mask, Point offset) {
    const Point corner = mask.box.corner + offset - area_.corner;
    const int first = std::max(corner.x, 0);
    const int end = std::min(corner.x + mask.box.size.width, area_.size.width);
    if (first >= end) return;
    for (int y = std::max(corner.y, 0); y < std::min(corner.y + mask.box.size.height, area_.size.height); ++y) {
        const std::uint8_t* from = &mask.coverage[mask.box.size.index(Point{first, y} - corner)];
        std::uint8_t* row = touch(y, first, end);
        for (int x = first; x < end; ++x) row[x] = std::max(row[x], *from++);
    }
}

REALMGEN_WIDE_VECTORS void Stencil::paint(Image& image, Rgba color, const Layer<std::uint8_t>* clip) {
    const Rgba opaque{color.red, color.green, color.blue};
    for (int y = top_; y < bottom_; ++y) {
        const int first = touched_[y].first;
        const int end = std::exchange(touched_[y], {}).end;
        std::uint8_t* covered = coverage_.row(y).data();
        const std::uint8_t* allowed = clip != nullptr ? clip->row(y).data() : nullptr;
        Rgba* pixels = image.row(y).data();
        const auto is_bare = [&](int x) { return x + paint_run <= end && is_all_zero(covered + x); };
        for (int x = first; x < end;) {
            while (is_bare(x)) x += paint_run;
            const int start = x;
            while (x < end && !is_bare(x)) x = std::min(x + paint_run, end);
            for (int k = start; allowed != nullptr && k < x; ++k) covered[k] = share_of(covered[k], allowed[k]);
            for (int k = start; k < x; ++k) pixels[k] = mixed(pixels[k], opaque, share_of(covered[k], color.alpha));
            std::fill(covered + start, covered + x, 0);
        }
    }
    top_ = INT32_MAX;
    bottom_ = 0;
}

Layer<std::uint8_t> Stencil::take() {
    touched_.assign(touched_.size(), {});
    return std::exchange(coverage_, Layer<std::uint8_t>(area_.size));
}

}  // namespace realmgen
