#include "generate/pipeline.hpp"

#include <array>
#include <utility>

#include "generate/stages.hpp"

namespace realmgen {

namespace {

/// Runs the one of `Methods` that the setting chooses. They are listed in the order of its choices.
template <auto Setting, auto... Methods>
Status by_method(WorldDraft& draft) {
    return std::array{Methods...}[static_cast<std::size_t>(draft.settings.*Setting)](draft);
}

}  // namespace

std::span<const Stage> stages() {
    using S = Settings;
    static constexpr std::array table{
        Stage{"elevation", raise_noise_land},
        Stage{"water", flood_noise_lakes},
        Stage{"mountains", mark_high_mountains},
        Stage{"biomes", grow_noise_forest},

        Stage{"capitals", place_capitals},
        Stage{"castles", place_castles},
        Stage{"villages", place_villages},

        Stage{"roads", by_method<&S::road_method, lay_straight_roads, lay_straight_roads>},
        Stage{"access", repair_access},

        Stage{"regions", by_method<&S::region_method, grow_ring_regions, grow_ring_regions>},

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
