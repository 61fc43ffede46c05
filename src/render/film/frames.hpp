// What a film is made of.
#pragma once

#include "base/function_ref.hpp"
#include "render/artwork/artwork.hpp"

namespace realmgen {

/// Takes each frame in turn, with how long it stays, in hundredths of a second. All are one size, and opaque.
using FrameSink = FunctionRef<void(const Artwork& frame, int centiseconds)>;

}  // namespace realmgen
