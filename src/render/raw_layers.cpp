#include "render/raw_layers.hpp"

#include "base/hash.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

constexpr Rgba black{0, 0, 0};
constexpr Rgba white{255, 255, 255};

Rgba grey(int level) { return mix(black, white, level); }

template <class ColorOf>
Image draw_tiles(const View& view, ColorOf color_of) {
    Image image(view.size());
    for_each_pixel(image, view, [&](Rgba& pixel, Point tile) { pixel = color_of(tile); });
    return image;
}

Image draw_carved(const WorldData& world, const View& view) {
    constexpr Rgba opened{230, 30, 30};
    Image image = draw_tiles(view, [&](Point at) { return world.type_at(at).passable ? white : grey(170); });
    // At least a pixel each, or a small scale would lose them.
    const int side = std::max(static_cast<int>(std::lround(view.scale)), 1);
    for (const CarvedTile& tile : world.carved) {
        const Vec2 corner = view.to_pixels({static_cast<float>(tile.at.x), static_cast<float>(tile.at.y)});
        if (view.shows(tile.at))
            paint(image, {{static_cast<int>(corner.x), static_cast<int>(corner.y)}, {side, side}}, opened);
    }
    return image;
}

}  // namespace

Rgba region_color(const WorldData& world, RegionId region) {
    const Color color = world.nations[world.settlements[world.regions[region].seat].nation].color;
    const int shade = static_cast<int>(hash_point(0, region, 0) % 160) - 60;
    return mix(ink_of(color), shade < 0 ? black : white, std::abs(shade));
}

Image draw_raw_layer(const WorldData& world, RawLayer layer, const View& view) {
    switch (layer) {
        case RawLayer::elevation: return draw_tiles(view, [&](Point at) { return grey(world.elevation[at] >> 8); });
        case RawLayer::moisture: return draw_tiles(view, [&](Point at) { return grey(world.moisture[at]); });
        case RawLayer::regions:
            return draw_tiles(view, [&](Point at) {
                return world.region[at] == no_region ? black : region_color(world, world.region[at]);
            });
        case RawLayer::carved: break;
    }
    return draw_carved(world, view);
}

}  // namespace realmgen
