// The coarse grid on which eroded land is shaped, where work on each cell is cheap.
#pragma once

#include "algo/smooth_field.hpp"
#include "generate/draft.hpp"

namespace realmgen {

/// All lengths are in cells.
struct Plan {
    explicit Plan(const WorldDraft& draft);

    int step = 1;  ///< Tiles to a cell.
    Extent extent;
    int span = 0;     ///< The size of the largest shapes.
    int feature = 0;  ///< From one range to the next.
    LandShape shape;
    bool straits = false;
    bool wraps = false;
    int land_percent = 0;
    int mountain_percent = 0;
    int lake_percent = 0;
};

inline int distance_to_edge(Extent extent, Point at) {
    return std::min({at.x, at.y, extent.width - 1 - at.x, extent.height - 1 - at.y});
}

/// About what draw_lobes gives in the middle of the land. The open sea is 0.
inline constexpr int lobe_height = 18000;

Field draw_lobes(const Plan& plan, Random& random, const Workers& workers);
/// The same for a planet.
Field draw_continents(const Plan& plan, Random& random, const Workers& workers);
/// Whether the land above 0 makes two to five continents, of which the largest is clearly larger than the smallest.
bool has_distinct_continents(const Field& land, const Workers& workers);

/// The large shapes, before water has worn them.
struct Outline {
    Field land;    ///< Above 0 on land; the higher, the farther inland.
    Field uplift;  ///< From 0 on plains to about 1024 on the crests of ranges.
};

Outline draw_outline(const Plan& plan, Random& random, const Workers& workers);

/// Ranges and plains to suit a coast that is given, cell by cell.
Outline fill_outline(const Plan& plan, const Layer<bool>& is_land, Random& random, const Workers& workers);
void raise_eroded_land_within(WorldDraft& draft, const Layer<bool>& is_land);

/// The elevation that the outline's coast gets.
inline constexpr int planned_sea_level = 16000;

/// Elevations for the plan's cells: ridges, branching valleys, and basins for lakes.
Field erode(const Plan& plan, Outline outline, Random& random, const Workers& workers);

/// The power of two that brings the map to at most `most_cells` a side, were it square; at least `least`.
int coarse_step(Extent map, int most_cells, int least);
Extent coarse_extent(Extent map, int step);

}  // namespace realmgen
