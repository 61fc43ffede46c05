#include "generate/naming/overview.hpp"

#include <algorithm>

#include "base/integer_math.hpp"
#include "generate/settle/surroundings.hpp"

namespace realmgen {
namespace {

constexpr int cells_a_side = 160;

/// Visits the cells that are not on the edge, from the first or from the last.
template <class Visit>
void sweep(Extent extent, bool forward, Visit visit) {
    for (int row = 1; row < extent.height - 1; ++row) {
        for (int cell = row * extent.width + 1; cell < (row + 1) * extent.width - 1; ++cell) {
            visit(forward ? cell : extent.area() - 1 - cell);
        }
    }
}

}  // namespace

Overview::Overview(const WorldData& world)
    : step_(divide_up(square_root(world.extent.area()), cells_a_side)),
      extent_{world.extent.width / step_, world.extent.height / step_} {
    terrain_.reserve(extent_.area());
    for_each_point(extent_, [&](Point cell) { terrain_.push_back(world.terrain[tile_of(cell)]); });
}

Cells Overview::depths(const Cells& values) const {
    // The 3-4 chamfer of Borgefors, "Distance transformations in digital images", 1986.
    Cells depths(values.size());
    for (const int sign : {-1, 1}) {
        sweep(extent_, sign < 0, [&](int cell) {
            const auto via = [&](int offset) {
                const int other = cell + sign * offset;
                return values[other] == values[cell] ? depths[other] : 0;
            };
            const int width = extent_.width;
            const int depth = std::min({via(1) + 3, via(width) + 3, via(width - 1) + 4, via(width + 1) + 4});
            depths[cell] = sign < 0 ? depth : std::min(depth, depths[cell]);
        });
    }
    return depths;
}

Cells Overview::enclosure(const Cells& marks, int reach) const {
    Cells counts(marks.size());
    for (const Point step : compass) {
        const int offset = extent_.index(step);
        Cells reach_left(marks.size());
        sweep(extent_, offset < 0, [&](int cell) {
            reach_left[cell] = marks[cell + offset] != 0 ? reach : reach_left[cell + offset] - 1;
            counts[cell] += reach_left[cell] > 0 ? 1 : 0;
        });
    }
    return counts;
}

}  // namespace realmgen
