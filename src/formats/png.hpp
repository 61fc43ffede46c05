// Pictures as PNG.
#pragma once

#include <iosfwd>

#include "render/image.hpp"

namespace realmgen {

/// Eight bits a channel. An opaque image is stored without alpha.
void write_png(std::ostream& out, const Image& image);

}  // namespace realmgen
