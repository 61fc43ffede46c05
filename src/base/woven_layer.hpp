// One value for each tile of a grid, for searches, which step north and south as often as east and west.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "base/grid.hpp"
#include "base/prefetch.hpp"

namespace realmgen {

/// It weaves every four rows together, so that a line of the processor's cache holds a patch of tiles and not a strip.
/// Its memory is the heap's, which is quicker than a Layer's fresh pages for one that is made again and again.
template <class T>
class WovenLayer {
public:
    explicit WovenLayer(Extent extent)
        : extent_(extent), values_(static_cast<std::size_t>(extent.width) * (extent.height + band_rows - 1)) {}

    T& operator[](Point at) { return values_[place_of(at)]; }
    const T& operator[](Point at) const { return values_[place_of(at)]; }

    /// Asks for the patches of the box that two tiles span, with a margin, so that a search need not wait for each.
    void prefetch_between(Point one, Point other, int margin) const {
        const Point first = extent_.clamp({std::min(one.x, other.x) - margin, std::min(one.y, other.y) - margin});
        const Point last = extent_.clamp({std::max(one.x, other.x) + margin, std::max(one.y, other.y) + margin});
        for (int y = first.y & -band_rows; y <= last.y; y += band_rows) {
            for (int x = first.x; x <= last.x; x += band_rows) prefetch(&(*this)[{x, y}]);
        }
    }

private:
    static constexpr int band_rows = 4;

    int place_of(Point at) const {
        assert(extent_.contains(at));
        return (at.y & -band_rows) * extent_.width + at.x * band_rows + (at.y & (band_rows - 1));
    }

    Extent extent_;
    std::vector<T> values_;
};

}  // namespace realmgen
