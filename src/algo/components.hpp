// Areas of tiles joined by edges, found by uniting the runs of neighbouring rows. It stores nothing for each tile.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "base/grid.hpp"
#include "base/workers.hpp"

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
    using ClassifyRow = FunctionRef<void(int y, std::span<std::uint8_t> classes)>;

    /// Given `workers`, it classifies several rows at once and in any order.
    Components(Extent extent, ClassifyRow classify, const Workers& workers = {});

    /// They are numbered in the order of their first tiles.
    int count() const { return count_of(areas_); }
    int area(int component) const { return areas_[component]; }
    /// -1 outside every area.
    int at(Point tile) const;
    std::span<const Run> runs(int y) const {
        const RowPlace row = rows_[y];
        return {bands_[row.band].data() + row.first, static_cast<std::size_t>(row.count)};
    }

private:
    struct RowPlace {
        int band = 0;
        int first = 0;
        int count = 0;
    };
    struct BandLabels;

    void label_band(Workers::Band band, ClassifyRow classify, BandLabels& labels);
    /// Fills in the areas, and gives the component of each label.
    std::vector<int> unite_bands(std::vector<BandLabels>& bands);

    std::vector<std::vector<Run>> bands_;
    std::vector<RowPlace> rows_;
    std::vector<int> areas_;
};

}  // namespace realmgen
