// The appearance pass: which tiles of the sheet show a map tile. Pictures, exports and viewers all ask it.
#pragma once

#include <span>
#include <vector>

#include "art/tiles/choosers.hpp"
#include "art/tiles/landscape.hpp"
#include "art/tiles/recent_rows.hpp"
#include "art/tiles/tile_stack.hpp"

namespace realmgen {

/// A tile's ids depend on the tiles near it and on the world's range of heights, never on what else was asked for.
/// The world must outlive this.
class Appearance {
public:
    explicit Appearance(const WorldData& world);

    TileStack at(Point tile) const;

private:
    friend class AppearanceRows;

    struct TownTile {
        int index;  ///< Of the map tile.
        int rank;   ///< Where towns overlap, the lowest shows.
        TileId id;
    };

    Landscape land_;
    std::vector<TownTile> towns_;  ///< Sorted.
};

/// The stacks of a band of columns. Neighbouring rows share most of their work, so it is quickest from top to bottom.
class AppearanceRows {
public:
    /// The columns must all be on the map. `appearance` must outlive this.
    AppearanceRows(const Appearance& appearance, int first_column, int width);

    /// They last until the next call.
    std::span<TileStack> row(int y);

private:
    const Appearance& appearance_;
    int first_column_;
    RecentRows<Ground> grounds_;
    RecentRows<StandCorner> stands_;
    std::vector<TileStack> stacks_;
};

}  // namespace realmgen
