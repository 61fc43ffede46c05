// Where a heightmap says that its sea is, going by how often each height occurs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "realmgen/story.hpp"

namespace realmgen {

enum class CoastSign : std::uint8_t {
    none,     ///< Nothing in the image stands for water.
    stated,   ///< Heightmap::sea_level.
    floor,    ///< A flat floor at the lowest height.
    outline,  ///< Two colours and no relief. The darker is the sea.
};

struct ImageCoast {
    CoastSign sign = CoastSign::none;
    int level = 0;  ///< Samples below it are sea.
    /// Of the samples. With a level between these two, the sea is flat.
    int lowest = 0;
    int second_lowest = 0;
};

/// The image must have its samples.
ImageCoast find_coast(const Heightmap& image);

/// How many samples have each of the 65,536 heights.
std::vector<int> count_heights(std::span<const std::uint16_t> samples);

/// Whether so many samples lie at `height` that it is a surface of water, and not just the foot of a slope.
bool is_flat_floor(std::span<const int> counts, int height);

}  // namespace realmgen
