// The figures on a shield.
#pragma once

#include "art/vec2.hpp"
#include "realmgen/heraldry.hpp"

namespace realmgen {

/// Whether the figure covers a place. It fills the square from -1 to 1, with y pointing down.
bool charge_covers(Charge charge, Vec2 place);

}  // namespace realmgen
