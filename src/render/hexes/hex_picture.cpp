#include "render/hexes/hex_picture.hpp"

#include "art/hexes/hex_art.hpp"
#include "render/hexes/hexcrawl.hpp"
#include "render/lettering/annotate.hpp"
#include "render/lettering/inks.hpp"

namespace realmgen {
namespace {

/// The column and then the row, as the library counts them. Past two digits they need a point between them.
std::string number_of(Extent size, Point hex) {
    const std::size_t digits = std::max<std::size_t>(std::to_string(std::max(size.width, size.height) - 1).size(), 2);
    const auto padded = [&](int number) {
        return std::string(digits - std::to_string(number).size(), '0') + std::to_string(number);
    };
    return padded(hex.x) + (digits > 2 ? "." : "") + padded(hex.y);
}

}  // namespace

HexFrame frame_hexes(const HexMap& map, const PictureOptions& options, const View& view) {
    const bool is_art = draws_hexes(options) && options.look == Look::tiles;
    return {data_of(map).grid, view, is_art ? pixel_hex : regular_hex, draws_hexes(options)};
}

Image draw_hex_picture(const WorldData& world, const HexMap& map, Look look, const HexFrame& frame) {
    const bool is_art = look == Look::tiles;
    Image image = is_art ? draw_hex_tiles(HexArt(data_of(map), nullptr), frame) : draw_hexcrawl(data_of(map), frame);
    if (is_art && frame.view.overlays.grid) draw_hex_grid(image, frame, true);
    const PlaceFit fit{[&](Point tile) { return frame.centre_of(*map.hex_at(tile)); }, frame.width};
    annotate_with_names(image, world, frame.view, is_art ? Backdrop::tiles : Backdrop::hexcrawl, &fit);
    if (is_art || !frame.view.overlays.legend) return image;
    return with_hexcrawl_key(std::move(image), map, frame);
}

void draw_hex_grid(Image& image, const HexFrame& frame, bool is_on_art) {
    constexpr float least_numbered_width = 30;
    const float pen = std::max(frame.width / 56, std::min(frame.width / 12, 1.F));
    Brush brush(image);
    frame.for_each_hex([&](Point hex) {
        for (int side = 0; side < hexes::hex_sides; ++side) {
            if (side < hexes::hex_sides / 2 || !frame.grid.size.contains(frame.grid.beside(hex, side)))
                brush.line(frame.corner_of(hex, side), frame.corner_of(hex, side + 1), pen);
        }
    });
    brush.paint(with_alpha(dark_ink, 84));
    if (frame.width < least_numbered_width) return;
    const bool is_long = std::max(frame.grid.size.width, frame.grid.size.height) > 100;
    const TextStyle style{.size = std::clamp(std::round(frame.width * (is_long ? 0.16F : 0.19F)), 8.F, 200.F),
                          .color = with_alpha(dark_ink, 190)};
    const TextStyle relief{.size = style.size, .color = with_alpha(paper_white, 170)};
    const float top = frame.width * (frame.grid.is_flat() ? 0.43F : 0.36F);
    frame.for_each_hex([&](Point hex) {
        const std::string number = number_of(frame.grid.size, hex);
        const Vec2 start = frame.centre_of(hex) + Vec2{-measure_text(number, style) / 2, style.size * cap_height - top};
        if (is_on_art) draw_text(brush, number, {std::round(start.x) + 1, std::round(start.y) + 1}, relief);
        draw_text(brush, number, {std::round(start.x), std::round(start.y)}, style);
    });
}

}  // namespace realmgen
