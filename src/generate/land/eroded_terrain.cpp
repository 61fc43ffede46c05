// Eroded land: shaped on the plan's coarse grid, then enlarged and roughened.
#include <algorithm>
#include <utility>

#include "base/integer_math.hpp"
#include "generate/land/plan.hpp"
#include "generate/land/seam.hpp"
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
    : shape(draft.world.recipe.heightmap ? LandShape::continent : draft.settings.shape),
      straits(shape == LandShape::islands && draft.settings.edition.straits),
      wraps(shape == LandShape::planet),
      lake_percent(std::min(draft.settings.lake_percent, draft.settings.water_percent)) {
    const Extent map = draft.world.extent;
    step = std::min(coarse_step(map, 512, 1), 8);
    extent = coarse_extent(map, step);
    const int whole = std::min(square_root(map.area()), 2 * std::min(map.width, map.height));
    // A planet's largest shape is one of its continents.
    const int tiles = wraps ? whole * 5 / 8 : whole;
    span = tiles / step;
    // A larger map gets both more ranges and wider ones.
    const int natural = (tiles / 16 + 3 * square_root(tiles)) * (shape == LandShape::islands ? 3 : 4) / 4;
    feature = std::max((draft.settings.feature_size == automatic ? natural : draft.settings.feature_size) / step, 12);
    // A little too much, so that the sea later drowns the mouths of valleys.
    land_percent = std::min((100 - draft.settings.water_percent + lake_percent) * 103 / 100, 100);
    mountain_percent = std::clamp(draft.settings.mountain_percent, 2, 40);
}

namespace {

/// High ground is rougher, and folding the noise gives it crests.
void roughen_slopes(const std::uint16_t* base, const std::uint16_t* bumps, std::int16_t coarseness,
                    std::span<std::uint16_t> row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        const auto above_sea = static_cast<std::int16_t>(base[x] / 16 - planned_sea_level / 16);
        const auto roughness = static_cast<std::int16_t>(std::max<std::int16_t>(above_sea, 0) * coarseness + 300);
        const std::int16_t bump = centred(bumps[x]);
        const auto crest = static_cast<std::int16_t>(6000 - std::max(bump, static_cast<std::int16_t>(-bump)));
        row[x] = static_cast<std::uint16_t>(base[x] + (roughness * crest >> 16));
    }
}

void erode_and_enlarge(WorldDraft& draft, const Plan& plan, Outline outline, Random& random) {
    const Field heights = erode(plan, std::move(outline), random, draft.workers);

    const int width = draft.world.extent.width;
    const auto coarseness = static_cast<std::int16_t>(std::min(2 * plan.step, 8));
    const NoiseField noise({.seed = random.next64(),
                            .cell_size = 4 * plan.step + 3,
                            .octaves = 4,
                            .gain_percent = 50,
                            .wraps = plan.wraps},
                           width);
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        Enlarger smooth(heights, plan.step, width);
        NoiseField detail = noise;
        // The lakes are filled by one thread, which would otherwise fault in most of the terrain's pages.
        draft.world.terrain.row(band.top).front() = Terrain::grassland;
        for (int y = band.top; y < band.bottom; ++y)
            roughen_slopes(smooth.row(y).data(), detail.row(y).data(), coarseness, draft.world.elevation.row(y));
    });
    if (plan.wraps) close_seam(draft.world.elevation, 2 * plan.step);
}

}  // namespace

Status raise_eroded_land(WorldDraft& draft) {
    const Plan plan(draft);
    Random random = draft.random("elevation");
    Outline outline = draw_outline(plan, random, draft.workers);
    // Now and then a range or a frayed coast joins a planet's continents into one.
    for (int tries = 3; plan.wraps && tries > 0 && !has_distinct_continents(outline.land, draft.workers); --tries)
        outline = draw_outline(plan, random, draft.workers);
    erode_and_enlarge(draft, plan, std::move(outline), random);
    draft.recorder.add(StepKind::elevation);
    return {};
}

void raise_eroded_land_within(WorldDraft& draft, const Layer<bool>& is_land) {
    Plan plan(draft);
    const auto land = static_cast<int>(std::count(is_land.values().begin(), is_land.values().end(), true));
    const int mountains = draft.settings.cover_shares(scale(whole_map, land, plan.extent.area())).mountain;
    plan.mountain_percent = std::clamp(mountains * 100 / whole_map, 2, 40);
    Random random = draft.random("elevation");
    erode_and_enlarge(draft, plan, fill_outline(plan, is_land, random, draft.workers), random);
}

}  // namespace realmgen
