// A battlefield as a picture.
#pragma once

#include "realmgen/battlefield.hpp"
#include "render/image.hpp"
#include "render/tiles/palette.hpp"
#include "render/tiles/tile_index.hpp"

namespace realmgen {

struct FieldLook {
    double scale = tile_pixels;  ///< Pixels a cell.
    bool deployment = true;
    Rgba livery = palette::poppy;  ///< The owner's colour, for flags and roofs.
};

Image draw_field(const Battlefield& field, const FieldLook& look);

}  // namespace realmgen
