#include "battlefield/mason.hpp"

#include <climits>

namespace realmgen::field {

int Bailey::depth_at(Point offset) const {
    const std::array inside{reach[0] + offset.y, reach[1] - offset.x, reach[2] - offset.y, reach[3] + offset.x};
    int depth = inside[0];
    for (int side = 0; side < 4; ++side)
        depth = std::min({depth, inside[side], inside[side] + inside[(side + 1) % 4] - cuts[side]});
    return depth;
}

void Mason::level_ground(std::span<const Bailey> baileys, F floor, bool with_moat) {
    const int apron = std::max(plot.part(with_moat ? 80 : 48), 2);
    for_each_point(plot.extent, [&](Point cell) {
        int depth = INT_MIN;
        for (const Bailey& bailey : baileys) depth = std::max(depth, bailey.depth_at(cell - plot.centre));
        plot.zones[cell] = depth >= 0 ? 1 : 0;
        F& kind = plot.terrain[cell];
        // The walls stand on firm ground, with a clear field of fire beyond it.
        const bool is_way = plot.road_gap[cell] <= 0 || plot.river_gap[cell] <= 0;
        const bool is_open = depth < 0 && kind <= F::snow;
        const bool stays = is_open || (depth < -apron ? depth < -plot.part(100) || !is_natural(kind) : is_way);
        if (!stays) kind = depth >= 0 ? floor : open_ground();
        const bool moat = with_moat && depth < -1 && depth > -apron && plot.river_gap[cell] > 0;
        if (moat) kind = plot.road_gap[cell] <= 0 ? F::bridge : F::deep_water;
    });
}

void Mason::enclose(F wall, int tower, FunctionRef<bool(Point)> inside) {
    std::vector<Point> rim;
    for_each_point(plot.extent, [&](Point cell) {
        const auto outside = [&](Point next) { return !inside(next); };
        if (!outside(cell) && any_cell(plot, {wall, cell, 1, 1}, 1, outside)) rim.push_back(cell);
    });
    for (const Point cell : rim) {
        F& kind = plot.terrain[cell];
        if (kind != F::tower) kind = kind == F::road || kind == F::bridge ? F::gate : wall;
    }
    for (const Point cell : rim) raise_gate(cell, tower);
}

/// Only from a gate's north-west cell.
void Mason::raise_gate(Point cell, int tower) {
    const auto is_gate = [&](Point at) { return plot.terrain[at] == F::gate; };
    if (!is_gate(cell) || is_gate(cell - Point{1, 0}) || is_gate(cell - Point{0, 1})) return;
    Structure gate{F::gate, cell, 1, 1};
    while (is_gate(cell + Point{gate.width, 0})) ++gate.width;
    while (is_gate(cell + Point{0, gate.height})) ++gate.height;
    plot.structures.push_back(gate);
    if (tower == 0) return;
    for (const int along : {-tower, std::max(gate.width, gate.height)}) {
        const Point offset = gate.width > gate.height ? Point{along, -tower / 2} : Point{-tower / 2, along};
        place({F::tower, cell + offset, tower, tower});
    }
}

}  // namespace realmgen::field
