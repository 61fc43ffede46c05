// Ground, and all that is shaped by a tile's corners: edges, shores and borders.
#include <vector>

#include "art/tiles/art.hpp"
#include "base/hash.hpp"

namespace realmgen {
namespace {

using namespace palette;

struct Surface {
    Rgba base;
    Rgba fleck;  ///< Short dark strokes.
    Rgba glint;  ///< The light above some of them.
    float fray;  ///< How far its edge breaks up into specks, in pixels.
};

constexpr Surface surface_of(Rgba base, Rgba dark, Rgba light, int contrast, float fray) {
    return {base, mix(base, dark, contrast), mix(base, light, contrast), fray};
}
constexpr Surface turf(Rgba base) { return surface_of(base, grass[0], straw[4], 56, 3.5F); }
constexpr Surface depth(Rgba base) { return surface_of(base, water[0], lagoon, 24, 5); }

/// By Ground.
constexpr std::array<Surface, ground_count> surfaces{
    surface_of(marsh[2], marsh[1], marsh[3], 200, 3),
    surface_of(sand[2], sand[1], sand[4], 90, 3),
    surface_of(sand[3], sand[1], sand[4], 90, 4),
    surface_of(straw[2], straw[1], straw[4], 130, 3),
    surface_of(straw[3], straw[1], straw[4], 130, 4),
    turf(grass[2]),
    turf(grass[3]),
    turf(grass[4]),
    surface_of(dry_hill[2], dry_hill[1], dry_hill[4], 110, 3.5F),
    turf(hill[2]),
    surface_of(grass[1], grass[0], grass[2], 170, 2.5F),
    surface_of(scree, rock[1], rock[4], 110, 3),
    surface_of(mix(rock[2], rock[1], 110), rock[0], rock[3], 90, 3),
    surface_of(mix(snow[2], snow[3], 130), snow[1], snow[4], 80, 3),
    surface_of(snow[3], snow[2], snow[4], 170, 4),
    depth(water[4]),
    depth(mix(water[4], water[3], 128)),
    depth(water[3]),
    depth(mix(water[3], water[2], 128)),
    depth(water[2]),
    depth(water[1]),
    depth(water[0]),
};

Rgba texture(Ground ground, int variant, Point at) {
    constexpr std::uint32_t one_stroke_in = 19;
    const Surface& surface = surfaces[static_cast<int>(ground)];
    const int stroke = ground >= Ground::shallows ? 4 : 2;
    const auto marked = [&](int y) {
        return hash_point(variant * ground_count + static_cast<int>(ground), (at.x + y) / stroke, y) % one_stroke_in ==
               0;
    };
    if (marked(at.y)) return surface.fleck;
    return marked(at.y + 1) ? surface.glint : surface.base;
}

/// How far `at` lies inside the part that `corners` hold, roughly in pixels. Along a side it depends on that side's two
/// corners alone, so tiles meet. `reach` is how far the part goes from a held corner toward a free one.
float inside_corners(int corners, Vec2 at, float reach) {
    const auto held = [corners](int corner) { return (corners & corner) != 0 ? 1.F : 0.F; };
    const Vec2 part = at * (1.F / tile_pixels);
    const float top = std::lerp(held(north_west), held(north_east), part.x);
    const float bottom = std::lerp(held(south_west), held(south_east), part.x);
    return (std::lerp(top, bottom, part.y) - 1) * tile_pixels + reach;
}

/// inside_corners() for every pixel of each shape, roughened, and bent so that the centre falls on the right side.
class Outlines {
public:
    Outlines(int variants, float reach, float centre_margin) : variants_(variants) {
        for_each_point({variants, edge_tiles.shapes}, [&](Point at) { add(at.y, at.x, reach, centre_margin); });
    }

    float inside(int shape, int variant, Point at) const {
        return values_[(shape * variants_ + variant) * tile_extent.area() + tile_extent.index(at)];
    }

private:
    void add(int shape, int variant, float reach, float margin) {
        constexpr float shared_wobble = 0.6F;
        constexpr float own_wobble = 3.2F;
        const auto rough = [&](Vec2 at) {
            return inside_corners(shape, at, reach) + shared_wobble * ripple(1, at * 0.25F, 4) +
                   own_wobble * window(at) * ripple(shape * variants_ + variant, at * 0.17F);
        };
        const float centre = rough({tile_pixels / 2.F, tile_pixels / 2.F});
        const float bend = (shape & centre_bit) != 0 ? std::max(margin - centre, 0.F) : std::min(-margin - centre, 0.F);
        for_each_point(tile_extent,
                       [&](Point at) { values_.push_back(rough(middle_of(at)) + bend * window(middle_of(at))); });
    }

