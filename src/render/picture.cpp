#include "render/picture.hpp"

#include <algorithm>
#include <cmath>

#include "art/hexes/hex_index.hpp"
#include "art/tiles/tile_look.hpp"
#include "base/errors.hpp"
#include "hex/hex_data.hpp"

namespace realmgen {
namespace {

double usual_scale(Extent area, Look look, SizeLimits limits) {
    const double exact = static_cast<double>(limits.usual_side) / std::max(area.width, area.height);
    if (exact < 1) return exact;
    if (look != Look::tiles) return std::min(std::round(exact), largest_scale);
    // Pixel art stays crisp only at whole multiples and halves of its own size.
    if (exact < tile_pixels) return std::exp2(std::round(std::log2(exact)));
    return std::min(std::round(exact / tile_pixels) * tile_pixels, largest_scale);
}

/// Large enough for numbers and crisp art, unless the picture would then be three times the usual.
double usual_hex_scale(Extent area, const PictureOptions& options, SizeLimits limits) {
    const double usual = usual_scale(area, Look::atlas, limits) * options.hex->tiles;
    const double most = 3.0 * limits.usual_side / std::max(area.width, area.height) * options.hex->tiles;
    double width = std::clamp(options.look == Look::hexcrawl ? 56.0 : 44.0, usual, std::max(std::floor(most), usual));
    if (draws_hexes(options) && options.look == Look::tiles)
        width = most < hex_pixels ? std::exp2(std::floor(std::log2(most)))
                                  : std::max(std::round(usual / hex_pixels), 1.0) * hex_pixels;
    return std::clamp(width / options.hex->tiles, smallest_scale, largest_scale);
}

}  // namespace

Result<View> frame_view(Extent map, const PictureOptions& options, SizeLimits limits, std::string_view scale_name,
                        std::string_view crop_name) {
    const Box area = options.crop.value_or(Box{{0, 0}, map});
    if (const Status on_map = check_area(map, area, crop_name); !on_map) return on_map.error();
    const double scale = options.scale.value_or(options.hex ? usual_hex_scale(area.size, options, limits)
                                                            : usual_scale(area.size, options.look, limits));
    // Whole hexes reach past the map.
    const int more = draws_hexes(options) ? 2 * options.hex->tiles : 0;
    if (const Status fits =
            check_picture_size({area.size.width + more, area.size.height + more}, scale, limits, scale_name, crop_name);
        !fits)
        return fits.error();
    return View{area, static_cast<float>(scale), options.overlays};
}

Status choose_hexes(PictureOptions& options, std::optional<int> tiles, std::optional<HexTop> top,
                    std::string_view tiles_name, std::string_view top_name) {
    if (!tiles && options.look != Look::hexcrawl)
        return top ? bad_input(top_name, " is for hexes; give ", tiles_name, " too") : Status{};
    options.hex = {tiles.value_or(HexOptions{}.tiles), top.value_or(HexTop::pointy)};
    return hexes::check_options(*options.hex);
}

}  // namespace realmgen
