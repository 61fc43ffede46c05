// The frozen sea of a map with latitudes. It is a terrain type whose base is the sea, so nobody owns it or walks on it.
#include <algorithm>

#include "algo/smooth_field.hpp"
#include "generate/stages.hpp"
#include "recipe/globe.hpp"
#include "recipe/latitude.hpp"
#include "world/own_terrain.hpp"

namespace realmgen {

namespace {

/// Broad noise gives the ice its tongues and bays, and fine noise breaks its edge into floes.
void spread_ice(WorldDraft& draft, Terrain ice) {
    constexpr int fringe = 44;  // Of warmth. No floe or opening lies farther from the edge.
    const Settings& settings = draft.settings;
    WorldData& world = draft.world;
    const int span = square_root(world.extent.area());
    Random random = draft.random("sea ice");
    const auto noise = [&](int cell_size, int octaves) {
        return NoiseField(
            {.seed = random.next64(), .cell_size = cell_size, .octaves = octaves, .wraps = settings.wraps},
            world.extent.width);
    };
    const NoiseField broad = noise(std::max(span / 6, 6), 3);
    const NoiseField fine = noise(4 + span / 100, 2 + span / 1000);
    draft.workers.for_each_band(world.extent, [&](Workers::Band band) {
        NoiseField tongues = broad;
        NoiseField floes = fine;
        for (int y = band.top; y < band.bottom; ++y) {
            const int warmth = warmth_of_sea(settings, y);
            if (warmth > fringe) continue;
            const std::span<const std::uint16_t> tongue = tongues.row(y);
            const std::span<const std::uint16_t> floe = floes.row(y);
            const std::span<const std::uint8_t> road = world.road.row(y);
            const std::span<Terrain> row = world.own_terrain.row(y);
            for (std::size_t x = 0; x < row.size(); ++x) {
                const int chill = std::max((centred(tongue[x]) + centred(floe[x])) / 640, -fringe);
                if (warmth < chill && row[x] == Terrain::sea && road[x] == 0) row[x] = ice;
            }
        }
    });
}

}  // namespace

Status freeze_sea(WorldDraft& draft) {
    constexpr Color ice_color{244, 249, 255};
    if (!draft.settings.latitudes) return {};
    WorldData& world = draft.world;
    const auto ice = static_cast<Terrain>(count_of(world.terrain_types));
    const bool had_own_terrain = world.has_own_terrain();
    if (!had_own_terrain) world.own_terrain = Layer<Terrain>(world.terrain);
    spread_ice(draft, ice);
    const std::span<const Terrain> tiles = world.own_terrain.values();
    if (std::find(tiles.begin(), tiles.end(), ice) == tiles.end()) {
        if (!had_own_terrain) world.own_terrain = {};
        return {};
    }
    Result<TerrainType> type = make_terrain_type(
        world.terrain_types, {.name = std::string(sea_ice_name), .base = Terrain::sea, .color = ice_color});
    if (!type) return type.error();
    world.terrain_types.push_back(*std::move(type));
    draft.recorder.add_terrain(world.own_terrain, ice);
    return {};
}

}  // namespace realmgen
