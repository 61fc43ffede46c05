#include "render/grid_lines.hpp"

namespace realmgen {

void draw_grid(Image& image, const View& view) {
    constexpr Rgba ink{20, 20, 20};
    constexpr float closest_lines = 6;
    int step = 1;
    while (static_cast<float>(step) * view.scale < closest_lines) step *= 10;
    const auto draw_lines = [&](int first, int count, const auto& line_at) {
        for (int tile = (first + step - 1) / step * step; tile < first + count; tile += step) {
            const auto pixel = static_cast<int>(std::lround(static_cast<float>(tile - first) * view.scale));
            paint(image, line_at(pixel), ink, tile % (10 * step) == 0 ? 110 : 40);
        }
    };
    const Extent size = image.extent();
    draw_lines(view.area.corner.x, view.area.size.width, [&](int x) { return Box{{x, 0}, {1, size.height}}; });
    draw_lines(view.area.corner.y, view.area.size.height, [&](int y) { return Box{{0, y}, {size.width, 1}}; });
}

}  // namespace realmgen
