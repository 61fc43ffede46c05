// Random numbers that belong to a place, so that a crop has the same textures as the whole picture.
#pragma once

#include <cstdint>

#include "realmgen/point.hpp"

namespace realmgen::atlas {

constexpr std::uint32_t scatter(Point at) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(at.x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(at.y) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return bits ^ bits >> 13;
}

/// One of the four bytes of `bits`, from 0 to just under 1.
constexpr float fraction(std::uint32_t bits, int byte) { return static_cast<float>(bits >> 8 * byte & 255) / 256; }

}  // namespace realmgen::atlas
