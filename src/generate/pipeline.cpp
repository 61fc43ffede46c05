#include "generate/pipeline.hpp"

#include <array>
#include <utility>

#include "generate/stages.hpp"

namespace realmgen {

namespace {

Status skip(WorldDraft& /*draft*/) { return {}; }

/// Runs the one of `Methods` that the setting chooses. They are listed in the order of its choices.
template <auto Setting, auto... Methods>
Status by_method(WorldDraft& draft) {
    return std::array{Methods...}[static_cast<std::size_t>(draft.settings.*Setting)](draft);
}

}  // namespace

std::span<const Stage> stages() {
    using S = Settings;
    static constexpr std::array table{
        Stage{"elevation", by_method<&S::terrain_method, raise_noise_land, raise_eroded_land>},
        Stage{"water", by_method<&S::water_method, flood_noise_lakes, flood_basins>},
        Stage{"rain", by_method<&S::biome_method, skip, spread_rain>},
        Stage{"rivers", by_method<&S::river_method, skip, trace_rivers>},
        Stage{"mountains", mark_high_mountains},
        Stage{"biomes", by_method<&S::biome_method, grow_noise_forest, grow_climate_biomes>},

        Stage{"capitals", by_method<&S::settlement_method, scatter_capitals, site_capitals>},
        Stage{"castles", by_method<&S::settlement_method, scatter_castles, site_castles>},
        Stage{"villages", by_method<&S::settlement_method, scatter_villages, site_villages>},

        Stage{"roads", by_method<&S::road_method, lay_straight_roads, lay_terrain_roads>},
        Stage{"access", repair_access},

        Stage{"regions", by_method<&S::region_method, grow_ring_regions, grow_travel_regions>},

        Stage{"names", name_everything},
    };
    return table;
}

Result<WorldDraft> start_draft(const Recipe& recipe, Recording* recording) {
    const Result<Settings> settings = resolve(recipe);
    if (!settings) return settings.error();
    WorldDraft draft{*settings, WorldData({settings->width, settings->height}), Recorder(recording)};
    draft.world.recipe = *standard_form(recipe);
    return draft;
}

}  // namespace realmgen
