// Random numbers that belong to a place, so that a crop has the same textures as the whole picture.
#pragma once

#include <cstdint>

#include "render/raster/rect.hpp"
#include "render/shapes/tint.hpp"

namespace realmgen {

constexpr std::uint32_t scatter(Point at) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(at.x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(at.y) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return bits ^ bits >> 13;
}

/// One of the four bytes of `bits`, from 0 to just under 1.
constexpr float fraction(std::uint32_t bits, int byte) {
    return static_cast<float>(static_cast<int>(bits >> 8 * byte & 255)) / 256;
}

/// Smooth, from -1 to 1, with features one unit across.
inline float smooth_noise(Vec2 at) {
    const Point corner = floor_of(at);
    const float right = ramp(0, 1, at.x - real(corner.x));
    const auto along = [&](int y) {
        return fraction(scatter({corner.x, y}), 1) * (1 - right) + fraction(scatter({corner.x + 1, y}), 1) * right;
    };
    const float lower = ramp(0, 1, at.y - real(corner.y));
    return 2 * (along(corner.y) * (1 - lower) + along(corner.y + 1) * lower) - 1;
}

}  // namespace realmgen
