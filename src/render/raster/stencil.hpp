// Anti-aliased coverage. Shapes gather in a stencil and are painted at once, so overlaps do not darken.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "art/image.hpp"
#include "render/raster/rect.hpp"

namespace realmgen {

/// It closes by itself.
using Contour = std::vector<Vec2>;
/// Its outer contours run clockwise, and its holes the other way.
using Shape = std::vector<Contour>;

/// Coverage from 0 to 255, row by row.
struct Mask {
    Box box;
    std::vector<std::uint8_t> coverage;
};

/// It costs only what it touches. Shapes may reach off its area.
class Stencil {
public:
    explicit Stencil(Box area);

    /// With round ends. Widths are in pixels; under one, the line is fainter instead.
    void line(Vec2 from, Vec2 to, float from_width, float to_width);
    void fill(const Shape& shape);
    void cover(const Mask& mask, Point offset);

    /// Lays `color` on `image` through the stencil, and clears the stencil. `clip` may be null. Both cover the area.
    void paint(Image& image, Rgba color, const Layer<std::uint8_t>* clip);
    /// Gives the coverage away, and starts afresh.
    Layer<std::uint8_t> take();

private:
    /// The columns of a row that may hold coverage.
    struct Touched {
        int first = INT32_MAX;
        int end = 0;
    };

    std::uint8_t* touch(int y, int first, int end);

    Box area_;
    Layer<std::uint8_t> coverage_;
    std::vector<Touched> touched_;
    int top_ = INT32_MAX;
    int bottom_ = 0;
    /// While a shape is filled: how much more it covers of each pixel in its bounds than of the last. Else all 0.
    std::vector<float> changes_;
};

}  // namespace realmgen
