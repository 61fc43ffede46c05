// The image that is written beside a map, and the tilesets that cut it up.
#pragma once

#include "art/image.hpp"
#include "formats/tiled/document.hpp"

namespace realmgen::tiled {

/// A tile of one colour, which is there for its properties.
struct Swatch {
    Rgba color;
    Properties properties;
    bool solid = false;
};

struct OwnSheet {
    Image image;
    std::vector<MapTileset> tilesets;  ///< The gids run on from one to the next.
};

/// What gives way when the swatches are too large for an image of longest_sheet_side pixels a side.
enum class Overflow : std::uint8_t { more_tilesets, larger_image };

/// The tiles of `art`, which may be empty, and then the swatches. `first` has all of a tileset but its grid and them.
OwnSheet make_own_sheet(MapTileset first, Extent tile, const Image& art, std::span<const Swatch> swatches,
                        Overflow overflow);

}  // namespace realmgen::tiled
