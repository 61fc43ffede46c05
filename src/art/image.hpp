// A picture in memory.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/layer.hpp"

namespace realmgen {

/// sRGB, with alpha that is not premultiplied.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

/// Starts transparent.
using Image = Layer<Rgba>;

/// A rectangle of pixels or of tiles.
struct Box {
    Point corner;
    Extent size;
};

/// How light a colour looks, from 0 to 255.
constexpr int luma_of(Rgba color) { return (3 * color.red + 6 * color.green + color.blue) / 10; }

/// `amount` runs from 0 (all `from`) to 255 (all `to`).
constexpr Rgba mix(Rgba from, Rgba to, int amount) {
    const auto channel = [amount](int a, int b) {
        return static_cast<std::uint8_t>((a * (255 - amount) + b * amount + 127) / 255);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

/// Lays `color` over the part of `box` that is on the image.
inline void paint(Image& image, Box box, Rgba color, int opacity = 255) {
    const int right = std::min(box.corner.x + box.size.width, image.extent().width);
    const int bottom = std::min(box.corner.y + box.size.height, image.extent().height);
    for (int y = std::max(box.corner.y, 0); y < bottom; ++y) {
        for (int x = std::max(box.corner.x, 0); x < right; ++x) {
            Rgba& pixel = image[Point{x, y}];
            pixel = opacity == 255 ? color : mix(pixel, color, opacity);
        }
    }
}

}  // namespace realmgen
