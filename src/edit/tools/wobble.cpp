#include "edit/tools/wobble.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace realmgen::editing {
namespace {

/// `x` and `y` count 1024ths of a cell, and are not negative.
int gradient_noise(std::uint32_t seed, int x, int y) {
    const auto corner = [&](int right, int below) {
        const std::uint32_t hash = hash_point(seed, x / whole + right, y / whole + below);
        const int east = static_cast<int>(hash & 255) - 128;
        const int south = static_cast<int>(hash >> 8 & 255) - 128;
        return (east * (x % whole - right * whole) + south * (y % whole - below * whole)) / 56;
    };
    const int across = eased(x % whole);
    return blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across),
                 eased(y % whole));
}

}  // namespace

int Wobble::unlimited(Point at) const {
    constexpr int margin = 100'003;  // Keeps the turned coordinates above zero.
    int sum = 0;
    int weight = whole;
    for (int size = std::max(cell, 2); size >= 2; size /= 2, weight = weight * gain_percent / 100) {
        // Each octave's lattice is turned against the grid, whose rows and columns would otherwise show.
        const int turn = size % 2 == 0 ? 3 : -3;
        const int x = (4 * at.x + turn * at.y + margin) * whole / (5 * size);
        const int y = (4 * at.y - turn * at.x + margin) * whole / (5 * size);
        sum += gradient_noise(seed + static_cast<std::uint32_t>(size) * 7919U, x, y) * weight / whole;
    }
    return sum;
}

}  // namespace realmgen::editing
