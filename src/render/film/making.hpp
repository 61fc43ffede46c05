// The film of a world being made, replayed from the pipeline's recording.
#pragma once

#include "art/view.hpp"
#include "base/status.hpp"
#include "realmgen/world.hpp"
#include "render/film/frames.hpp"

namespace realmgen {

/// Makes the world again from its recipe. Refuses one that its recipe does not give.
Status film_making(const World& world, const View& view, const FrameSink& sink);

}  // namespace realmgen
