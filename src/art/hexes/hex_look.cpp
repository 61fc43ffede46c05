// Hex tiles as pixels. It samples them, so the picture at full size never exists.
#include "art/hexes/hex_art.hpp"
#include "art/tiles/tile_canvas.hpp"

namespace realmgen {
namespace {

class HexSampler {
public:
    HexSampler(const HexArt& art, const HexFrame& frame) : art_(art), top_(frame.grid.top) {
        for (int layer = count_of(hex_layer_names) - 1; layer >= 0; --layer) {
            if (is_shown(static_cast<HexLayer>(layer), frame.view.overlays)) layers_.insert(layers_.begin(), layer);
        }
    }

    /// The pixel counts from the corner of the first hex's tile. The tiles of two rows at most lie over it.
    Rgba at(Point pixel) const {
        constexpr int pitch = (hex_length + hex_side_pixels) / 2;
        struct Cover {
            const HexStack* stack;
            Point within;
        };
        std::array<Cover, 2> covers{};
        int count = 0;
        const Point place = as_pointy(pixel);
        for (int row = place.y / pitch - (place.y % pitch < hex_length - pitch ? 1 : 0);
             place.y >= 0 && row <= place.y / pitch; ++row) {
            const int across = place.x - (row & 1) * hex_pixels / 2;
            const Point hex = as_pointy({across / hex_pixels, row});
            if (across >= 0 && art_.stacks.extent().contains(hex))
                covers[count++] = {&art_.stacks[hex], as_pointy({across % hex_pixels, place.y - row * pitch})};
        }
        // What is nearer the south goes in front.
        if (count == 2 && covers[0].within.y < covers[1].within.y) std::swap(covers[0], covers[1]);
        Rgba color = palette::ink;
        for (const int layer : layers_) {
            for (const Cover& cover : std::span(covers).first(count)) {
                const TileId id = (*cover.stack)[layer];
                if (id == no_tile) continue;
                const Rgba over = art_.sheet[hex_sheet_corner(top_, id) + cover.within];
                if (over.alpha != 0)
                    color = over.alpha == 255 ? over : mix(color, palette::faded(over, 255), over.alpha);
            }
        }
        return color;
    }

private:
    Point as_pointy(Point at) const { return top_ == HexTop::flat ? Point{at.y, at.x} : at; }

    const HexArt& art_;
    HexTop top_;
    std::vector<int> layers_;
};

}  // namespace

Image draw_hex_tiles(const HexArt& art, const HexFrame& frame) {
    constexpr int most_samples = 3;
    const HexSampler sampler(art, frame);
    const float step = hex_pixels / frame.width;
    const int samples = std::clamp(static_cast<int>(std::ceil(step - 0.01F)), 1, most_samples);
    const Extent tile = hex_tile_extent(frame.grid.top);
    const Vec2 corner = vec2_of({tile.width, tile.height}) * 0.5F - frame.centre_of({}) * step;
    Image image(frame.size);
    for_each_point(frame.size, [&](Point pixel) {
        std::array<int, 3> sums{};
        for_each_point({samples, samples}, [&](Point part) {
            const Vec2 at = corner + (vec2_of(pixel) + middle_of(part) * (1 / static_cast<float>(samples))) * step;
            const Rgba color = sampler.at({static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))});
            sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue};
        });
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / (samples * samples)); };
        image[pixel] = {mean(0), mean(1), mean(2)};
    });
    return image;
}

}  // namespace realmgen
