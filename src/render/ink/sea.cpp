// The coast, and the lines that follow it out to sea.
#include "art/ice.hpp"
#include "render/ink/passes.hpp"
#include "render/shapes/scatter.hpp"
#include "render/style/inks.hpp"

namespace realmgen::ink {
namespace {

// In pixels at a zoom of 1.
constexpr float lattice_pitch = 3;
constexpr float first_waterline = 5;
constexpr float waterline_growth = 1.1F;  // Each gap is so much wider than the last.

constexpr float coast_raggedness = 0.11F;

/// In lattice points.
float waterline_distance(int line) {
    return (first_waterline * real(line + 1) + waterline_growth * real(line * (line + 1)) / 2) / lattice_pitch;
}

/// Minus the distance from the coast, in lattice points, up to `reach`. On land it is 0.
Plane nearness_to(const Coast& coast, int reach) {
    const Lattice& lattice = coast.lattice;
    Plane squares(lattice.size);
    squares.fill(real(reach * reach));
    for (const Contour& contour : *coast.land) {
        for (const Vec2 pixel : contour) {
            const Vec2 at = (pixel - lattice.pixel_of({})) * (1 / lattice.pitch);
            const Box near =
                shared_part({floor_of(at) - Point{reach, reach}, {2 * reach + 2, 2 * reach + 2}}, {{}, lattice.size});
            for (int y = near.corner.y; y < near.corner.y + near.size.height; ++y) {
                float* row = squares.row(y).data();
                const float down = (real(y) - at.y) * (real(y) - at.y);
                for (int x = near.corner.x; x < near.corner.x + near.size.width; ++x)
                    row[x] = std::min(row[x], down + (real(x) - at.x) * (real(x) - at.x));
            }
        }
    }
    std::transform(squares.data(), squares.data() + squares.size(), coast.level.data(), squares.data(),
                   [](float square, float level) { return level > 0 ? 0 : -std::sqrt(square); });
    return squares;
}

/// The pen lifts where a noise is below `gaps`, which runs from -1 to 1.
void trace_broken(Brush& brush, const Shape& shape, const Lattice& lattice, float width, float gaps, int line) {
    constexpr float stroke_points = 6;
    std::vector<Vec2> stroke;
    for (const Contour& contour : shape) {
        for (std::size_t k = 0; k <= contour.size(); ++k) {
            const Vec2 point = contour[k % contour.size()];
            const Vec2 place = (point - lattice.origin) * (1 / (stroke_points * lattice.pitch));
            const bool is_down = smooth_noise(place + Vec2{real(line) * 17.3F, 0}) >= gaps;
            if (is_down) stroke.push_back(point);
            if (is_down && k < contour.size()) continue;
            brush.polyline(stroke, width);
            stroke.clear();
        }
    }
}

void draw_waterlines(Brush& brush, const MapScene& scene, const Coast& coast, float zoom) {
    constexpr int shallows = 3;
    const Style& style = scene.style;
    const auto lines = static_cast<int>(style[Measure::waterlines]);
    const int steps = std::max(lines, shallows);
    Plane nearness = nearness_to(coast, static_cast<int>(waterline_distance(steps - 1)) + 3);
    std::vector<Shape> rings;
    for (int line = 0; line < steps; ++line) {
        rings.push_back(shape_above(nearness, coast.lattice, -waterline_distance(line)));
        // Water rounds off what it goes round.
        blur(nearness, 1);
    }
    for (int step = shallows - 1; step >= 0 && !style.is_monochrome(); --step) {
        brush.fill(rings[step]);
        brush.paint(mix(style[Hue::lake], style[Hue::sea], 255 * step / shallows));
    }
    brush.start_layer("Waterlines");
    for (int line = 0; line < lines; ++line) {
        const float far = real(line) / real(lines);
        const float width = std::max((0.9F - 0.3F * far) * zoom, 0.8F);
        trace_broken(brush, rings[line], coast.lattice, width, line == 0 ? -1 : 1.25F * far - 0.85F, line);
        brush.paint(with_alpha(style[Hue::riverbank],
                               style.is_monochrome() ? 255 : static_cast<std::uint8_t>(170 - 110 * far)));
    }
}

/// `is_of` picks terrain types by their base and their looks. Nothing if the world has none of them.
Shape shape_of_types(const MapScene& scene, const Lattice& lattice, bool (*is_of)(Terrain base, Terrain looks)) {
    const WorldData& world = scene.world;
    std::array<bool, max_terrain_types> is_in{};
    for (int id = 0; id < count_of(world.terrain_types); ++id)
        is_in[id] = is_of(world.base_of(static_cast<Terrain>(id)), looks_of(world.terrain_types[id], id));
    if (std::count(is_in.begin(), is_in.end(), true) == 0) return {};
    const auto is_inside = [&](Point tile) { return is_in[static_cast<std::size_t>(world.typed_terrain()[tile])]; };
    return shape_above(level_of(scene, lattice, is_inside, 2 * coast_raggedness), lattice);
}

void draw_ice(Brush& brush, const MapScene& scene, const Lattice& lattice, float zoom) {
    const Shape ice = shape_of_types(
        scene, lattice, [](Terrain base, Terrain looks) { return is_water(base) && looks == Terrain::snow; });
    brush.start_layer("Ice");
    brush.fill(ice);
    brush.paint(scene.style[Hue::snow]);
    brush.outline(ice, 0.9F * zoom);
    brush.paint(scene.style[Hue::riverbank]);
}

/// It is lighter than the paper, which no stain can be.
void draw_snow(Brush& brush, const MapScene& scene, const Coast& coast, float zoom) {
    if (scene.style.is_monochrome()) return;
    const Shape snow =
        shape_of_types(scene, coast.lattice, [](Terrain base, Terrain /*looks*/) { return base == Terrain::snow; });
    brush.start_clip(coast.land);
    for (const float width : {20.0F, 10.0F}) {
        brush.outline(snow, width * zoom);
        brush.paint(with_alpha(scene.style[Hue::snow], 100));
    }
    brush.fill(snow);
    brush.paint(scene.style[Hue::snow]);
    brush.end_clip();
}

}  // namespace

Coast::Coast(const MapScene& scene)
    : lattice(scene, lattice_pitch * sign_zoom(scene.view.scale), planning_margin * sign_zoom(scene.view.scale)),
      level(level_of(
          scene, lattice, [&](Point tile) { return !is_water(scene.world.terrain[tile]); }, coast_raggedness)),
      land(std::make_shared<const Shape>(shape_above(level, lattice))) {}

void draw_land_and_sea(Brush& brush, const MapScene& scene, const Coast& coast) {
    const Style& style = scene.style;
    const float zoom = sign_zoom(scene.view.scale);
    brush.start_layer("Sea");
    brush.rectangle(brush.page());
    brush.paint(style[Hue::sea]);
    draw_waterlines(brush, scene, coast, zoom);
    draw_ice(brush, scene, coast.lattice, zoom);

    // The line is heavier where the land would cast a shadow, to the south-east.
    const float width = style[Measure::coast] * zoom;
    Shape shadow = *coast.land;
    for (Contour& contour : shadow) {
        for (Vec2& point : contour) point = point + Vec2{0.5F, 0.7F} * width;
    }
    brush.start_layer("Land");
    brush.outline(shadow, width);
    brush.paint(style[Hue::coast]);
    brush.fill(*coast.land);
    brush.paint(style[Hue::paper]);
    draw_snow(brush, scene, coast, zoom);
    brush.start_layer("Coast");
    brush.outline(*coast.land, width);
    brush.paint(style[Hue::coast]);
}

}  // namespace realmgen::ink
