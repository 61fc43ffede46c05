// Castles and capitals: stone walls around a keep or, for nomads, a palisade around a great tent.
#include <algorithm>
#include <array>

#include "battlefield/builder.hpp"

namespace realmgen::field {
namespace {

/// A rectangle of uneven sides with some corners cut off. Corner `n` lies between side `n` and the next.
struct Bailey {
    std::array<int, 4> reach{};  ///< From the middle of the field to each side.
    std::array<int, 4> cuts{};   ///< What each corner takes off its two sides.

    /// Below 0 outside.
    int depth_at(Point offset) const {
        const std::array inside{reach[0] + offset.y, reach[1] - offset.x, reach[2] - offset.y, reach[3] + offset.x};
        int depth = inside[0];
        for (int side = 0; side < 4; ++side)
            depth = std::min({depth, inside[side], inside[side] + inside[(side + 1) % 4] - cuts[side]});
        return depth;
    }
};

class Mason : Builder {
public:
    Mason(Plot& on, bool capital) : Builder(on), capital_(capital) { plot.engagement = Engagement::siege; }

    void castle() {
        Bailey bailey;
        for (int& length : bailey.reach)
            length = plot.part(capital_ ? random.between(230, 290) : random.between(160, 235));
        const int roundness = random.pick(std::array{0, 35, 100});
        for (int side = 0; side < 4; ++side) {
            if (random.chance(roundness))
                bailey.cuts[side] = std::min(bailey.reach[side], bailey.reach[(side + 1) % 4]) * 2 / 5;
        }
        level_ground(bailey, F::yard, !capital_ && random.chance(45));
        enclose(F::wall);
        raise_corner_towers(bailey);
        raise_hall(F::keep, capital_ ? 135 : 105);
        scatter(capital_ ? random.between(9, 16) : random.between(2, 4),
                [&] { return try_place_inside(house_at(around(60, 320))); });
    }

    void stockade() {
        const int radius = plot.part(capital_ ? random.between(280, 300) : random.between(210, 240));
        Bailey bailey;
        bailey.reach.fill(radius);
        bailey.cuts.fill(radius / 2);
        level_ground(bailey, open_ground(), false);
        clear(90, F::yard);
        enclose(F::palisade);
        raise_hall(F::tent, capital_ ? 115 : 85);
        scatter(capital_ ? random.between(18, 26) : random.between(7, 11), [&] {
            const Point at = around(90, 290);
            return try_place_inside(tent_at(at, random.chance(50) ? 50 : 35));
        });
    }

private:
    void level_ground(const Bailey& bailey, F floor, bool with_moat) {
        const int apron = std::max(plot.part(with_moat ? 80 : 48), 2);
        for_each_point(plot.extent, [&](Point cell) {
            const int depth = bailey.depth_at(cell - plot.centre);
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

    /// With no road, a track leads out to open country, where it narrows and is lost.
    void lay_track() {
        const Point way = side_steps[open_side(plot, random.below(4))];
        const int length = plot.part(440);
        for (int step = 0; step < length; ++step) {
            const int width = std::max(plot.part(step < plot.part(350) ? 48 : 32), 2);
            const Structure stretch = centred(F::road, plot.centre + Point{way.x * step, way.y * step}, width, width);
            for_each_cell(plot, stretch, 0, [&](Point cell) {
                F& kind = plot.terrain[cell];
                kind = plot.river_gap[cell] <= 0 || kind == F::deep_water || kind == F::bridge ? F::bridge : F::road;
            });
        }
    }

    /// Rings the bailey with `wall`, with a gate between two towers wherever a road comes in.
    void enclose(F wall) {
        if (plot.road_arms.empty()) lay_track();
        std::vector<Point> rim;
        for_each_point(plot.extent, [&](Point cell) {
            const auto outside = [&](Point next) { return plot.zones[next] == 0; };
            if (!outside(cell) && any_cell(plot, {wall, cell, 1, 1}, 1, outside)) rim.push_back(cell);
        });
        for (const Point cell : rim)
            plot.terrain[cell] = plot.terrain[cell] == F::road || plot.terrain[cell] == F::bridge ? F::gate : wall;
        const auto is_gate = [&](Point cell) { return plot.terrain[cell] == F::gate; };
        const int tower = std::max(plot.part(48), 2);
        for (const Point cell : rim) {
            // From each gate's north-west cell.
            if (!is_gate(cell) || is_gate(cell - Point{1, 0}) || is_gate(cell - Point{0, 1})) continue;
            Structure gate{F::gate, cell, 1, 1};
            while (is_gate(cell + Point{gate.width, 0})) ++gate.width;
            while (is_gate(cell + Point{0, gate.height})) ++gate.height;
            plot.structures.push_back(gate);
            for (const int along : {-tower, std::max(gate.width, gate.height)}) {
                const Point offset = gate.width > gate.height ? Point{along, -tower / 2} : Point{-tower / 2, along};
                place({F::tower, cell + offset, tower, tower});
            }
        }
    }

    void raise_corner_towers(const Bailey& bailey) {
        const int tower = std::max(plot.part(capital_ ? 65 : 50), 2);
        for (int side = 0; side < 4; ++side) {
            const auto raise = [&](int less_on_this, int less_on_next) {
                const auto out = [&](int toward, int less) {
                    const int length = bailey.reach[toward] - less;
                    return Point{side_steps[toward].x * length, side_steps[toward].y * length};
                };
                const Point at = plot.centre + out(side, less_on_this) + out((side + 1) % 4, less_on_next);
                const Structure structure = centred(F::tower, at, tower, tower);
                // On a small field, the gate's own towers may stand here already.
                const auto is_gatehouse = [&](Point cell) {
                    return plot.terrain[cell] == F::tower || plot.terrain[cell] == F::gate;
                };
                if (!any_cell(plot, structure, 0, is_gatehouse)) place(structure);
            };
            // A short cut gets one tower, in its middle.
            const int cut = bailey.cuts[side];
            if (cut < plot.part(80)) {
                raise(cut / 2, cut / 2);
            } else {
                raise(0, cut);
                raise(cut, 0);
            }
        }
    }

    /// As large as there is room for.
    void raise_hall(F kind, int thousandths) {
        for (int side = plot.part(thousandths); side > 1; --side) {
            if (scatter(1, [&] { return try_place_inside(centred(kind, around(40, 200), side, side)); }) > 0) return;
        }
    }

    bool try_place_inside(const Structure& structure) {
        // Seen from the south, the keep hides what stands right behind it.
        const bool hidden = any_cell(plot, {F::yard, structure.corner, structure.width, structure.height + 3}, 0,
                                     [&](Point cell) { return plot.terrain[cell] == F::keep; });
        return !hidden && plot.zones[plot.extent.clamp(structure.corner)] != 0 && try_place(structure);
    }

    bool capital_;
};

}  // namespace

void build_castle(Plot& plot, bool capital) { Mason(plot, capital).castle(); }
void build_stockade(Plot& plot, bool capital) { Mason(plot, capital).stockade(); }

}  // namespace realmgen::field
