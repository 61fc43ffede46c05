#include "render/type/glyph_outline.hpp"

#include <algorithm>
#include <atomic>

namespace realmgen {
namespace {

constexpr Rect missing_box{{0.08F, -cap_height}, {0.52F, 0}};
constexpr float missing_stroke = 0.05F;

}  // namespace

std::uint64_t next_typeface_serial() {
    static std::atomic<std::uint32_t> last = 0;
    return ++last;
}

Glyph missing_glyph(const Typeface& typeface) {
    return {&typeface, 0, missing_box.low.x + missing_box.high.x, missing_box};
}

void GlyphOutline::line_to(Vec2 to) {
    if (!shape_.empty()) shape_.back().push_back(placed(to));
}

void GlyphOutline::curve_to(Vec2 control, Vec2 to) {
    if (shape_.empty()) return;
    const Vec2 pull = placed(control) * (2.0F / 3);
    add_cubic(pull + shape_.back().back() * (1.0F / 3), pull + placed(to) * (1.0F / 3), placed(to));
}

void GlyphOutline::curve_to(Vec2 first, Vec2 second, Vec2 to) {
    if (!shape_.empty()) add_cubic(placed(first), placed(second), placed(to));
}

void GlyphOutline::add_cubic(Vec2 first, Vec2 second, Vec2 to) {
    const Vec2 from = shape_.back().back();
    const float bend = std::max(length(from + second - first * 2), length(first + to - second * 2));
    // No chord then strays more than a twentieth of a pixel.
    const int steps = static_cast<int>(std::min(std::sqrt(15 * bend), 60.0F)) + 1;
    for (int step = 1; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const float u = 1 - t;
        shape_.back().push_back(from * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) +
                                to * (t * t * t));
    }
}

Mask GlyphOutline::mask_of(const Glyph& glyph) && {
    if (glyph.index == 0) {
        shape_ = {missing_box.corners(), missing_box.grown(-missing_stroke).corners()};
        std::reverse(shape_[1].begin(), shape_[1].end());
        for (Contour& contour : shape_) {
            for (Vec2& corner : contour) corner = placed(corner);
        }
    }
    if (shape_.empty()) return {};
    const Box box = box_around(turned_bounds(glyph.ink, em_).moved(origin_).grown(0.01F));
    Stencil stencil(box);
    stencil.fill(shape_);
    const Layer<std::uint8_t> coverage = stencil.take();
    return {box, {coverage.values().begin(), coverage.values().end()}};
}

}  // namespace realmgen
