#include "algo/drainage.hpp"

#include <algorithm>

#include "algo/level_queue.hpp"
#include "base/hash.hpp"

namespace realmgen {
namespace {

constexpr int unreached = -1;

void open_edge_outlets(const Layer<std::uint16_t>& heights, EdgeOutlets edge, Layer<int>& receiver) {
    const Extent extent = heights.extent();
    const int stretch = edge == EdgeOutlets::all ? 1 : std::min(extent.width, extent.height) / 2;
    const auto open_lowest = [&](Point start, Point step, int length) {
        for (int first = 0; first + stretch <= length; first += stretch) {
            Point lowest{start.x + first * step.x, start.y + first * step.y};
            Point at = lowest;
            for (int k = 0; k < stretch; ++k, at = at + step) lowest = heights[at] < heights[lowest] ? at : lowest;
            receiver[lowest] = extent.index(lowest);
        }
    };
    open_lowest({0, 0}, {1, 0}, extent.width);
    open_lowest({0, extent.height - 1}, {1, 0}, extent.width);
    open_lowest({0, 0}, {0, 1}, extent.height);
    open_lowest({extent.width - 1, 0}, {0, 1}, extent.height);
}

struct Cell {
    std::int16_t x;
    std::int16_t y;
};

}  // namespace

Drainage find_drainage(const Layer<std::uint16_t>& heights, EdgeOutlets edge, std::uint32_t seed) {
    const Extent extent = heights.extent();
    Drainage drainage{Layer<int>(extent), {}};
    Layer<int>& receiver = drainage.receiver;
    drainage.upstream_order.reserve(extent.area());
    for (int cell = 0; cell < extent.area(); ++cell) receiver[cell] = heights[cell] == 0 ? cell : unreached;
    open_edge_outlets(heights, edge, receiver);

    LevelQueue<Cell> queue;
    const auto reach = [&](Point at, int from) {
        if (!extent.contains(at) || receiver[at] != unreached) return;
        receiver[at] = from;
        drainage.upstream_order.push_back(extent.index(at));
        queue.push(heights[at], {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)});
    };
    const auto falls_east = [seed](int x, int y) { return hash_point(seed, x, y) >> 31 != 0; };
    for_each_point(extent, [&](Point at) {
        if (receiver[at] != extent.index(at)) return;
        bool by_land = false;
        for_each_side(extent, at, [&](Point next, int /*side*/) { by_land = by_land || heights[next] != 0; });
        if (by_land) queue.push(heights[at], {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)});
    });
    while (!queue.empty()) {
        const auto [x, y] = queue.pop();
        const int cell = extent.index({x, y});
        for (const Point step : side_steps) reach(Point{x, y} + step, cell);
        if (falls_east(x, y)) reach({x + 1, y + 1}, cell);
        if (falls_east(x - 1, y - 1)) reach({x - 1, y - 1}, cell);
        if (!falls_east(x - 1, y)) reach({x - 1, y + 1}, cell);
        if (!falls_east(x, y - 1)) reach({x + 1, y - 1}, cell);
    }
    return drainage;
}

}  // namespace realmgen
