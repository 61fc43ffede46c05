// Letters as pixels.
#pragma once

#include "render/type/text.hpp"

namespace realmgen {

/// Paints the halo and then the ink of those letters that reach `sight`, which the stencil and the image cover.
void paint_letters(const Inscription& inscription, const Rect& sight, Stencil& stencil, Image& image);

}  // namespace realmgen
