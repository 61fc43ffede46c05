// The classic terrain: one noise map for elevation, and shifted ones for lakes and forest.
#include <algorithm>

#include "algo/noise.hpp"
#include "base/integer_math.hpp"
#include "generate/land/shares.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

enum class NoiseMap : std::uint8_t { elevation, lakes, forest };

NoiseField make_noise(const WorldDraft& draft, NoiseMap map) {
    const Settings& settings = draft.settings;
    NoiseShape shape{.seed = draft.random("elevation").next64(), .cell_size = settings.feature_size};
    if (shape.cell_size == automatic) shape.cell_size = std::clamp(square_root(draft.world.extent.area()) / 5, 8, 64);
    // Half a cell along both axes is the least at which gradient noise stops resembling itself.
    const int shift = settings.noise_shift == automatic ? shape.cell_size / 2 : settings.noise_shift;
    if (map == NoiseMap::lakes) shape.shift = {shift, shift};
    if (map == NoiseMap::forest) shape.shift = {5 * shift, 2 * shift};
    // With the same detail too, every lake would be a mountain's outline, copied.
    shape.detail_variant = static_cast<int>(map);
    return {shape, settings.width};
}

void fill_with_noise(Layer<std::uint16_t>& layer, const NoiseField& noise, const Workers& workers) {
    workers.for_each_band(layer.extent(), [&](Workers::Band band) {
        NoiseField own_noise = noise;
        for (int y = band.top; y < band.bottom; ++y) {
            const std::span<const std::uint16_t> row = own_noise.row(y);
            std::copy(row.begin(), row.end(), layer.row(y).begin());
        }
    });
}

void paint_by_noise(WorldDraft& draft, NoiseMap map, Terrain kind, int share) {
    WorldData& world = draft.world;
    NoiseField noise = make_noise(draft, map);
    if (Workers::band_count(world.extent) == 1) {
        // The sample that sets the share takes most rows of a small map, so they are kept and not made twice.
        Layer<std::uint16_t> scores(world.extent);
        fill_with_noise(scores, noise, draft.workers);
        paint_highest(world, kind, share, [&](int y) { return scores.row(y); });
    } else {
        paint_highest(
            world, kind, share, [noise](int y) mutable { return noise.row(y); }, draft.workers);
    }
    draft.recorder.add_terrain(draft.world.terrain, kind);
}

}  // namespace

Status raise_noise_land(WorldDraft& draft) {
    fill_with_noise(draft.world.elevation, make_noise(draft, NoiseMap::elevation), draft.workers);
    draft.recorder.add(StepKind::elevation);
    return {};
}

Status flood_noise_lakes(WorldDraft& draft) {
    WorldData& world = draft.world;
    if (draft.settings.sea_level == automatic) {
        paint_by_noise(draft, NoiseMap::lakes, Terrain::lake, draft.settings.water_percent * whole_map / 100);
        return {};
    }
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        if (world.elevation[tile] < draft.settings.sea_level) world.terrain[tile] = Terrain::sea;
    }
    draft.recorder.add_terrain(world.terrain, Terrain::sea);
    return {};
}

Status mark_high_mountains(WorldDraft& draft) {
    const Layer<std::uint16_t>& elevation = draft.world.elevation;
    paint_highest(
        draft.world, Terrain::mountain, draft.cover.mountain, [&](int y) { return elevation.row(y); }, draft.workers);
    draft.recorder.add_terrain(draft.world.terrain, Terrain::mountain);
    return {};
}

Status grow_noise_forest(WorldDraft& draft) {
    paint_by_noise(draft, NoiseMap::forest, Terrain::forest, draft.cover.forest);
    return {};
}

}  // namespace realmgen
