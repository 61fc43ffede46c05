// A world as a picture: the options, their limits, and the choice of look.
#pragma once

#include <cstdint>
#include <optional>

#include "base/status.hpp"
#include "realmgen/world.hpp"
#include "render/raw_layers.hpp"
#include "render/view.hpp"

namespace realmgen {

inline constexpr double smallest_scale = 0.05;
inline constexpr double largest_scale = 128;

enum class Look : std::uint8_t { atlas, tiles };

struct PictureOptions {
    Look look = Look::atlas;
    std::optional<double> scale{};  ///< Pixels a tile.
    std::optional<Box> crop{};      ///< In tiles.
    Overlays overlays{};
    std::optional<RawLayer> raw{};  ///< Shown in place of the look.
};

struct SizeLimits {
    int usual_side;  ///< What the longer side comes near when no scale is given.
    int longest_side;
    int most_megapixels;
};

/// Many viewers open nothing longer, and 150 megapixels are 600 MB before they are encoded.
inline constexpr SizeLimits picture_limits{2000, 32767, 150};
inline constexpr SizeLimits film_limits{800, 8192, 16};

/// Refuses a crop off the map, and a picture that is too large. It needs no world, so it can run before generation.
Result<View> frame_view(Extent map, const PictureOptions& options, SizeLimits limits);

Image draw_picture(const WorldData& world, const PictureOptions& options, const View& view);

}  // namespace realmgen
