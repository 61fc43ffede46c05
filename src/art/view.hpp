// Which part of a world a picture shows, how large, and with what on it.
#pragma once

#include <algorithm>
#include <cmath>

#include "art/image.hpp"
#include "art/vec2.hpp"
#include "realmgen/pictures.hpp"

namespace realmgen {

struct View {
    Box area;         ///< In tiles, and all on the map.
    float scale = 1;  ///< Pixels a tile. It may be a fraction.
    Overlays overlays{};
    bool town_art = true;  ///< In the tiles look.
    bool wraps = false;    ///< Beyond the map's east edge lies its west. The atlas look sets this for itself.
    Vec2 shift{};          ///< Of the area in the picture, where hexes reach past it.

    Extent size() const {
        const auto pixels = [this](int tiles) {
            return std::max(static_cast<int>(std::lround(tiles * double{scale})), 1);
        };
        return {pixels(area.size.width), pixels(area.size.height)};
    }

    /// From map positions, where the tile (x, y) covers x to x + 1.
    Vec2 to_pixels(Vec2 position) const { return (position - corner()) * scale + shift; }
    Vec2 to_map(Vec2 pixel) const { return corner() + (pixel - shift) * (1 / scale); }
    Vec2 centre_of(Point tile) const {
        return to_pixels({static_cast<float>(tile.x) + 0.5F, static_cast<float>(tile.y) + 0.5F});
    }
    bool shows(Point tile) const { return area.size.contains(tile - area.corner); }

private:
    Vec2 corner() const { return {static_cast<float>(area.corner.x), static_cast<float>(area.corner.y)}; }
};

}  // namespace realmgen
