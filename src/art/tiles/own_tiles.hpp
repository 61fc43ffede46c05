// The tiles of the game's own terrain types: their bases' art, recoloured. In the sheet they follow the nations' tiles.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "art/image.hpp"
#include "art/tiles/tile_index.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// The art that a base lends. Where it has more kinds than these, the first stands in for the others.
struct BaseArt {
    Ground ground;
    std::array<Stand, 2> stands;
    std::array<Detail, 3> details;
};

const BaseArt& base_art(Terrain base);

/// The tiles of one type. A block has the shapes of the fixed block that it copies, but fewer kinds and variants.
struct OwnBlocks {
    Terrain base;
    Color color;
    TileBlock ground;
    TileBlock edges;
    TileBlock details;
    TileBlock stands;  ///< Only of land.
    TileBlock shores;  ///< Only of water, in the same place.

    TileId stand(Stand kind, int shape, std::uint32_t variant) const;
    TileId detail(Detail kind, std::uint32_t variant) const;
    constexpr int end() const { return std::max(stands.end(), shores.end()); }
};

/// So many types have all the variants that there is room for. With more, each has the fewest that will do.
inline constexpr int most_varied_types = 15;

constexpr OwnBlocks own_blocks_from(int first, bool varied, Terrain base = {}, Color color = {}) {
    const TileBlock ground{first, 1, 1, varied ? ground_tiles.variants : 4};
    const TileBlock edges{ground.end(), 1, edge_tiles.shapes, varied ? edge_tiles.variants : 1};
    const TileBlock details{edges.end(), 3, 1, varied ? detail_tiles.variants : 2};
    return {base,
            color,
            ground,
            edges,
            details,
            {details.end(), 2, stand_tiles.shapes, varied ? 2 * lone_variants : 1},
            {details.end(), 1, shore_tiles.shapes, varied ? shore_tiles.variants : 1}};
}

/// No world's sheet has more tiles than this.
inline constexpr int most_world_tiles = livery_of(most_liveries - 1).borders.end() +
                                        std::max(most_varied_types * own_blocks_from(0, true).end(),
                                                 (max_terrain_types - terrain_count) * own_blocks_from(0, false).end());

/// A type with no colour has no tiles, and looks like its base.
class OwnTiles {
public:
    OwnTiles() = default;
    explicit OwnTiles(const WorldData& world);

    bool empty() const { return blocks_.empty(); }
    /// From 1 for the types that have tiles, and 0 for all others. The higher laps over the lower.
    int rank_of(Terrain type) const { return ranks_[static_cast<std::size_t>(type)]; }
    const OwnBlocks& operator[](int rank) const { return blocks_[rank - 1]; }
    int end() const { return empty() ? 0 : blocks_.back().end(); }
    /// How far apart the ids of a large stand's parts are, given the first.
    int stride_of(TileId stand) const {
        return stand < fixed_tile_count ? stand_tiles.variants : blocks_.front().stands.variants;
    }

    /// The sheet must have its fixed tiles already.
    void paint(Image& sheet) const;

private:
    std::array<std::uint8_t, max_terrain_types> ranks_{};
    std::vector<OwnBlocks> blocks_;
};

}  // namespace realmgen
