// All that a look draws from.
#pragma once

#include <span>

#include "art/view.hpp"
#include "render/style/style.hpp"
#include "world/world_data.hpp"

namespace realmgen {

struct MapScene {
    bool is_known(Point tile) const { return known == nullptr || (*known)[tile]; }
    /// Whether a place on that tile belongs in the picture.
    bool shows(Point tile) const { return view.shows(tile) && is_known(tile); }

    const WorldData& world;
    View view;
    const Style& style;
    /// For an SVG, in which names are straight, and coasts and nations are paths.
    bool is_vector = false;
    /// For a players' copy: the tiles that they have explored. The world then has nothing true about the others.
    const Layer<bool>* known = nullptr;
    /// The world before that was taken out, by which heights are scaled.
    const WorldData* whole = &world;
    /// Where armies will be drawn over the map. Names keep clear of them where they can.
    std::span<const Rect> forces{};
};

}  // namespace realmgen
