// A battlefield as a picture.
#pragma once

#include "art/field/field_tiles.hpp"
#include "art/view.hpp"
#include "base/status.hpp"

namespace realmgen {

struct FieldLook {
    double scale = tile_pixels;  ///< Pixels a cell.
    bool deployment = true;
};

/// The colour of its flags and roofs.
Rgba livery_of(const Battlefield& field);

/// `cells` is the size of the whole field.
Image draw_field_tiles(const FieldTiles& tiles, Extent cells, const View& view);
Image draw_field(const Battlefield& field, const FieldLook& look);

}  // namespace realmgen
