// Views for the tests of pictures.
#pragma once

#include "art/view.hpp"
#include "world/world_data.hpp"

namespace realmgen::test {

inline View whole(const WorldData& world, float scale, Overlays overlays = {}) {
    return {{{}, world.extent}, scale, overlays};
}

}  // namespace realmgen::test
