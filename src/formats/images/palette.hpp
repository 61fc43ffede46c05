// Few colours that stand for many, by median cut (Heckbert, "Color image quantization for frame buffer display", 1982).
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "art/image.hpp"

namespace realmgen {

/// Add every pixel, reduce once, then look each up.
class Palette {
public:
    void add(Rgba color);
    /// At most `most` colours, which is at most 256.
    std::vector<Rgba> reduce(int most);
    /// The colour must have been added.
    std::uint8_t index_of(Rgba color) const { return static_cast<std::uint8_t>(cells_[cell_of(color)]); }

private:
    struct Shade {
        int cell = 0;
        std::int64_t count = 0;
        std::array<std::int64_t, 3> sums{};

        int mean(int channel) const { return static_cast<int>(sums[channel] / count); }
    };

    struct Group;

    static int cell_of(Rgba color) { return color.red >> 2 << 12 | color.green >> 2 << 6 | color.blue >> 2; }

    /// For each cell of the colour cube: one more than its place in shades_, or after reduce(), its index.
    std::vector<int> cells_ = std::vector<int>(1 << 18);
    std::vector<Shade> shades_;
};

}  // namespace realmgen
