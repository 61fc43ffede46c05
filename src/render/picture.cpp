#include "render/picture.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "render/atlas/atlas_look.hpp"
#include "render/lettering/annotate.hpp"
#include "render/tiles/tile_look.hpp"

namespace realmgen {
namespace {

double usual_scale(Extent area, Look look, SizeLimits limits) {
    const double exact = static_cast<double>(limits.usual_side) / std::max(area.width, area.height);
    if (exact < 1) return exact;
    if (look == Look::atlas) return std::min(std::round(exact), largest_scale);
    // Pixel art stays crisp only at whole multiples and halves of its own size.
    if (exact < tile_pixels) return std::exp2(std::round(std::log2(exact)));
    return std::min(std::round(exact / tile_pixels) * tile_pixels, largest_scale);
}

/// Rounded down to what is easy to type.
std::string scale_that_fits(double most) {
    if (most >= 1) return concat(static_cast<int>(most));
    return concat("0.", static_cast<int>(most * 10));
}

/// Lines go between tiles, or between tens or hundreds of them when tiles are small. Every tenth is darker.
void draw_grid(Image& image, const View& view) {
    constexpr Rgba ink{20, 20, 20};
    constexpr float closest_lines = 6;
    int step = 1;
    while (static_cast<float>(step) * view.scale < closest_lines) step *= 10;
    const auto draw_lines = [&](int first, int count, const auto& line_at) {
        for (int tile = (first + step - 1) / step * step; tile < first + count; tile += step) {
            const auto pixel = static_cast<int>(std::lround(static_cast<float>(tile - first) * view.scale));
            paint(image, line_at(pixel), ink, tile % (10 * step) == 0 ? 110 : 40);
        }
    };
    const Extent size = image.extent();
    draw_lines(view.area.corner.x, view.area.size.width, [&](int x) { return Box{{x, 0}, {1, size.height}}; });
    draw_lines(view.area.corner.y, view.area.size.height, [&](int y) { return Box{{0, y}, {size.width, 1}}; });
}

Image draw_ground(const WorldData& world, const PictureOptions& options, const View& view) {
    if (options.raw) return draw_raw_layer(world, *options.raw, view);
    if (options.look == Look::tiles) return draw_tile_look(world, view);
    return draw_atlas_look(world, view);
}

}  // namespace

Result<View> frame_view(Extent map, const PictureOptions& options, SizeLimits limits) {
    const Box area = options.crop.value_or(Box{{0, 0}, map});
    if (!map.contains(area.corner) || area.size.width > map.width - area.corner.x ||
        area.size.height > map.height - area.corner.y) {
        return bad_input("--crop reaches off the map, which is ", map.width, "x", map.height,
                         " tiles; move or shrink it");
    }
    const double scale = options.scale.value_or(usual_scale(area.size, options.look, limits));
    const View view{area, static_cast<float>(scale), options.overlays};
    const double most = std::min(static_cast<double>(limits.longest_side) / std::max(area.size.width, area.size.height),
                                 std::sqrt(limits.most_megapixels * 1e6 / area.size.area()));
    if (scale <= most) return view;
    return bad_input("a picture of ", view.size().width, "x", view.size().height, " pixels is too large (the limit is ",
                     limits.most_megapixels, " million pixels, and ", limits.longest_side, " a side); use --scale ",
                     scale_that_fits(most), " or less, or --crop");
}

Image draw_picture(const WorldData& world, const PictureOptions& options, const View& view) {
    Image image = draw_ground(world, options, view);
    if (view.overlays.grid) draw_grid(image, view);
    if (!options.raw) (options.look == Look::tiles ? annotate_tiles : annotate_atlas)(image, world, view);
    return image;
}

}  // namespace realmgen
