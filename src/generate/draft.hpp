// What the stages work on.
#pragma once

#include <memory>
#include <string_view>

#include "base/random.hpp"
#include "base/workers.hpp"
#include "generate/recorder.hpp"
#include "recipe/settings.hpp"
#include "world/world_data.hpp"

namespace realmgen {

class Country;

struct WorldDraft {
    Settings settings;
    WorldData world;
    Recorder recorder;
    Workers workers{};
    Seed seed = Seed::land;  ///< The running stage's.
    /// Of the map. On a heightmap they follow from how much land it has.
    ByCover<int> cover = settings.cover_shares(whole_map - settings.water_percent * whole_map / 100);
    bool has_given_heights = false;  ///< They are a heightmap's, and are changed as little as can be.
    bool has_drawn_coast = false;    ///< A heightmap shows it tile by tile, so no islet or pond is tidied away.
    /// Kept from one settling stage to the next, which change no terrain.
    std::shared_ptr<const Country> country{};

    /// Each stage draws from its own stream, so that one more village never moves a capital.
    Random random(std::string_view label) const { return {settings.seed_of(seed), label}; }

    // Settlements are listed by kind, nation n has capital n, and region r has seat r.
    int capital_count() const { return count_of(world.nations); }
    int seat_count() const { return count_of(world.regions); }
};

}  // namespace realmgen
