// The capital of nomads: rings of tents around a market, and the ruler's great tent in a ward of its own.
#include "battlefield/capital.hpp"

#include "base/function_ref.hpp"

namespace realmgen::field {
namespace {

class CampMaster : Capital {
public:
    explicit CampMaster(Plot& on) : Capital(on, F::palisade) {}

    void pitch() {
        const int radius = std::clamp(plot.part(100), 3, 3 * unit);
        choose_ward([&](int corner) {
            Bailey court;
            for (const int side : {corner, (corner + 1) % 4}) {
                court.reach[opposite_side(side)] = -std::max(plot.part(70), 3);
                court.reach[side] = 2 * radius - court.reach[opposite_side(side)];
            }
            return court;
        });
        Bailey ring{reach};
        for (int side = 0; side < 4; ++side) ring.cuts[side] = std::min(reach[side], reach[(side + 1) % 4]) / 2;
        fortify({ring});
        raise_watchtowers(ring);
        raise_hall(F::tent, (radius + 1) / 2 * 2);
        const int open = std::clamp(plot.part(130), 5, avenue / 2 + 3 * unit);
        for_each_within(plot.extent, plot.centre, open, [&](Point cell, int /*distance*/) {
            pave({F::yard, cell, 1, 1}, 0, F::yard);
        });
        set_up_stalls(centred(F::yard, plot.centre, 2 * open, 2 * open));
        build_bridges();
        pitch_rings(open + 1);
        // Latecomers camp outside.
        scatter(plot.part(250), [&] {
            const Point at = around(400, 520);
            const int side = random.between(2, unit);
            return try_place(centred(F::tent, at, side, side));
        });
        mark_nooks();
    }

private:
    void raise_watchtowers(const Bailey& ring) {
        for (int side = 0; side < 4; ++side) {
            const int next = (side + 1) % 4;
            const Point corner = plot.centre + side_steps[side] * reach[side] + side_steps[next] * reach[next];
            for (const int back : {side, next}) {
                const Structure tower = centred(F::tower, corner - side_steps[back] * ring.cuts[side], unit, unit);
                if (!any_cell(plot, tower, 1,
                              [&](Point cell) { return plot.terrain[cell] == F::tower || is_in_ward(cell); }))
                    place(tower);
            }
        }
    }

    /// Large tents and small ones by turns, with a path outside each ring of large ones.
    void pitch_rings(int radius) {
        const auto for_each_vacant_at = [&](int distance, FunctionRef<void(Point)> visit) {
            for (int angle = 0; angle < full_turn; ++angle) {
                const Point at = plot.centre * fine + Point{fine / 2, fine / 2} + polar(angle, distance * fine);
                if (const Point cell = plot.extent.clamp({at.x / fine, at.y / fine}); is_vacant(cell)) visit(cell);
            }
        };
        const int small = std::max(unit - 1, 2);
        for (; radius < plot.part(400); radius += unit + small + 2) {
            const int path = radius + unit / 2 + 1;
            if (path < plot.part(290)) for_each_vacant_at(path, [&](Point cell) { plot.terrain[cell] = F::road; });
            for_each_vacant_at(radius, [&](Point cell) { try_place(centred(F::tent, cell, unit, unit)); });
            for_each_vacant_at(path + small, [&](Point cell) { try_place(centred(F::tent, cell, small, small)); });
        }
        scatter(plot.part(300), [&] {
            const Point at = around(130, 380);
            return is_vacant(at) && try_place(centred(F::tent, at, small, small));
        });
    }
};

}  // namespace

void pitch_great_camp(Plot& plot) { CampMaster(plot).pitch(); }

}  // namespace realmgen::field
