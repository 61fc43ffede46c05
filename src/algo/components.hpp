// Areas of tiles joined by edges, found by uniting the runs of neighbouring rows. It stores nothing for each tile.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

class Components {
public:
    /// Tiles `begin` to `end` - 1 of one row.
    struct Run {
        int begin;
        int end;
        int component;
    };

    /// Fills in one row: 0 for a tile outside every area. Neighbours with the same other value are joined.
    using ClassifyRow = std::function<void(int y, std::span<std::uint8_t> classes)>;

    Components(Extent extent, const ClassifyRow& classify);

    /// They are numbered in the order of their first tiles.
    int count() const { return count_of(areas_); }
    int area(int component) const { return areas_[component]; }
    /// -1 outside every area.
    int at(Point tile) const;
    std::span<const Run> runs(int y) const {
        return {runs_.data() + row_starts_[y], static_cast<std::size_t>(row_starts_[y + 1] - row_starts_[y])};
    }

private:
    std::vector<Run> runs_;
    std::vector<int> row_starts_;
    std::vector<int> areas_;
};

}  // namespace realmgen
