// What goes on top of a look: settlement symbols, labels, the title, the legend and the scale bar.
#pragma once

#include "render/lettering/layout.hpp"

namespace realmgen {

void annotate_atlas(Image& image, const WorldData& world, const View& view);
/// For the looks that draw their own settlements. `fit` is for those on hexes.
void annotate_with_names(Image& image, const WorldData& world, const View& view, Backdrop backdrop,
                         const PlaceFit* fit = nullptr);

}  // namespace realmgen
