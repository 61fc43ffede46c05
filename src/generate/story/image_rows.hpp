// A heightmap at another size, a row at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/grid.hpp"
#include "realmgen/story.hpp"

namespace realmgen {

/// A copy is cheap, and may be used on another thread.
class ImageRows {
public:
    /// Given `coast`, samples below it count as 0 and the others as 65535, so a value tells how much of a tile is land.
    ImageRows(const Heightmap& image, Extent size, std::optional<int> coast = {});

    /// Valid until the next call.
    std::span<const std::uint16_t> row(int y);

    static bool is_mostly_land(std::uint16_t value) { return value > UINT16_MAX / 2; }

private:
    struct Taps {
        int first = 0;
        std::vector<int> weights;
        int total = 0;
    };

    static Taps taps_for(int tile, int tiles, int samples);
    std::span<const std::uint16_t> image_row(int y);

    const Heightmap& image_;
    Extent size_;
    std::optional<int> coast_;
    std::shared_ptr<const std::vector<Taps>> columns_;
    std::vector<std::uint16_t> land_;
    std::vector<std::uint64_t> blended_;
    std::vector<std::uint16_t> row_;
};

}  // namespace realmgen
