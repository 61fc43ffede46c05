// What the appearance pass knows of the land: how high it is for this world, and what the ground is made of.
#pragma once

#include <array>
#include <vector>

#include "art/image.hpp"
#include "art/tiles/own_tiles.hpp"
#include "art/tiles/tile_index.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// Whether every tile within `margin` of `at` is on the map.
constexpr bool is_inside(Extent map, Point at, int margin) {
    return at.x >= margin && at.y >= margin && at.x < map.width - margin && at.y < map.height - margin;
}

/// Whether holds(value) for a tile of the map and all its neighbours.
template <class T, class Holds>
bool all_around(const Layer<T>& layer, Point at, Holds holds) {
    const Point first{std::max(at.x - 1, 0), std::max(at.y - 1, 0)};
    const Point last{std::min(at.x + 1, layer.extent().width - 1), std::min(at.y + 1, layer.extent().height - 1)};
    int count = 0;
    for (const int y : {first.y, at.y, last.y}) {
        const T* row = layer.data() + layer.extent().index({0, y});
        count += int{holds(row[first.x])} + int{holds(row[at.x])} + int{holds(row[last.x])};
    }
    return count == 9;
}

/// Points may be off the map, where the edge goes on or a planet goes round. The world must outlive this.
class Landscape {
public:
    explicit Landscape(const WorldData& world);

    const WorldData& world() const { return world_; }
    /// Nearly every point is on the map, and to test that is quicker than to clamp.
    Point nearest(Point at) const { return is_inside(world_.extent, at, 0) ? at : brought_in(at); }
    Terrain terrain(Point at) const { return world_.terrain[nearest(at)]; }
    const OwnTiles& own_tiles() const { return own_tiles_; }
    /// As OwnTiles::rank_of().
    int own_rank(Point at) const {
        return own_tiles_.empty() ? 0 : own_tiles_.rank_of(world_.own_terrain[nearest(at)]);
    }
    bool wet(Point at) const { return is_water(terrain(at)); }
    /// 0 at the lowest tiles of this tile's terrain and 100 at the highest. The extremes go past both.
    int height(Point at) const;
    Ground ground(Point at) const;
    /// Looks at eight tiles, `distance` away.
    bool sees(Point at, int distance, Terrain kind) const;

private:
    struct Range {
        int low = 0;
        int span = 1;
    };

    Point brought_in(Point at) const;
    Ground water_at(Point at) const;

    const WorldData& world_;
    bool wraps_;
    std::vector<bool> polar_rows_;
    OwnTiles own_tiles_;
    std::array<Range, terrain_count> ranges_{};
};

}  // namespace realmgen
