#include "battlefield/capital.hpp"

#include <climits>

namespace realmgen::field {
namespace {

Point toward_corner(int corner) { return side_steps[corner] + side_steps[(corner + 1) % 4]; }

/// Of a bailey whose corners are not cut.
Structure box_of(const Plot& plot, const Bailey& bailey) {
    const auto [north, east, south, west] = bailey.reach;
    return {F::yard, plot.centre - Point{west, north}, west + east + 1, north + south + 1};
}

Tile beyond(const Plot& plot, int side) { return plot.handle.tile(plot.tile + side_steps[side]).value_or(Tile{}); }

bool is_unbridged(const Plot& plot, Point cell) {
    return plot.terrain[cell] == F::shallows || plot.terrain[cell] == F::deep_water;
}

}  // namespace

Capital::Capital(Plot& on, F rampart) : Mason(on), wall(rampart) {
    for (int side = 0; side < 4; ++side) {
        // It keeps back from a shore or a cliff.
        const F far_out = plot.terrain[plot.centre + side_steps[side] * plot.part(420)];
        const bool is_hemmed_in =
            far_out == F::cliff || plot.open_water[plot.centre + side_steps[side] * plot.part(420)];
        reach[side] = plot.part(random.between(335, 365) - (is_hemmed_in ? 50 : 0));
    }
}

void Capital::choose_ward(FunctionRef<Bailey(int corner)> ward_in) {
    int least = INT_MAX;
    for (int corner = 0; corner < 4; ++corner) {
        const Bailey bailey = ward_in(corner);
        // In the north, its gate and the hall's door face the same way.
        int cost = random.below(plot.span) + (toward_corner(corner).y > 0 ? 4 * plot.span : 0);
        for_each_cell(plot, box_of(plot, bailey), 2, [&](Point cell) {
            if (plot.river_gap[cell] <= 0 || plot.road_gap[cell] <= 0) cost += plot.span;
            if (plot.open_water[cell]) ++cost;
        });
        if (cost >= least) continue;
        least = cost;
        ward = bailey;
        to_ward = toward_corner(corner);
    }
    // On a small field, a road may swing out that far.
    for_each_cell(plot, box_of(plot, ward), 0, [&](Point cell) {
        const Point offset = cell - plot.centre;
        const int side = std::abs(offset.x) < std::abs(offset.y) ? 2 + to_ward.x : 1 - to_ward.y;
        while (plot.road_gap[cell] <= 0 && is_in_ward(cell)) --ward.reach[side];
    });
}

bool Capital::is_in_ward(Point cell) const {
    const Point offset = cell - plot.centre;
    return offset.y >= -ward.reach[0] && offset.x <= ward.reach[1] && offset.y <= ward.reach[2] &&
           offset.x >= -ward.reach[3];
}

Point Capital::ward_middle() const {
    return plot.centre + Point{(ward.reach[1] - ward.reach[3]) / 2, (ward.reach[2] - ward.reach[0]) / 2};
}

void Capital::pave(const Structure& box, int margin, F floor) {
    for_each_cell(plot, box, margin, [&](Point cell) {
        if (is_vacant(cell)) plot.terrain[cell] = floor;
    });
}

bool Capital::is_thoroughfare(Point cell) const {
    const Point offset = cell - plot.centre;
    return plot.road_gap[cell] <= 0 || std::min(std::abs(offset.x), std::abs(offset.y)) <= avenue / 2;
}

/// Over whatever is there.
void Capital::lay_way(Point from, Point step, int length, int width) {
    for (int along = 0; along < length; ++along) {
        const Structure stretch =
            centred(F::road, from + step * along, step.x == 0 ? width : 1, step.x == 0 ? 1 : width);
        for_each_cell(plot, stretch, 0, [&](Point cell) {
            F& kind = plot.terrain[cell];
            kind = is_unbridged(plot, cell) || kind == F::bridge ? F::bridge : F::road;
        });
    }
}

/// Where no road comes in, one may still leave by a gate: for open country, or for a pier.
void Capital::lay_avenues() {
    int gates = count_of(plot.road_arms);
    bool may_have_pier = gates > 0;
    const int first = open_side(plot, random.below(4));
    for (int turn = 0; turn < 4; ++turn) {
        const int side = (first + turn) % 4;
        if ((plot.world.road[plot.tile] & side_bit(side)) != 0) continue;
        const Point way = side_steps[side];
        const Point gate = plot.centre + way * reach[side];
        const bool is_dry = (plot.world.river[plot.tile] & side_bit(side)) == 0;
        const bool has_pier = may_have_pier && is_dry && plot.open_water[plot.centre + way * plot.part(420)];
        const bool has_lane = gates == 0 || (is_dry && beyond(plot, side).walkable && (gates < 2 || random.chance(40)));
        // A camp has no lane along its rampart for a street to end at.
        const int length = has_pier || has_lane || wall == F::wall ? reach[side] - avenue / 2 : reach[side] / 2;
        for (int step = 0; step < length; ++step) pave(centred(F::road, plot.centre + way * step, avenue, avenue), 0);
        if (!has_pier && !has_lane) continue;
        const int outside = has_pier ? plot.part(450) - reach[side] : 2;
        lay_way(gate - way * 2, way, outside + 3, avenue);
        if (!has_pier) fade_out(gate + way * outside, heading_of(side), avenue);
        may_have_pier = may_have_pier && !has_pier;
        ++gates;
    }
}

void Capital::fortify(std::vector<Bailey> baileys) {
    baileys.push_back(ward);
    level_ground(baileys, ground, false);
    lay_avenues();
    for_each_cell(plot, box_of(plot, ward), 0, [&](Point cell) { plot.terrain[cell] = F::yard; });
    enclose(wall, unit, [&](Point cell) { return is_inside(cell); });
    // The ward's gate faces the street that runs east and west.
    const int gate_row = to_ward.y < 0 ? -ward.reach[2] : -ward.reach[0];
    lay_way({ward_middle().x, plot.centre.y + to_ward.y * gate_row}, {0, -to_ward.y}, gate_row, unit / 2 * 2);
    enclose(wall, wall == F::wall ? std::max(unit - 1, 2) : 0, [&](Point cell) { return is_in_ward(cell); });
}

void Capital::raise_hall(F hall, int side) { place(centred(hall, ward_middle(), side, side)); }

std::optional<Capital::Crossing> Capital::crossing_from(Point cell, Point step, const Components& banks) const {
    // A sliver is not worth a bridge, unless a gate leads onto it.
    const auto is_bank = [&](Point at) {
        return banks.at(at) >= 0 && (banks.area(banks.at(at)) >= unit * unit || plot.terrain[at] == F::bridge);
    };
    int length = 1;
    while (is_inside(cell + step * length) && is_unbridged(plot, cell + step * length)) ++length;
    const Point far = cell + step * length;
    if (length == 1 || !is_bank(cell) || !is_bank(far)) return std::nullopt;
    const int width = std::max(unit - 1, 2);
    const Structure bridge =
        step.x == 0 ? Structure{F::bridge, cell, width, length + 1} : Structure{F::bridge, cell, length + 1, width};
    const auto lies_near = [&](F kind, int margin) {
        return any_cell(plot, bridge, margin, [&](Point at) { return plot.terrain[at] == kind; });
    };
    const bool is_needed = banks.at(far) != banks.at(cell);
    const bool is_by_wall = lies_near(wall, unit);
    if (!is_needed && (is_by_wall || length > 3 * unit || lies_near(F::bridge, plot.part(170)))) return std::nullopt;
    // The best is needed, short, clear of the wall and in line with streets.
    int cost = 2 * length + (is_needed && !is_by_wall ? 0 : plot.span);
    for (const Point end : {cell - step * 2, far + step * 2}) cost += plot.terrain[end] == F::road ? 0 : unit;
    return Crossing{bridge, cost};
}

std::optional<Capital::Crossing> Capital::best_crossing() const {
    const auto is_land = [&](Point cell) {
        return is_inside(cell) && plot.is_walkable(cell) && !is_unbridged(plot, cell);
    };
    const Components banks(plot.extent, [&](int y, std::span<std::uint8_t> row) {
        for (int x = 0; x <= plot.span; ++x) row[x] = is_land({x, y}) ? 1 : 0;
    });
    std::optional<Crossing> best;
    for_each_point(plot.extent, [&](Point cell) {
        if (!is_land(cell)) return;
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const std::optional<Crossing> crossing = crossing_from(cell, step, banks);
            if (crossing && (!best || crossing->cost < best->cost)) best = crossing;
        }
    });
    return best;
}

