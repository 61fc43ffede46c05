#include "art/framing.hpp"

#include "base/errors.hpp"

namespace realmgen {
namespace {

/// Rounded down to what is easy to type.
std::string scale_that_fits(double most) {
    if (most >= 1) return concat(static_cast<int>(most));
    return concat("0.", static_cast<int>(most * 10));
}

}  // namespace

Status check_scale(double scale) {
    if (scale >= smallest_scale && scale <= largest_scale) return {};
    return bad_input("scale must be from 0.05 to 128");
}

Status check_area(Extent map, Box area, std::string_view area_name) {
    if (area.size.width < 1 || area.size.height < 1)
        return bad_input(area_name, " is empty; give it a width and a height of at least 1");
    if (map.contains(area.corner, area.size)) return {};
    return bad_input(area_name, " reaches off the map, which is ", map.width, "x", map.height,
                     " tiles; move or shrink it");
}

Status check_picture_size(Extent area, double scale, SizeLimits limits, std::string_view scale_name,
                          std::string_view area_name) {
    const double most = std::min(static_cast<double>(limits.longest_side) / std::max(area.width, area.height),
                                 std::sqrt(limits.most_megapixels * 1e6 / area.area()));
    if (scale <= most) return {};
    const Extent size = View{{{0, 0}, area}, static_cast<float>(scale)}.size();
    return bad_input("a picture of ", size.width, "x", size.height, " pixels is too large (the limit is ",
                     limits.most_megapixels, " million pixels, and ", limits.longest_side, " a side); use ", scale_name,
                     " ", scale_that_fits(most), " or less", area_name.empty() ? "" : ", or ", area_name);
}

Picture picture_of(const Image& image) {
    static_assert(sizeof(Rgba) == 4);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(image.data());
    return {image.extent().width, image.extent().height, {bytes, bytes + image.size() * sizeof(Rgba)}};
}

}  // namespace realmgen
