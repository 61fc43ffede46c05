// A world as a picture.
#pragma once

#include <optional>

#include "realmgen/result.hpp"
#include "realmgen/world.hpp"
#include "render/image.hpp"

namespace realmgen {

inline constexpr int largest_scale = 128;

struct PictureOptions {
    /// Pixels a tile, from 1 to largest_scale. Without it, the longer side is about 2,000 pixels.
    std::optional<int> scale;
};

/// Refuses a picture that is too large to make. It needs only the map's size, so it can run before generation.
Status check_picture(Extent map, const PictureOptions& options);

/// The options must pass check_picture().
Image draw_picture(const World& world, const PictureOptions& options);

}  // namespace realmgen
