// Arithmetic for a core that has no floats.
#pragma once

#include <bit>
#include <cstdint>

namespace realmgen {

/// Rounded down.
constexpr int square_root(std::int64_t value) {
    if (value <= 0) return 0;
    auto rest = static_cast<std::uint64_t>(value);
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << ((63 - std::countl_zero(rest)) & ~1); bit != 0; bit >>= 2) {
        const std::uint64_t trial = root + bit;
        const std::uint64_t fits = rest >= trial ? ~std::uint64_t{0} : 0;
        rest -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return static_cast<int>(root);
}

/// value * numerator / denominator, without overflow on the way.
constexpr int scale(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    return static_cast<int>(value * numerator / denominator);
}

constexpr int divide_up(int value, int divisor) { return (value + divisor - 1) / divisor; }

}  // namespace realmgen
