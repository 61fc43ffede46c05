// A capital: a walled town of streets and houses, with a market, a temple and a citadel.
#include <climits>

#include "base/function_ref.hpp"
#include "battlefield/capital.hpp"

namespace realmgen::field {
namespace {

class TownPlanner : Capital {
public:
    explicit TownPlanner(Plot& on) : Capital(on, F::wall) {}

    void build() {
        choose_ward([&](int corner) { return citadel_in(corner); });
        for (int side = 0; side < 4; ++side) reach[side] = std::max(reach[side], ward.reach[side] - unit + 1);
        fortify(outline());
        raise_towers();
        raise_hall(F::keep, std::min((ward.reach[1] + ward.reach[3] + 2) / 4 * 2, 3 * unit));
        // Barracks and stables, where the citadel has room.
        scatter(6, [&] {
            const Point at = ward_middle() + random.point_in({8 * unit, 8 * unit}) - Point{4 * unit, 4 * unit};
            return is_in_ward(at) && std::abs(at.x - ward_middle().x) > 2 * unit &&
                   try_place(centred(F::house, at, unit, unit + 1));
        });
        lay_out_centre();
        lay_streets();
        build_bridges();
        for_each_point(plot.extent, [&](Point cell) {
            if (is_vacant(cell)) build_on_lot(cell);
        });
        for (const auto& [cell, kind] : open_lots_) plot.terrain[cell] = kind;
        settle_outskirts();
        mark_nooks();
    }

private:
    /// It stands out a little from the town's wall.
    Bailey citadel_in(int corner) const {
        Bailey citadel;
        for (const int side : {corner, (corner + 1) % 4}) {
            citadel.reach[side] = std::max(reach[side], plot.part(340)) + unit - 1;
            citadel.reach[opposite_side(side)] = -std::max({plot.part(150), 4, citadel.reach[side] - 8 * unit});
        }
        return citadel;
    }

    /// A wing toward each side. Where neither of two wings reaches their corner, the wall steps in.
    std::vector<Bailey> outline() {
        std::vector<Bailey> wings(4, {reach});
        for (int side = 0; side < 4; ++side) {
            const int next = (side + 1) % 4;
            wings[side].reach[opposite_side(side)] = unit;
            const bool has_citadel = side_steps[side] + side_steps[next] == to_ward;
            if (has_citadel || std::min(reach[side], reach[next]) < 7 * unit || random.chance(35)) continue;
            wings[side].reach[next] -= std::max(plot.part(random.between(90, 150)), 2 * unit + 1);
            wings[next].reach[side] -= std::max(plot.part(random.between(90, 150)), 2 * unit + 1);
        }
        return wings;
    }

    bool is_wall(Point cell) const { return plot.terrain[cell] == F::wall; }

    /// At each corner, and then at even steps along each stretch.
    void raise_towers() {
        const auto raise = [&](Point cell, int side) {
            const Structure tower = centred(F::tower, cell, side, side);
            const auto is_taken = [&](Point part) {
                return plot.terrain[part] == F::tower || plot.terrain[part] == F::gate || plot.road_gap[part] <= 0;
            };
            if (!any_cell(plot, tower, 0, is_taken)) place(tower);
        };
        for_each_point(plot.extent, [&](Point cell) {
            const auto ends = [&](Point step) { return is_wall(cell + step) != is_wall(cell - step); };
            if (is_wall(cell) && ends({1, 0}) && ends({0, 1})) raise(cell, unit == 4 ? 5 : unit);
        });
        for_each_point(plot.extent, [&](Point cell) {
            for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                int length = 0;
                while (is_wall(cell + step * length)) ++length;
                const int stretches = (length + unit) / (3 * unit + 1);
                const Point at = cell + step * (length / std::max(stretches, 1));
                if (stretches > 1 && !is_wall(cell - step) && plot.river_gap[at] > unit * fine)
                    raise(at, unit == 4 ? 3 : unit);
            }
        });
    }

    /// Moves `building` as near to `wish` as `suits` its cells, with room to walk round it, and paves that.
    void build_near(Structure building, Point wish, FunctionRef<bool(Point)> suits) {
        Structure best{};
        int least = INT_MAX;
        for_each_point(plot.extent, [&](Point cell) {
            if (distance_squared(cell, wish) >= least || !suits(cell)) return;
            building = centred(building.kind, cell, building.width, building.height);
            if (any_cell(plot, building, 0, [&](Point part) { return !suits(part); }) ||
                any_cell(plot, building, 1, [&](Point near) { return !plot.is_walkable(near); }))
                return;
            least = distance_squared(cell, wish);
            best = building;
        });
        if (least == INT_MAX) return;
        place(best);
        pave(best, 1);
    }

    /// The market lies where the main streets meet, and mostly away from the citadel.
    void lay_out_centre() {
        const int width = std::clamp(plot.part(random.between(220, 260)), 11, avenue + 5 * unit);
        const int height = std::clamp(plot.part(random.between(170, 200)), 7, avenue + 4 * unit);
        const Point middle = plot.centre - to_ward * (unit - 1);
        const Structure market = centred(F::road, middle, width, height);
        pave(market, 0, F::yard);
        build_near({F::house, {}, 2 * unit + 1, unit + 1}, middle - Point{to_ward.x * width / 3, height / 2},
                   [&](Point cell) { return is_vacant(cell); });
        // A house of one cell is the well.
        build_near({F::house, {}, 1, 1}, middle, [&](Point cell) {
            return is_inside(cell) && !is_in_ward(cell) && plot.river_gap[cell] > 0 && !is_thoroughfare(cell);
        });
        set_up_stalls(market);
    }