void Capital::build_bridges() {
    constexpr int most_bridges = 6;
    for (int count = 0; count < most_bridges && !plot.river_arms.empty(); ++count) {
        const std::optional<Crossing> best = best_crossing();
        if (!best) return;
        for_each_cell(plot, best->bridge, 0, [&](Point cell) {
            if (is_unbridged(plot, cell)) plot.terrain[cell] = F::bridge;
        });
        pave(best->bridge, 0);
    }
}

void Capital::set_up_stalls(const Structure& market) {
    for_each_cell(plot, market, 0, [&](Point cell) {
        const Structure stall{F::tent, cell, 2, 1};
        const auto is_taken = [&](Point part) { return plot.terrain[part] != F::yard || is_thoroughfare(part); };
        const auto is_blocked = [&](Point near) { return !plot.is_walkable(near) || is_in_ward(near); };
        const bool is_in_row = (std::abs(cell.y - plot.centre.y) - avenue / 2) % std::min(unit, 3) == 1;
        if (is_in_row && !any_cell(plot, stall, 0, is_taken) && !any_cell(plot, stall, 1, is_blocked) &&
            (unit == 2 || random.chance(90))) {
            place(stall);
            pave(stall, 1, F::yard);
        }
    });
}

void Capital::mark_nooks() {
    for_each_point(plot.extent, [&](Point cell) {
        if (plot.terrain[cell] < F::wall && !is_in_ward(cell)) return;
        for_each_cell(plot, {wall, cell, 1, 1}, 1, [&](Point near) { plot.zones[near] = is_inside(near) ? 2 : 0; });
    });
}

}  // namespace realmgen::field
