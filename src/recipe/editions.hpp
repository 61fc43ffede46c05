// What each edition does in its own way. No other code knows an edition by its number.
#pragma once

#include <span>

#include "recipe/presets.hpp"

namespace realmgen {

struct Edition {
    /// Where its defaults are not those of the newest edition. An empty preset stands for all.
    std::span<const PresetValue> defaults{};
    /// A lake that a river feeds has an outflow from its shore, unless it lies in a closed basin.
    bool lakes_drain = false;
    /// Trails join neighbours that would otherwise be far apart by road.
    bool cross_links = false;
    /// Straits keep the land of terrain.shape = islands from running together.
    bool straits = false;
    /// A heightmap shows where its sea is. Otherwise terrain.water_percent decides.
    bool heightmaps_keep_their_coast = false;
    /// Nations' colours are calm, vary with the seed, and differ most between neighbours.
    bool calm_colors = false;
    /// A few more rude words are kept out of names.
    bool screens_later_words = false;
    /// For the front ends: typed text means the same in any Unicode form.
    bool typed_text_is_composed = false;
    /// For the front ends: a recipe file may not give a stage's seed as a number with a point, such as 1.10.
    bool refuses_respelt_seeds = false;
    /// A capital's battlefield is a town or a great camp. Otherwise it is a large castle or stockade.
    bool capitals_are_towns = false;
    /// On a battlefield, a lane that leads nowhere dwindles to a track.
    bool lanes_fade = false;
    /// A cramped castle still gets its keep, if need be a small one. Otherwise it may have none.
    bool keeps_are_certain = false;
};

/// `number` is from 1 to latest_edition.
const Edition& edition_numbered(int number);

}  // namespace realmgen
