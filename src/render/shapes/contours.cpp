#include "render/shapes/contours.hpp"

#include "render/shapes/scatter.hpp"

namespace realmgen {
namespace {

/// Catmull-Rom, between the second and the third.
float interpolate(const std::array<float, 4>& values, float t) {
    const auto [a, b, c, d] = values;
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

float sample(const Plane& cells, Vec2 at) {
    constexpr float plateau = 0.98F;
    const Point cell = floor_of(at);
    if (std::abs(cells[cell]) > plateau) return cells[cell];
    std::array<float, 4> rows{};
    for (int row = 0; row < 4; ++row) {
        const float* values = &cells[cell + Point{-1, row - 1}];
        rows[row] = interpolate({values[0], values[1], values[2], values[3]}, at.x - real(cell.x));
    }
    return interpolate(rows, at.y - real(cell.y));
}

}  // namespace

Lattice::Lattice(const MapScene& scene, float spacing, float margin)
    : pitch(spacing), origin(scene.view.to_pixels({})) {
    constexpr float points_off_map = 24;
    const Extent picture = scene.view.size();
    const Vec2 map = vec2_of({scene.world.extent.width, scene.world.extent.height}) * scene.view.scale;
    const float off_map = points_off_map * pitch;
    const Vec2 low{std::max(-origin.x - margin, -off_map), std::max(-origin.y - margin, -off_map)};
    const Vec2 high{std::min(real(picture.width) - origin.x + margin, map.x + off_map),
                    std::min(real(picture.height) - origin.y + margin, map.y + off_map)};
    first = floor_of(low * (1 / pitch));
    const Point span = floor_of(high * (1 / pitch)) - first;
    size = {span.x + 2, span.y + 2};
}

Point tile_beyond(const MapScene& scene, Point at) {
    return scene.view.wraps ? scene.world.extent.wrap(at) : scene.world.extent.clamp(at);
}

void for_each_outline(const Layer<bool>& inside, FunctionRef<void(std::span<const Crack>)> visit) {
    constexpr int west = 3;
    const auto [width, height] = inside.extent();
    Layer<bool> traced(inside.extent());
    std::vector<Crack> cracks;
    for (int y = 1; y < height - 1; ++y) {
        const bool* const row = inside.row(y).data();
        for (int x = 1; x < width - 1; ++x) {
            if (!row[x] || row[x - 1] || traced[Point{x, y}]) continue;
            cracks.clear();
            for (Crack at{{x, y}, west}; at.side != west || !std::exchange(traced[at.cell], true);) {
                cracks.push_back(at);
                const Point ahead = at.cell + side_steps[(at.side + 1) % 4];
                const Point beside = ahead + side_steps[at.side];
                at = !inside[ahead]   ? Crack{at.cell, (at.side + 1) % 4}
                     : inside[beside] ? Crack{beside, (at.side + 3) % 4}
                                      : Crack{ahead, at.side};
            }
            visit(cracks);
        }
    }
}

Plane level_of(const MapScene& scene, const Lattice& lattice, FunctionRef<bool(Point tile)> inside, float raggedness) {
    constexpr int filter_reach = 6;
    constexpr float ragged_points = 3.3F;  // The length of a wiggle.
    const int step = std::max(static_cast<int>(lattice.pitch / 2 / scene.view.scale + 0.01F), 1);
    const float cells_a_pixel = 1 / (scene.view.scale * real(step));
    const Point first = floor_of(lattice.place_of({}) * cells_a_pixel) - Point{filter_reach, filter_reach};
    const Point span = floor_of(lattice.place_of({lattice.size.width, lattice.size.height}) * cells_a_pixel) - first;
    const Plane cells = outline(tabulate({span.x + filter_reach, span.y + filter_reach}, [&](Point cell) {
        const Point at = cell + first;
        return inside(tile_beyond(scene, {at.x * step + step / 2, at.y * step + step / 2}));
    }));
    const Vec2 middle = vec2_of(first) + Vec2{0.5F, 0.5F};
    return tabulate(lattice.size, [&](Point point) {
        const float level = sample(cells, lattice.place_of(point) * cells_a_pixel - middle);
        if (std::abs(level) > 0.6F) return level;
        const Vec2 at = turned(vec2_of(point + lattice.first), Vec2{0.88F, 0.47F} * (1 / ragged_points));
        return level + raggedness * (smooth_noise(at) + smooth_noise(at * 0.43F));
    });
}

Shape shape_above(const Plane& values, const Lattice& lattice, float level) {
    Layer<bool> inside = mapped(values, [level](float value) { return value > level; });
    const auto [width, height] = values.extent();
    for (int y = 0; y < height; ++y) inside[Point{0, y}] = inside[Point{width - 1, y}] = false;
    for (int x = 0; x < width; ++x) inside[Point{x, 0}] = inside[Point{x, height - 1}] = false;
    Shape shape;
    for_each_outline(inside, [&](std::span<const Crack> cracks) {
        Contour& contour = shape.emplace_back();
        for (const auto [cell, side] : cracks) {
            const float beyond = std::min(values[cell + side_steps[side]], level);
            const float part = (values[cell] - level) / (values[cell] - beyond);
            contour.push_back(lattice.pixel_of(cell) + vec2_of(side_steps[side]) * (part * lattice.pitch));
        }
    });
    return shape;
}

}  // namespace realmgen
