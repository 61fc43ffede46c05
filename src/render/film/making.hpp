// The film of a world being made, replayed from the pipeline's recording.
#pragma once

#include "render/film/frames.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// Makes the world again from its recipe. Refuses one that its recipe does not give.
Status film_making(const World& world, const PictureOptions& options, const View& view, FrameSink sink);

}  // namespace realmgen
