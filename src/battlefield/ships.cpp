// A ferry tile: two ships side by side, and a jetty where the lane meets a road.
#include <algorithm>

#include "battlefield/plot.hpp"

namespace realmgen::field {
namespace {

/// The road of the next tile runs out over the water to their common edge, and ends here.
void build_jetties(Plot& plot) {
    for_each_side(plot.world.extent, plot.tile, [&](Point next, int side) {
        if ((plot.world.road[plot.tile] & side_bit(side)) == 0 || plot.world.road_kind[next] == RoadKind::ferry) return;
        for_each_point(plot.extent, [&](Point cell) {
            const int from_edge = std::array{cell.y, plot.span - cell.x, plot.span - cell.y, cell.x}[side];
            if (from_edge < plot.part(110) && plot.road_gap[cell] <= 0) plot.terrain[cell] = F::bridge;
        });
    });
}

}  // namespace

void moor_ships(Plot& plot) {
    plot.engagement = Engagement::boarding;
    build_jetties(plot);
    Random random = plot.random("ships");
    const bool upright = (plot.world.road[plot.tile] & (link_north | link_south)) != 0;
    const auto cell_at = [&](int along, int across) {
        return plot.centre + (upright ? Point{across, along} : Point{along, across});
    };
    const int bow = random.chance(50) ? 1 : -1;
    for (const int ship : {-1, 1}) {
        const int half_length = plot.part(random.between(250, 320));
        const int half_beam = plot.part(random.between(70, 90));
        const int keel = ship * (half_beam + 2);
        for (int along = -half_length; along <= half_length; ++along) {
            // The bow narrows over a longer stretch than the stern.
            const int taper = along * bow > 0 ? 2 * half_beam : half_beam / 2 + 1;
            const int into = std::max(std::abs(along) - (half_length - taper), 0);
            const int beam = half_beam - half_beam * into * into / (taper * taper * (along * bow > 0 ? 1 : 2));
            for (int across = keel - beam; across <= keel + beam; ++across) {
                plot.terrain[cell_at(along, across)] = F::deck;
                plot.zones[cell_at(along, across)] = ship < 0 ? 1 : 2;
            }
        }
        const Point far = cell_at(half_length, keel + half_beam) - cell_at(-half_length, keel - half_beam);
        plot.structures.push_back({F::deck, cell_at(-half_length, keel - half_beam), far.x + 1, far.y + 1});
    }
    for (const int plank : {-1, 0, 1}) {
        const int along = plank * plot.part(random.between(60, 70));
        for (int across = -1; across <= 1; ++across) plot.terrain[cell_at(along, across)] = F::bridge;
    }
}

}  // namespace realmgen::field
