#include "render/shapes/fog.hpp"

#include "render/shapes/contours.hpp"
#include "render/style/inks.hpp"

namespace realmgen {

void draw_fog(Brush& brush, const MapScene& scene) {
    constexpr int fading_steps = 5;
    constexpr float fading_tiles = 3;
    if (scene.known == nullptr) return;
    const float fade = std::max(fading_tiles * scene.view.scale, 4.0F);
    const Lattice lattice(scene, std::max(scene.view.scale / 2, 2.0F), 2 * fade);
    Shape unknown = shape_above(level_of(scene, lattice, [&](Point tile) { return !scene.is_known(tile); }), lattice);
    const Rgba paper = scene.style[Hue::paper];
    brush.start_layer("Unexplored");
    for (int step = 1; step <= fading_steps; ++step) {
        brush.outline(unknown, fade * real(step) / fading_steps);
        brush.paint(with_alpha(paper, static_cast<std::uint8_t>(255 / step)));
    }
    brush.fill(std::move(unknown));
    brush.paint(paper);
}

}  // namespace realmgen
