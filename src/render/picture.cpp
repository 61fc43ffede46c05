#include "render/picture.hpp"

#include <algorithm>
#include <cmath>

#include "art/tiles/tile_look.hpp"
#include "base/errors.hpp"
#include "render/atlas/atlas_look.hpp"
#include "render/grid_lines.hpp"
#include "render/lettering/annotate.hpp"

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

Image draw_ground(const WorldData& world, const PictureOptions& options, const View& view) {
    if (options.raw) return draw_raw_layer(world, *options.raw, view);
    if (options.look == Look::tiles) return draw_tile_look(world, view);
    return draw_atlas_look(world, view);
}

}  // namespace

Result<View> frame_view(Extent map, const PictureOptions& options, SizeLimits limits, std::string_view scale_name,
                        std::string_view crop_name) {
    const Box area = options.crop.value_or(Box{{0, 0}, map});
    if (const Status on_map = check_area(map, area, crop_name); !on_map) return on_map.error();
    const double scale = options.scale.value_or(usual_scale(area.size, options.look, limits));
    if (const Status fits = check_picture_size(area.size, scale, limits, scale_name, crop_name); !fits)
        return fits.error();
    return View{area, static_cast<float>(scale), options.overlays};
}

Result<PictureOptions> checked_picture(Extent map, Look look, std::optional<double> scale, std::optional<Area> crop,
                                       Overlays overlays) {
    if (look != Look::atlas && look != Look::tiles)
        return bad_input("look cannot be ", static_cast<int>(look), "; use atlas or tiles");
    Status status = scale ? check_scale(*scale) : Status{};
    if (status && crop) status = check_area(map, box_of(*crop), "crop");
    if (!status) return status.error();
    return PictureOptions{look, scale, crop ? std::optional(box_of(*crop)) : std::nullopt, overlays};
}

Image draw_picture(const WorldData& world, const PictureOptions& options, const View& view) {
    Image image = draw_ground(world, options, view);
    if (view.overlays.grid) draw_grid(image, view);
    if (!options.raw) (options.look == Look::tiles ? annotate_tiles : annotate_atlas)(image, world, view);
    return image;
}

}  // namespace realmgen
