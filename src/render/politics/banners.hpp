// Armies and sieges, drawn over a map.
#pragma once

#include "art/moment.hpp"
#include "art/view.hpp"

namespace realmgen {

void draw_forces(Image& image, const View& view, const Moment& moment);

}  // namespace realmgen
