#include "render/compose/grid_lines.hpp"

namespace realmgen {

void draw_grid(Brush& brush, const View& view) {
    constexpr float closest_lines = 6;
    int step = 1;
    while (static_cast<float>(step) * view.scale < closest_lines) step *= 10;
    const Vec2 far = brush.page().high;
    brush.start_layer("Grid");
    for (const bool is_tenth : {false, true}) {
        const auto add_lines = [&](int first, int count, const auto& line_at) {
            for (int tile = (first + step - 1) / step * step; tile < first + count; tile += step) {
                if ((tile % (10 * step) == 0) == is_tenth)
                    brush.rectangle(line_at(std::round(static_cast<float>(tile - first) * view.scale)));
            }
        };
        add_lines(view.area.corner.x, view.area.size.width, [&](float x) { return Rect{{x, 0}, {x + 1, far.y}}; });
        add_lines(view.area.corner.y, view.area.size.height, [&](float y) { return Rect{{0, y}, {far.x, y + 1}}; });
        brush.paint({20, 20, 20, static_cast<std::uint8_t>(is_tenth ? 110 : 40)});
    }
}

}  // namespace realmgen
