// Colour arithmetic for inner loops. It takes two channels at a time, and has no branches, so that loops vectorise.
#pragma once

#include <cstdint>
#include <cstring>

#include "art/image.hpp"

namespace realmgen {

/// value * amount / 255, rounded.
constexpr std::uint8_t share_of(std::uint8_t value, std::uint8_t amount) {
    const auto product = static_cast<std::uint16_t>(value * amount + 128);
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

/// Each channel is (one * one_part + other * other_part) / 255, which must not pass 255.
inline Rgba weighted_sum(Rgba one, std::uint32_t one_part, Rgba other, std::uint32_t other_part) {
    constexpr std::uint32_t pairs = 0x00FF00FF;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::memcpy(&a, &one, sizeof a);
    std::memcpy(&b, &other, sizeof b);
    const auto half = [&](int shift) {
        const std::uint32_t sum = (a >> shift & pairs) * one_part + (b >> shift & pairs) * other_part + 0x00800080;
        return (sum + (sum >> 8 & pairs)) >> 8 & pairs;
    };
    const std::uint32_t both = half(0) | half(8) << 8;
    std::memcpy(static_cast<void*>(&one), &both, sizeof both);
    return one;
}

/// As mix(). On a picture that starts transparent, it leaves colours that are multiplied by their alpha.
inline Rgba mixed(Rgba from, Rgba to, std::uint8_t amount) { return weighted_sum(from, 255U - amount, to, amount); }

/// The channels of `top` are multiplied by its alpha.
inline Rgba laid_over(Rgba below, Rgba top) { return weighted_sum(below, 255U - top.alpha, top, 255); }

}  // namespace realmgen
