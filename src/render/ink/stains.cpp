// One small image, stretched over the map. It only darkens, so the ink stays dark under it.
#include "base/lists.hpp"
#include "render/ink/passes.hpp"
#include "render/shapes/scatter.hpp"
#include "render/style/pens.hpp"

namespace realmgen::ink {
namespace {

constexpr float stain_pitch = 4;  // In pixels at a zoom of 1.
/// How much of each channel an old stain takes.
constexpr Tint age_color{0.62F, 0.82F, 1.15F};

/// What each terrain leaves of the paper's light, from 0 to 1.
std::vector<Tint> filters_of(const MapScene& scene) {
    const Style& style = scene.style;
    std::vector<Tint> filters;
    for (int id = 0; id < count_of(scene.world.terrain_types); ++id) {
        const Terrain base = scene.world.base_of(static_cast<Terrain>(id));
        const Rgba under = is_water(base) ? style[Hue::sea] : style[Hue::paper];
        const Rgba color =
            own_color_of(scene.world.terrain_types[id], style).value_or(is_water(base) ? under : style[base]);
        const auto part = [](int left, int whole) { return std::min(real(left + 1) / real(whole + 1), 1.0F); };
        filters.push_back({part(color.red, under.red), part(color.green, under.green), part(color.blue, under.blue)});
    }
    return filters;
}

/// From -1 to 1: blotches, and the grain of the skin.
float mottle_at(Point point) {
    const Vec2 at = turned(vec2_of(point), {0.94F, 0.34F});
    return 0.42F * smooth_noise(at * (1.0F / 61)) + 0.28F * smooth_noise(at * (1.0F / 19)) +
           0.16F * smooth_noise(at * (1.0F / 5.3F)) + 0.28F * (fraction(scatter(point), 1) - 0.5F);
}

/// The thinnest pigment that takes the paper to `filter` of itself.
Rgba pigment_for(Tint filter, Tint paper) {
    const float alpha = std::max(1 - std::min({filter.red, filter.green, filter.blue}), 1.0F / 255);
    Rgba pigment = rgba_of(paper * (filter + Tint{1, 1, 1} * (alpha - 0.9999F)) * (1 / alpha));
    pigment.alpha = static_cast<std::uint8_t>(255 * alpha);
    return pigment;
}

}  // namespace

void draw_stains(Brush& brush, const MapScene& scene, bool is_whole_sheet) {
    constexpr float bleeding = 1.3F;  // In tiles.
    constexpr float edge_points = 42;
    const std::vector<Tint> filters = filters_of(scene);
    const float age = scene.style[Measure::stains];
    const auto is_clear = [](Tint filter) { return filter.red == 1 && filter.green == 1 && filter.blue == 1; };
    if (age == 0 && all_of(filters, is_clear)) return;
    const float pitch = stain_pitch * sign_zoom(scene.view.scale);
    const Lattice lattice(scene, pitch, 5 * pitch);
    const float tiles_a_pixel = 1 / scene.view.scale;
    Layer<Tint> washes = tabulate(lattice.size, [&](Point point) {
        const std::uint32_t luck = scatter(point + lattice.first);
        const Vec2 stray = Vec2{fraction(luck, 2) - 0.5F, fraction(luck, 3) - 0.5F} * bleeding;
        const Point tile = tile_beyond(scene, floor_of(lattice.place_of(point) * tiles_a_pixel + stray));
        return scene.is_known(tile) ? filters[static_cast<std::size_t>(scene.world.typed_terrain()[tile])]
                                    : Tint{1, 1, 1};
    });
    blur(washes, 2);

    const Tint paper = tint_of(scene.style[Hue::paper]);
    const float map_width = real(scene.world.extent.width) * scene.view.scale;
    const Vec2 far = brush.page().high;
    Image film = tabulate(lattice.size, [&](Point point) {
        const Vec2 pixel = lattice.pixel_of(point);
        const float across = lattice.place_of(point).x;
        // A planet's two edges must meet.
        const float calm = scene.view.wraps ? ramp(0, edge_points * pitch, std::min(across, map_width - across)) : 1;
        const float mottle = calm * mottle_at(point + lattice.first);
        const float to_edge = std::min({pixel.x, pixel.y, far.x - pixel.x, far.y - pixel.y}) / (edge_points * pitch);
        const float worn = is_whole_sheet ? saturate(1 - to_edge + 0.5F * mottle) : 0;
        const float dirt = age * std::max(0.03F + 0.062F * mottle + 0.085F * worn * worn, 0.0F);
        return pigment_for(washes[point] * (Tint{1, 1, 1} + age_color * -dirt), paper);
    });
    const Vec2 half{pitch / 2, pitch / 2};
    brush.start_layer("Stains");
    brush.inset({std::make_shared<const Image>(std::move(film)), true},
                {lattice.pixel_of({}) - half, lattice.pixel_of({lattice.size.width, lattice.size.height}) - half});
}

}  // namespace realmgen::ink
