// The way that water takes out of a lake: over the lowest ground, and clear of other water until it ends.
#pragma once

#include <span>
#include <vector>

#include "algo/bucket_queue.hpp"
#include "base/function_ref.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// The tiles of the map that are within `reach` rows and columns of the least area that holds `tiles`.
Area box_around(std::span<const Point> tiles, int reach, Extent map);

/// Holds working memory, so keep one for many searches.
class SpillwaySearch {
public:
    SpillwaySearch(const WorldData& world, std::uint32_t seed);

    /// From a tile of `lake`, over at least one tile of dry ground that it can cut through, to a tile for which is_end
    /// holds. It keeps within `reach` rows and columns of the lake. Empty if there is no way.
    /// A search that grows long asks is_hopeless once, and gives up if so.
    std::vector<Point> find(std::span<const Point> lake, int reach, FunctionRef<bool(Point)> is_end,
                            FunctionRef<bool()> is_hopeless = {});

private:
    int cost_of(Point at, int level, FunctionRef<bool(Point)> is_end) const;
    void spread_from(Point at, Area box, int level, FunctionRef<bool(Point)> is_end);
    std::vector<Point> way_to(Point end) const;

    const WorldData& world_;
    std::uint32_t seed_;
    Layer<std::uint8_t> came_from_;  ///< One more than the side; 0 where the search has not been.
    std::vector<Point> touched_;
    BucketQueue<Point> open_;
};

}  // namespace realmgen
