// Anti-aliased shapes. They gather in a stencil and are painted at once, so overlaps do not darken.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "art/image.hpp"
#include "art/vec2.hpp"

namespace realmgen {

/// Keep one for a whole picture: it is as large as the image, but costs only what it touches.
class Brush {
public:
    explicit Brush(Image& image) : image_(image), stencil_(image.extent()) {}

    /// With round ends. Widths are in pixels; under one, the line is fainter instead.
    void line(Vec2 from, Vec2 to, float from_width, float to_width);
    void line(Vec2 from, Vec2 to, float width) { line(from, to, width, width); }
    void polyline(std::span<const Vec2> points, float width);
    void disc(Vec2 centre, float radius) { line(centre, centre, 2 * radius); }
    /// Filled by the even-odd rule.
    void polygon(std::span<const Vec2> corners);
    /// Adds one pixel, from 0 (none) to 255. It may be off the image.
    void cover(Point pixel, int coverage);

    /// Lays `color`, with its alpha, through the stencil, and clears the stencil.
    void paint(Rgba color);
    /// The same, but only as far as `mask`, of the image's size, lets it through: from 0 (not at all) to 255.
    void paint(Rgba color, const Layer<std::uint8_t>& mask);

private:
    Image& image_;
    Layer<std::uint8_t> stencil_;
    std::vector<int> touched_;
};

}  // namespace realmgen
