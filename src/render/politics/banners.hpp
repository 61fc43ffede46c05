// Armies and sieges, drawn over a map.
#pragma once

#include "art/moment.hpp"
#include "art/view.hpp"
#include "render/artwork/brush.hpp"
#include "render/style/style.hpp"

namespace realmgen {

void draw_forces(Brush& brush, const Style& style, const View& view, const Moment& moment);
/// The pixels that they cover.
std::vector<Rect> room_of_forces(const View& view, const Moment& moment);

}  // namespace realmgen
