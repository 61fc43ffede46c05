// The appearance pass: which tiles of the sheet show a map tile. Pictures, exports and viewers all ask it.
#pragma once

#include <span>
#include <vector>

#include "render/tiles/landscape.hpp"
#include "render/tiles/tile_stack.hpp"

namespace realmgen {

/// A tile's ids depend on the tiles near it and on the world's range of heights, never on what else was asked for.
/// The world must outlive this.
class Appearance {
public:
    explicit Appearance(const WorldData& world);

    /// Fills `stacks` for the tiles from `start` eastward, which must all be on the map.
    void row(Point start, std::span<TileStack> stacks) const;
    TileStack at(Point tile) const;

private:
    struct TownTile {
        int index;  ///< Of the map tile.
        int rank;   ///< Where towns overlap, the lowest shows.
        TileId id;
    };

    Landscape land_;
    std::vector<TownTile> towns_;  ///< Sorted.
};

}  // namespace realmgen