    void lay_streets() {
        // A lane follows the walls, and a quay each bank.
        for_each_point(plot.extent, [&](Point cell) {
            const F kind = plot.terrain[cell];
            if (kind == F::wall || kind == F::tower || plot.river_gap[cell] <= 0) pave({kind, cell, 1, 1}, 1);
        });
        const int gap = avenue / 2;
        for (const int west : {0, 1}) {
            for (const int north : {0, 1}) {
                const int width = reach[1 + 2 * west] - gap - 2;
                const int height = reach[2 - 2 * north] - gap - 2;
                const Point corner{west == 1 ? -gap - width : gap + 1, north == 1 ? -gap - height : gap + 1};
                divide({F::road, plot.centre + corner, width, height});
            }
        }
    }

    /// Cuts a quarter by a street across its length, until each block is about two houses deep.
    // NOLINTNEXTLINE(misc-no-recursion)
    void divide(Structure block) {
        const bool is_wide = block.width > block.height;
        const int length = is_wide ? block.width : block.height;
        const int breadth = is_wide ? block.height : block.width;
        const int street = length > 5 * unit && breadth > 4 * unit ? (breadth > 12 * unit ? 3 : 2) : unit / 2;
        if (length < 4 * unit + street || (breadth < 3 * unit && length < 6 * unit)) return;
        const int least = std::max(2 * unit, length / 3);
        const int first = random.between(least, length - street - least);
        // A broad street has a kink in it.
        const int kink = random.between(unit, breadth - 1);
        const int shift = street > 1 ? random.between(-1, 1) : 0;
        for (int along = -2; along < breadth + 2; ++along) {
            const int across = first + (along < kink ? 0 : shift);
            pave(is_wide ? Structure{F::road, block.corner + Point{across, along}, street, 1}
                         : Structure{F::road, block.corner + Point{along, across}, 1, street},
                 0);
        }
        Structure rest = block;
        (is_wide ? block.width : block.height) = first;
        (is_wide ? rest.width : rest.height) = length - first - street;
        (is_wide ? rest.corner.x : rest.corner.y) += first + street;
        divide(block);
        divide(rest);
    }

    /// Whether a house would stand on a street, and leave a way to all that lies around it.
    bool fits_in(const Structure& house) const {
        int arcs = 0;
        int arcs_with_street = 0;
        std::vector<Point> ring;
        for (int side = 0; side < 4; ++side) {
            for (int step = 0; step <= (side % 2 == 0 ? house.width : house.height); ++step)
                ring.push_back(ring.empty() ? house.corner - Point{0, 1} : ring.back() + side_steps[(side + 1) % 4]);
        }
        const auto is_open = [&](Point cell) { return plot.is_walkable(cell); };
        std::rotate(ring.begin(), std::find_if_not(ring.begin(), ring.end(), is_open), ring.end());
        bool was_open = false;
        bool has_street = false;
        for (const Point cell : ring) {
            if (is_open(cell) && !was_open) ++arcs, has_street = false;
            was_open = is_open(cell);
            if ((plot.terrain[cell] == F::road || plot.terrain[cell] == F::yard) && !has_street)
                ++arcs_with_street, has_street = true;
        }
        return arcs > 0 && arcs == arcs_with_street;
    }

    /// Takes the lot whose north-west cell is `corner`, for a house, or else a garden or an alley.
    void build_on_lot(Point corner) {
        // The last lot of a row takes what is left, if that is too little for another.
        const auto measure = [&](Point step, int wish, int least) {
            int room = 0;
            while (room < wish + least && is_vacant(corner + step * room)) ++room;
            return room < wish + least ? room : wish;
        };
        const int narrowest = std::max(unit - 1, 2);
        Structure lot{F::house, corner, measure({1, 0}, random.between(narrowest, unit + 1), narrowest), 0};
        lot.height = measure({0, 1}, unit + random.below(3) / 2, narrowest);
        const auto is_taken = [&](Point cell) { return !is_vacant(cell); };
        while (any_cell(plot, lot, 0, is_taken)) --(lot.width > lot.height ? lot.width : lot.height);
        const bool is_roomy = std::min(lot.width, lot.height) >= 2;
        if (is_roomy && random.chance(92) && fits_in(lot)) return place(lot);
        const bool is_tilled = random.chance(20);
        for_each_cell(plot, lot, 0, [&](Point cell) {
            plot.terrain[cell] = F::scrub;
            open_lots_.emplace_back(cell, !is_roomy           ? F::road
                                          : is_tilled         ? F::crops
                                          : random.chance(35) ? F::woods
                                                              : ground);
        });
    }

    /// Cottages by the roads, and fields beyond them.
    void settle_outskirts() {
        const auto try_outside = [&](const Structure& plan) {
            return !any_cell(plot, plan, 2, [&](Point cell) { return is_inside(cell); }) && try_place(plan);
        };
        scatter(plot.part(130), [&] {
            const Point at = around(380, 500);
            const Structure cottage = centred(F::house, at, unit + random.below(2), unit);
            const auto is_road = [&](Point cell) { return plot.terrain[cell] == F::road; };
            return any_cell(plot, cottage, 3, is_road) && !any_cell(plot, cottage, 1, is_road) && try_outside(cottage);
        });
        scatter(random.between(8, 13), [&] {
            const int width = std::max(plot.part(random.between(60, 170)), 4);
            const int height = std::max(plot.part(random.between(60, 140)), 3);
            return try_outside(centred(F::crops, random.point_in(plot.extent), width, height));
        });
    }

    /// What gardens and alleys are to be. Until all houses stand they are scrub, which is neither vacant nor a street.
    std::vector<std::pair<Point, F>> open_lots_;
};

}  // namespace

void build_town(Plot& plot) { TownPlanner(plot).build(); }

}  // namespace realmgen::field
