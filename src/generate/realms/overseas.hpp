// What lies across the water from the regions.
#pragma once

#include "base/workers.hpp"
#include "generate/draft.hpp"

namespace realmgen {

/// The nearest region to every place, on a coarse grid: the open sea is too large to be worth marching over.
class Waters {
public:
    /// Reads the regions as grown so far. Each puts to sea at its time in `starts`.
    Waters(const WorldData& world, std::span<const int> starts);

    std::uint16_t nearest_region(Point at) const { return nearest_[Point{at.x / cell_size_, at.y / cell_size_}]; }

    /// Calls visit(a, b) for regions that meet or face each other, in any order and many times.
    template <class Visit>
    void for_each_meeting(Visit visit) const {
        for_each_point(nearest_.extent(), [&](Point cell) {
            for (const Point before : {Point{cell.x - 1, cell.y}, Point{cell.x, cell.y - 1}}) {
                if (before.x < 0 || before.y < 0 || nearest_[before] == nearest_[cell]) continue;
                visit(nearest_[before], nearest_[cell]);
            }
        });
    }

private:
    int cell_size_;
    Layer<std::uint16_t> nearest_;
};

/// Gives each island that no region has reached, with its lakes, whole to the nearest. A large polar land goes to
/// the nomads instead, since its snow would count as most of a settled nation's fair share.
void annex_islands(WorldDraft& draft, const Waters& waters);

}  // namespace realmgen
