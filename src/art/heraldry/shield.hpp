// Arms, painted on a shield.
#pragma once

#include "art/image.hpp"
#include "realmgen/heraldry.hpp"

namespace realmgen {

/// With a dark edge and a little sheen. It is five sixths as wide as it is high.
Image draw_shield(const Arms& arms, int height);

}  // namespace realmgen
