#include "render/hexes/hex_picture.hpp"

#include "art/hexes/hex_art.hpp"
#include "render/hexes/hexcrawl.hpp"
#include "render/lettering/annotate.hpp"
#include "render/style/inks.hpp"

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

Image draw_known_hex_tiles(const MapScene& scene, const hexes::HexData& map, const HexFrame& frame) {
    Image image = draw_hex_tiles(HexArt(map, nullptr), frame);
    if (scene.known == nullptr) return image;
    for_each_point(image.extent(), [&](Point pixel) {
        const Point hex = frame.hex_at(vec2_of(pixel) + Vec2{0.5F, 0.5F});
        if (!map.grid.size.contains(hex) || !knows_hex(scene, map, hex)) image[pixel] = scene.style[Hue::paper];
    });
    return image;
}

}  // namespace

HexFrame frame_hexes(const HexMap& map, const PictureOptions& options, const View& view) {
    const bool is_art = draws_hexes(options) && options.look == Look::tiles;
    return {data_of(map).grid, view, is_art ? pixel_hex : regular_hex, draws_hexes(options)};
}

void draw_hex_picture(Brush& brush, const MapScene& scene, const HexMap& map, const HexFrame& frame) {
    if (scene.style.look == Look::tiles) {
        brush.start_layer("Tiles");
        brush.underlay(draw_known_hex_tiles(scene, data_of(map), frame));
        if (frame.view.overlays.grid) draw_hex_grid(brush, scene.style, frame);
    } else {
        draw_hexcrawl(brush, scene, data_of(map), frame);
    }
    const PlaceFit fit{[&](Point tile) { return frame.centre_of(*map.hex_of_tile(tile)); }, frame.width};
    MapScene shifted = scene;
    shifted.view = frame.view;
    annotate(brush, scene.style, lay_out(shifted, &fit));
}

void draw_hex_grid(Brush& brush, const Style& style, const HexFrame& frame) {
    constexpr float least_numbered_width = 30;
    const float pen = std::max(frame.width / 56, std::min(frame.width / 12, 1.F));
    brush.start_layer("Hexes");
    frame.for_each_hex([&](Point hex) {
        // Each draws half of its sides, and its neighbours the rest.
        brush.polyline(std::array{frame.corner_of(hex, 0), frame.corner_of(hex, 1), frame.corner_of(hex, 2),
                                  frame.corner_of(hex, 3)},
                       pen);
        for (int side = hexes::hex_sides / 2; side < hexes::hex_sides; ++side) {
            if (!frame.grid.size.contains(frame.grid.beside(hex, side)))
                brush.line(frame.corner_of(hex, side), frame.corner_of(hex, side + 1), pen);
        }
    });
    brush.paint(with_alpha(style[Hue::ink], 84));
    if (frame.width < least_numbered_width) return;
    const bool is_long = std::max(frame.grid.size.width, frame.grid.size.height) > 100;
    const TextStyle type{.size = std::clamp(std::round(frame.width * (is_long ? 0.16F : 0.19F)), 8.F, 200.F),
                         .color = with_alpha(style[Hue::ink], 190),
                         .halo = style.look == Look::hexcrawl ? 0 : 0.9F,
                         .halo_color = with_alpha(style.highlight(), 130),
                         .fonts = &style.fonts};
    const float top = frame.width * (frame.grid.is_flat() ? 0.43F : 0.36F);
    brush.start_layer("Hex numbers");
    frame.for_each_hex([&](Point hex) {
        const std::string number = number_of(frame.grid.size, hex);
        const Vec2 start = frame.centre_of(hex) + Vec2{-measure_text(number, type) / 2, type.size * cap_height - top};
        brush.write(number, {std::round(start.x), std::round(start.y)}, type);
    });
}

}  // namespace realmgen
