// Eroded land: shaped on the plan's coarse grid, then enlarged and roughened.
#include <algorithm>

#include "base/integer_math.hpp"
#include "generate/land/plan.hpp"
#include "generate/stages.hpp"

namespace realmgen {

int coarse_step(Extent map, int most_cells, int least) {
    int step = least;
    // Even the narrowest map keeps four cells across.
    while (square_root(map.area()) > most_cells * step && std::min(map.width, map.height) >= 8 * step) step *= 2;
    return step;
}

Extent coarse_extent(Extent map, int step) { return {divide_up(map.width, step), divide_up(map.height, step)}; }

Plan::Plan(const WorldDraft& draft)
    : shape(draft.settings.shape), land_percent(100 - draft.settings.water_percent + draft.settings.lake_percent) {
    const Extent map = draft.world.extent;
    step = std::min(coarse_step(map, 512, 1), 8);
    extent = coarse_extent(map, step);
    const int tiles = std::min(square_root(map.area()), 2 * std::min(map.width, map.height));
    span = tiles / step;
    // A larger map gets both more ranges and wider ones.
    const int natural = tiles / 16 + 3 * square_root(tiles);
    feature = std::max((draft.settings.feature_size == automatic ? natural : draft.settings.feature_size) / step, 12);
    land_percent = std::min(land_percent, 100);
    mountain_percent = std::clamp(draft.settings.mountain_percent, 2, 40);
}

Status raise_eroded_land(WorldDraft& draft) {
    const Plan plan(draft);
    Random random = draft.random("elevation");
    const Field heights = erode(plan, draw_outline(plan, random), draft.settings.lake_percent, random);

    const auto [width, height] = draft.world.extent;
    Enlarger smooth(heights, plan.step, width);
    NoiseField detail({.seed = random.next64(), .cell_size = 4 * plan.step + 2, .octaves = 3, .gain_percent = 55},
                      width);
    for (int y = 0; y < height; ++y) {
        const std::uint16_t* base = smooth.row(y).data();
        const std::uint16_t* bumps = detail.row(y).data();
        std::uint16_t* row = draft.world.elevation.row(y).data();
        for (int x = 0; x < width; ++x) {
            // High ground is rougher.
            const auto roughness = static_cast<std::int16_t>(std::max(base[x] / 16 - planned_sea_level / 16, 0) + 250);
            const auto bump = static_cast<std::int16_t>(bumps[x] - noise_midpoint);
            row[x] = static_cast<std::uint16_t>(base[x] + (roughness * bump >> 16));
        }
    }
    draft.recorder.add(StepKind::elevation);
    return {};
}

}  // namespace realmgen
