// Views for the tests of pictures.
#pragma once

#include "render/artwork/rasterizer.hpp"
#include "render/compose/map_picture.hpp"
#include "render/lettering/layout.hpp"

namespace realmgen::test {

inline View whole(const WorldData& world, float scale, Overlays overlays = {}) {
    return {{{}, world.extent}, scale, overlays};
}

inline Image land_of(const WorldData& world, const View& view, Look look = Look::atlas) {
    return rasterize(compose_land({world, view, built_in_style(look)}));
}

inline PageLayout layout_of(const WorldData& world, const View& view, Look look) {
    return lay_out({world, view, built_in_style(look)});
}

}  // namespace realmgen::test
