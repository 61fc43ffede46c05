// The limits of a picture, and the checks of what a caller asks for.
#pragma once

#include <string_view>

#include "art/view.hpp"
#include "base/status.hpp"

namespace realmgen {

inline constexpr double smallest_scale = 0.05;
inline constexpr double largest_scale = 128;

struct SizeLimits {
    int usual_side;  ///< What the longer side comes near when no scale is given.
    int longest_side;
    int most_megapixels;
};

/// Many viewers open nothing longer, and 150 megapixels are 600 MB before they are encoded.
inline constexpr SizeLimits picture_limits{2000, 32767, 150};
inline constexpr SizeLimits film_limits{800, 8192, 16};

constexpr Box box_of(Area area) { return {area.corner, {area.width, area.height}}; }

// In each of these, the names are what the caller knows the options by.

Status check_scale(double scale);
/// Refuses an area that is empty or reaches off the map.
Status check_area(Extent map, Box area, std::string_view area_name);
/// Refuses a picture of `area` tiles that is past the limits. Without an `area_name`, it advises no smaller area.
Status check_picture_size(Extent area, double scale, SizeLimits limits, std::string_view scale_name,
                          std::string_view area_name);

Picture picture_of(const Image& image);

}  // namespace realmgen