    /// 1 at the centre and 0 on the sides.
    static float window(Vec2 at) {
        const auto arch = [](float along) { return 4 * along * (tile_pixels - along) / tile_extent.area(); };
        return arch(at.x) * arch(at.y);
    }

    int variants_;
    std::vector<float> values_;
};

struct Beach {
    Rgba dry;
    Rgba wet;
    Rgba surf;
    float width;
    float roughness;
};

/// By Shore.
constexpr std::array<Beach, 4> beaches{{
    {sand[3], sand[1], foam, 3.6F, 0.6F},
    {rock[3], rock[1], foam, 3.4F, 1.6F},
    {snow[4], snow[1], foam, 3.2F, 0.6F},
    {sand[1], wood[1], lagoon, 2.4F, 0.9F},
}};

/// `wet` is the distance into the water.
Rgba shore_color(Shore shore, float wet, int variant, Point at) {
    constexpr float surf_width = 1.2F;
    constexpr float lagoon_width = 3.7F;
    const Beach& beach = beaches[static_cast<int>(shore)];
    const float grain = speckle(variant, at);
    if (wet + grain > lagoon_width) return texture(Ground::shallows, variant, at);
    if (wet > surf_width) return mix(lagoon, water[4], wet > 2 * surf_width ? 120 : 30);
    if (wet > 0) return beach.surf;
    const float dry = -wet + grain * beach.roughness;
    if (dry > beach.width) return clear;
    return -wet < 0.9F || dry < beach.roughness ? beach.wet : beach.dry;
}

}  // namespace

Rgba usual_color(Ground ground) { return surfaces[static_cast<int>(ground)].base; }

void paint_ground(Image& sheet) {
    paint_block<Ground>(sheet, ground_tiles, [](TileCanvas& canvas, Ground ground, int /*shape*/, int variant) {
        canvas.shade([&](Point at) { return texture(ground, variant, at); });
    });
    paint_block<int>(sheet, brush_water_tiles, [](TileCanvas& canvas, int /*kind*/, int /*shape*/, int variant) {
        canvas.shade([&](Point at) { return texture(Ground::shallows, variant, at); });
    });
    const Outlines edges(edge_tiles.variants, 6.5F, 3);
    paint_block<Ground>(sheet, edge_tiles, [&](TileCanvas& canvas, Ground ground, int shape, int variant) {
        canvas.shade([&](Point at) {
            const float fray = surfaces[static_cast<int>(ground)].fray * speckle(variant, {(at.x + at.y) / 2, at.y});
            return edges.inside(shape, variant, at) > fray ? texture(ground, variant, at) : clear;
        });
    });
    const Outlines shores(shore_tiles.variants, 5, 3.2F);
    paint_block<Shore>(sheet, shore_tiles, [&](TileCanvas& canvas, Shore shore, int shape, int variant) {
        canvas.shade([&](Point at) { return shore_color(shore, shores.inside(shape, variant, at), variant, at); });
    });
}

void paint_borders(Image& sheet, TileBlock block, Rgba color) {
    constexpr float reach = 6;
    constexpr float dash_width = 2.6F;
    constexpr float band_width = 5.4F;
    constexpr int half_gap = 2;
    paint_block<BorderSide>(sheet, block, [&](TileCanvas& canvas, BorderSide side, int corners, int /*variant*/) {
        canvas.shade([&](Point at) {
            const float inside =
                inside_corners(corners, middle_of(at), side == BorderSide::over ? reach : tile_pixels - reach);
            if (inside < 0 || inside > band_width) return clear;
            // One dash a tile, so that a blue border is not taken for a river.
            const bool on_dash = std::min({at.x, at.y, tile_pixels - 1 - at.x, tile_pixels - 1 - at.y}) >= half_gap;
            if (on_dash && inside < dash_width) return inside < 0.6F ? white : color;
            return faded(color, inside < dash_width ? 120 : 70);
        });
    });
}

}  // namespace realmgen
