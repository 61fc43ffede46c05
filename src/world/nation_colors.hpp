// The colours that nations fly.
#pragma once

#include "realmgen/world.hpp"

namespace realmgen {

/// A different colour for each of 64 nations.
Color nation_color(NationId id);

}  // namespace realmgen
