#include "generate/pipeline.hpp"

#include <array>
#include <utility>

#include "generate/stages.hpp"

namespace realmgen {

std::span<const Stage> stages() {
    static constexpr std::array table{
        Stage{"elevation", raise_noise_land},    Stage{"water", flood_noise_lakes},
        Stage{"mountains", mark_high_mountains}, Stage{"forest", grow_noise_forest},
        Stage{"capitals", place_capitals},       Stage{"castles", place_castles},
        Stage{"villages", place_villages},       Stage{"roads", lay_straight_roads},
        Stage{"access", repair_access},          Stage{"regions", grow_ring_regions},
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
