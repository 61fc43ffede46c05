// Arms, painted on a shield or on a banner's cloth.
#pragma once

#include "art/image.hpp"
#include "art/vec2.hpp"
#include "realmgen/heraldry.hpp"

namespace realmgen {

/// The colour of the arms at a place, where x runs from -1 to 1 and y from -1 at the top to 1.4 at a shield's point.
Rgba tincture_at(const Arms& arms, Vec2 place);

/// With a dark edge and a little sheen. It is five sixths as wide as it is high.
Image draw_shield(const Arms& arms, int height);

}  // namespace realmgen
