// Films as GIF.
#pragma once

#include <iosfwd>

#include "base/function_ref.hpp"
#include "base/status.hpp"
#include "base/workers.hpp"
#include "render/film/frames.hpp"

namespace realmgen {

/// Writes the frames that `play` hands to its sink, as they come.
Status write_gif(std::ostream& out, FunctionRef<Status(FrameSink)> play, const Workers& workers = {});

}  // namespace realmgen
