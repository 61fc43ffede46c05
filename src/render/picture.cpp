#include "render/picture.hpp"

#include "base/errors.hpp"
#include "render/plain_look.hpp"

namespace realmgen {
namespace {

constexpr int usual_side = 2000;
constexpr int longest_side = 32767;              // Many image viewers and browsers open nothing longer.
constexpr std::int64_t most_pixels = 150000000;  // 600 MB of RGBA, and nearly as much again to encode it.

int scale_for(Extent map, const PictureOptions& options) {
    const int side = std::max(map.width, map.height);
    return options.scale.value_or(std::clamp((usual_side + side / 2) / side, 1, largest_scale));
}

bool fits(Extent map, int scale) {
    return std::max(map.width, map.height) * scale <= longest_side &&
           std::int64_t{map.area()} * scale * scale <= most_pixels;
}

}  // namespace

Status check_picture(Extent map, const PictureOptions& options) {
    const int scale = scale_for(map, options);
    if (fits(map, scale)) return {};
    int smaller = scale;
    while (smaller > 1 && !fits(map, smaller)) --smaller;
    return bad_input("a picture of ", map.width * scale, "x", map.height * scale, " pixels is too large (the limit is ",
                     most_pixels / 1000000, " million pixels, and ", longest_side, " a side); use --scale ", smaller,
                     " or less");
}

Image draw_picture(const World& world, const PictureOptions& options) {
    const WorldData& data = data_of(world);
    return draw_plain_look(data, scale_for(data.extent, options));
}

}  // namespace realmgen
