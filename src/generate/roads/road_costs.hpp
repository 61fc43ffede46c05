// What it costs to build a road, on the tiles and on coarser grids.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "algo/corridor_search.hpp"
#include "generate/draft.hpp"

namespace realmgen {

struct RoadStyle {
    int reuse_percent = 40;       ///< What an old road costs against a new one. Lower makes routes merge sooner.
    int water_cost = 64;          ///< A tile of grassland costs 20.
    bool ends_at_a_road = false;  ///< Any road will do as well as the goal.
};

/// Level 0 is the tiles, and each further level has cells four times as wide. Costs are for a tile's length on every
/// level. It reads the world's roads as they are laid, and must be told of each.
class RoadCosts {
public:
    explicit RoadCosts(const WorldDraft& draft);

    /// The coarsest level is small enough to search whole.
    int level_count() const { return 1 + count_of(coarse_); }
    Extent extent(int level) const { return links(level).extent(); }
    static Point cell_of(Point tile, int level) { return {tile.x >> cell_bits(level), tile.y >> cell_bits(level)}; }
    bool has_road(int level, Point cell) const { return links(level)[cell] != 0; }
    /// In tiles, estimated from a sample.
    int walkable_land() const { return walkable_land_; }

    void add_road(std::span<const Point> path);
    CorridorSearch::BlockCosts price(int level, Point corner, RoadStyle style);

private:
    struct Ground {
        int height = 0;
        int cost = 0;
        bool wet = false;
    };

    /// Of sixteen tiles spread over a coarse cell. All 0 until it is taken.
    struct CellSample {
        std::uint16_t height;         ///< The mean of the dry ones.
        std::uint16_t dry_cost : 11;  ///< Their share of the cell's cost.
        std::uint16_t wet_tiles : 5;
    };

    /// A block, and the row and column beyond it.
    static constexpr Extent patch{CorridorSearch::block_side + 1, CorridorSearch::block_side + 1};
    using Patch = std::array<Ground, patch.area()>;

    struct CoarseLevel {
        Layer<CellSample> samples;
        Layer<std::uint8_t> links;
    };

    static int cell_bits(int level) { return level * CorridorSearch::block_bits; }
    const Layer<std::uint8_t>& links(int level) const { return level == 0 ? world_.road : coarse_[level - 1].links; }

    void measure_land();
    int tile_cost(int tile) const;
    CellSample sample_cell(int level, Point cell) const;
    Patch tile_patch(Point corner, int water_cost) const;
    Patch cell_patch(int level, Point corner, int water_cost);
    void add_wander(int level, Point corner, Patch& grounds) const;
    int open_step_cost(int level, Ground a, Ground b) const;
    int step_cost_near_road(int level, Point at, int side, int open_cost, int reuse_percent) const;

    const WorldData& world_;
    std::array<int, terrain_count> terrain_costs_{};
    Layer<std::uint8_t> wander_;
    std::vector<CoarseLevel> coarse_;
    int walkable_land_ = 0;
    int climb_cost_ = 0;  ///< Of 65536 units of elevation.
};

}  // namespace realmgen
