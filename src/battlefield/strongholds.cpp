// Castles, and the capitals of edition 1: stone walls around a keep or, for nomads, a palisade around a great tent.
#include <algorithm>
#include <array>

#include "algo/nearest_tile.hpp"
#include "battlefield/mason.hpp"

namespace realmgen::field {
namespace {

class Castellan : Mason {
public:
    Castellan(Plot& on, bool capital) : Mason(on), capital_(capital) {}

    void castle() {
        Bailey bailey;
        for (int& length : bailey.reach)
            length = plot.part(capital_ ? random.between(230, 290) : random.between(160, 235));
        const int roundness = random.pick(std::array{0, 35, 100});
        for (int side = 0; side < 4; ++side) {
            if (random.chance(roundness))
                bailey.cuts[side] = std::min(bailey.reach[side], bailey.reach[(side + 1) % 4]) * 2 / 5;
        }
        level_ground({&bailey, 1}, F::yard, !capital_ && random.chance(45));
        fortify(F::wall);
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
        level_ground({&bailey, 1}, open_ground(), false);
        clear(90, F::yard);
        fortify(F::palisade);
        raise_hall(F::tent, capital_ ? 115 : 85);
        scatter(capital_ ? random.between(18, 26) : random.between(7, 11), [&] {
            const Point at = around(90, 290);
            return try_place_inside(tent_at(at, random.chance(50) ? 50 : 35));
        });
    }

private:
    /// With no road, a track leads out to open country, where it narrows and is lost.
    void lay_track() {
        const int side = open_side(plot, random.below(4));
        const Point way = side_steps[side];
        const int length = plot.part(plot.edition.lanes_fade ? 330 : 440);
        for (int step = 0; step < length; ++step) {
            const int width = std::max(plot.part(step < plot.part(350) ? 48 : 32), 2);
            const Structure stretch = centred(F::road, plot.centre + Point{way.x * step, way.y * step}, width, width);
            for_each_cell(plot, stretch, 0, [&](Point cell) {
                F& kind = plot.terrain[cell];
                kind = plot.river_gap[cell] <= 0 || kind == F::deep_water || kind == F::bridge ? F::bridge : F::road;
            });
        }
        if (plot.edition.lanes_fade) fade_out(plot.centre + way * (length - 1), heading_of(side), plot.part(48));
    }

    void fortify(F wall) {
        if (plot.road_arms.empty()) lay_track();
        enclose(wall, std::max(plot.part(48), 2), [&](Point cell) { return is_inside(cell); });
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
        if (!plot.edition.keeps_are_certain) return;
        // Roads and a river can leave so little of a small yard that chance does not find it.
        for (const int side : {2, 1}) {
            const auto is_raised_at = [&](Point cell) { return try_place_inside({kind, cell, side, side}); };
            if (nearest_tile(plot.extent, plot.centre, plot.extent.width, is_raised_at)) return;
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

void build_castle(Plot& plot, bool capital) { Castellan(plot, capital).castle(); }
void build_stockade(Plot& plot, bool capital) { Castellan(plot, capital).stockade(); }

}  // namespace realmgen::field
