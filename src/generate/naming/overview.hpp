// The map at arm's length: one tile stands for each cell of a coarse grid.
#pragma once

#include <cstdint>
#include <vector>

#include "world/world_data.hpp"

namespace realmgen {

/// A number for each cell, row by row.
using Cells = std::vector<int>;

class Overview {
public:
    explicit Overview(const WorldData& world);

    Extent extent() const { return extent_; }
    int tiles_per_cell() const { return step_ * step_; }
    Point tile_of(Point cell) const { return {cell.x * step_ + step_ / 2, cell.y * step_ + step_ / 2}; }
    Terrain terrain(int cell) const { return terrain_[cell]; }

    /// How far each cell is from one with another value or from the map's edge, in thirds of a cell.
    Cells depths(const Cells& values) const;
    /// In how many of eight directions a marked cell lies within `reach` cells.
    Cells enclosure(const Cells& marks, int reach) const;

private:
    int step_;
    Extent extent_;
    std::vector<Terrain> terrain_;
};

}  // namespace realmgen
