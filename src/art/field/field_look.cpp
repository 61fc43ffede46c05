#include "art/field/field_look.hpp"

#include "art/framing.hpp"
#include "art/tiles/tile_canvas.hpp"
#include "base/errors.hpp"
#include "battlefield/field_shape.hpp"

namespace realmgen {
namespace {

Image compose(const FieldTiles& tiles, Extent cells, Box area) {
    Image image({area.size.width * tile_pixels, area.size.height * tile_pixels});
    for_each_point(area.size, [&](Point cell) {
        for (const int id : tiles.stacks[cells.index(area.corner + cell)]) {
            if (id == no_tile) continue;
            for_each_point(tile_extent, [&](Point at) {
                const Rgba color = tiles.sheet[sheet_corner(id) + at];
                Rgba& pixel = image[Point{cell.x * tile_pixels, cell.y * tile_pixels} + at];
                pixel = mix(pixel, palette::faded(color, 255), color.alpha);
            });
        }
    });
    return image;
}

/// Each pixel is the mean of those that it covers, or the nearest when enlarging.
Image resized(const Image& source, Extent size) {
    const auto source_corner = [&](Point at) {
        return Point{at.x * source.extent().width / size.width, at.y * source.extent().height / size.height};
    };
    Image image(size);
    for_each_point(size, [&](Point at) {
        const Point first = source_corner(at);
        const Point reach = source_corner(at + Point{1, 1}) - first;
        const Extent covered{std::max(reach.x, 1), std::max(reach.y, 1)};
        std::array<int, 3> sums{};
        for_each_point(covered, [&](Point step) {
            const Rgba color = source[first + step];
            sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue};
        });
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / covered.area()); };
        image[at] = {mean(0), mean(1), mean(2)};
    });
    return image;
}

}  // namespace

Rgba livery_of(const Battlefield& field) {
    return field.livery ? Rgba{field.livery->red, field.livery->green, field.livery->blue} : palette::poppy;
}

Image draw_field_tiles(const FieldTiles& tiles, Extent cells, const View& view) {
    return resized(compose(tiles, cells, view.area), view.size());
}

Image draw_field(const Battlefield& field, const FieldLook& look) {
    const Extent cells{field.width, field.height};
    FieldTiles tiles = choose_field_tiles(field, livery_of(field));
    if (!look.deployment) {
        for (FieldStack& stack : tiles.stacks) stack[static_cast<int>(FieldLayer::deployment)] = no_tile;
    }
    return draw_field_tiles(tiles, cells, {{{0, 0}, cells}, static_cast<float>(look.scale)});
}

}  // namespace realmgen
