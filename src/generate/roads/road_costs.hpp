// What it costs to build a road, on the tiles and on coarser grids.
//
// Slow terrain and slope keep roads to valleys and passes. River tiles are dear, so bridges are short. Embarking and
// water by a shore are dear, so roads go round ponds and ferries sail straight out. New road is dear, most of all
// beside an old one, so routes merge into trunks. A smooth noise makes them wander on a plain.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "algo/corridor_search.hpp"
#include "generate/draft.hpp"
#include "generate/roads/block_patch.hpp"

namespace realmgen {

struct RoadStyle {
    int reuse_percent = 40;       ///< What an old road costs against a new one. Lower makes routes merge sooner.
    int water_cost = 64;          ///< A tile of grassland costs 20.
    bool ends_at_a_road = false;  ///< Any road will do as well as the goal.

    friend bool operator==(RoadStyle, RoadStyle) = default;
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
    const Layer<std::uint8_t>& links(int level) const { return level == 0 ? world_.road : coarse_[level - 1].links; }
    /// In tiles, estimated from a sample.
    int walkable_land() const { return walkable_land_; }

    void add_road(std::span<const Point> path);
    CorridorSearch::BlockCosts price(int level, Point corner, RoadStyle style);
    /// The tiles whose roads a block's price depends on.
    static Area reach_of_price(int level, Point corner);
    /// Cells are otherwise sampled as they are priced. After this, price() changes nothing, so jobs may share it.
    void sample_all(const Workers& workers);

private:
    struct Ground;

    /// Of sixteen tiles spread over a coarse cell. All 0 until it is taken.
    struct CellSample {
        std::uint16_t height;         ///< The mean of the dry ones.
        std::uint16_t dry_cost : 11;  ///< Their share of the cell's cost.
        std::uint16_t wet_tiles : 5;
    };

    struct CoarseLevel {
        Layer<CellSample> samples;
        Layer<std::uint8_t> links;
    };

    static int cell_bits(int level) { return level * CorridorSearch::block_bits; }

    void measure_land();
    int tile_cost(int tile) const;
    CellSample sample_cell(int level, Point cell) const;
    void survey_tiles(Point corner, int water_cost, const BlockPatch<std::uint8_t>& rivers, Ground& ground) const;
    void survey_cells(int level, Point corner, int water_cost, Ground& ground);
    void add_wander(int level, Point corner, Ground& ground) const;
    template <int Side>
    void price_open_steps(int level, const Ground& ground, BlockPatch<std::int16_t>& costs) const;

    const WorldData& world_;
    std::array<std::int16_t, terrain_count> terrain_costs_{};
    Layer<std::uint8_t> wander_;
    std::vector<CoarseLevel> coarse_;
    bool is_all_sampled_ = false;
    int walkable_land_ = 0;
    std::uint16_t climb_cost_ = 0;  ///< Of 65536 units of elevation.
};

}  // namespace realmgen
