// The limit on an image that is read, of any kind.
#pragma once

#include <cstdint>

#include "base/errors.hpp"

namespace realmgen {

inline Status check_image_sides(std::int64_t width, std::int64_t height, int longest) {
    if (width <= longest && height <= longest) return {};
    return bad_input("the image is ", width, "x", height, "; shrink it to at most ", longest, " a side");
}

}  // namespace realmgen
