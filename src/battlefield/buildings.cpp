// Villages, camps, strongholds and ships.
#include <algorithm>
#include <array>

#include "base/angle.hpp"
#include "battlefield/plot.hpp"
#include "world/movement.hpp"

namespace realmgen::field {
namespace {

using F = FieldTerrain;

template <class Visit>
void for_each_cell(const Plot& plot, const Structure& box, int margin, Visit visit) {
    for_each_point({box.width + 2 * margin, box.height + 2 * margin}, [&](Point offset) {
        visit(plot.extent.clamp(box.corner + offset - Point{margin, margin}));
    });
}

Structure centred(F kind, Point centre, int width, int height) {
    return {kind, centre - Point{width / 2, height / 2}, width, height};
}

class Builder {
public:
    explicit Builder(Plot& plot) : plot_(plot), random_(plot.random("buildings")) {}

    void village() {
        clear(plot_.part(330), open_ground());
        clear(plot_.part(random_.between(45, 75)), F::yard);
        // Houses line the road, if there is one, and otherwise ring the green.
        const bool street = !plot_.road_arms.empty();
        scatter(random_.between(9, 16), [&] {
            const Point at = around(70, street ? 330 : 230);
            const bool by_road = plot_.road_gap[at] < plot_.part(75) * fine;
            return street && !by_road && random_.chance(93) ? false : try_place(house_at(at), 1);
        });
        scatter(random_.between(6, 10), [&] {
            const int width = plot_.part(random_.between(90, 200));
            const int height = plot_.part(random_.between(90, 170));
            return try_place(centred(F::crops, around(220, 400), width, height), 1);
        });
    }

    void camp() {
        clear(plot_.part(300), open_ground());
        clear(plot_.part(50), F::yard);
        scatter(1, [&] { return try_place(tent_at(around(70, 120), 65), 1); });
        scatter(random_.between(16, 26), [&] {
            const Point at = around(90, 260);
            return try_place(tent_at(at, random_.chance(35) ? 50 : 35), 1);
        });
    }

    void stronghold(bool capital, bool nomadic) {
        plot_.engagement = Engagement::siege;
        const std::vector<Point> corners = mark_bailey(capital);
        if (plot_.road_arms.empty()) lay_track();
        raise_walls();
        const int tower = std::max(plot_.part(capital ? 65 : 50), 2);
        for (const Point corner : corners) place(centred(F::tower, corner, tower, tower));
        const int keep = plot_.part(capital ? 135 : 105);
        for (int side = keep, placed = 0; placed == 0 && side > 1; --side) {
            placed = scatter(1, [&] { return try_place_inside(centred(F::keep, around(40, 200), side, side)); });
        }
        scatter(capital ? random_.between(9, 16) : random_.between(2, 4), [&] {
            const Point at = around(60, 320);
            return try_place_inside(nomadic ? tent_at(at, 50) : house_at(at));
        });
    }

private:
    F open_ground() const {
        const Terrain biome = plot_.world.terrain[plot_.tile];
        if (biome == Terrain::steppe) return F::steppe;
        if (biome == Terrain::desert) return F::sand;
        return biome == Terrain::snow ? F::snow : F::grass;
    }

    bool is_way(Point cell) const { return plot_.road_gap[cell] <= 0 || plot_.river_gap[cell] <= 0; }
    bool is_free(Point cell) const { return plot_.terrain[cell] <= F::woods || plot_.terrain[cell] == F::yard; }

    /// Distances are in thousandths of the side.
    Point around(int least, int most) {
        const int angle = random_.below(full_turn);
        return plot_.extent.clamp(plot_.centre + polar(angle, plot_.part(random_.between(least, most))));
    }

    Structure house_at(Point at) {
        const int length = std::max(plot_.part(random_.between(50, 85)), 2);
        const int breadth = std::max(plot_.part(50), 2);
        return random_.chance(65) ? centred(F::house, at, length, breadth) : centred(F::house, at, breadth, length);
    }

    Structure tent_at(Point at, int size) const {
        return centred(F::tent, at, std::max(plot_.part(size), 2), std::max(plot_.part(size), 2));
    }

    void clear(int radius, F ground) {
        const std::uint32_t seed = random_.next32();
        for_each_within(plot_.extent, plot_.centre, radius, [&](Point cell, int distance) {
            // The rim is frayed.
            const bool spared =
                distance * 100 > radius * radius * static_cast<int>(70 + hash_point(seed, cell.x / 2, cell.y / 2) % 40);
            if (!spared && plot_.terrain[cell] <= F::rocks) plot_.terrain[cell] = ground;
        });
    }

    /// Returns how many of `count` found room.
    template <class Try>
    int scatter(int count, Try try_one) {
        int placed = 0;
        for (int attempt = 0; attempt < 60 * count && placed < count; ++attempt) placed += try_one() ? 1 : 0;
        return placed;
    }

    void place(const Structure& structure) {
        for_each_cell(plot_, structure, 0, [&](Point cell) {
            if (plot_.terrain[cell] != F::gate && plot_.road_gap[cell] > 0) plot_.terrain[cell] = structure.kind;
        });
        if (structure.kind != F::crops) plot_.structures.push_back(structure);
    }

    /// A free margin all round means that no building can ever close a way.
    bool try_place(const Structure& structure, int margin) {
        bool fits = true;
        for_each_cell(plot_, structure, 0,
                      [&](Point cell) { fits = fits && is_free(cell) && !plot_.extent.on_edge(cell); });
        if (fits)
            for_each_cell(plot_, structure, margin, [&](Point cell) {
                fits = fits && plot_.is_walkable(cell) && plot_.terrain[cell] != F::crops;
            });
        if (fits) place(structure);
        return fits;
    }

    bool try_place_inside(const Structure& structure) {
        // Seen from the south, the keep hides what stands right behind it.
        bool hidden = false;
        for_each_cell(plot_, {F::yard, structure.corner, structure.width, structure.height + 3}, 0,
                      [&](Point cell) { hidden = hidden || plot_.terrain[cell] == F::keep; });
        return !hidden && plot_.zones[plot_.extent.clamp(structure.corner)] != 0 && try_place(structure, 1);
    }

    /// A rectangle of uneven sides with some corners cut off. Returns where the towers go.
    std::vector<Point> mark_bailey(bool capital) {
        std::array<int, 4> reach{};
        for (int& length : reach) length = plot_.part(capital ? random_.between(230, 290) : random_.between(160, 235));
        std::array<int, 4> cuts{};
        const int roundness = random_.pick(std::array{0, 35, 100});
        std::vector<Point> corners;
        for (int side = 0; side < 4; ++side) {
            const int next = (side + 1) % 4;
            cuts[side] = random_.chance(roundness) ? std::min(reach[side], reach[next]) * 2 / 5 : 0;
            const auto corner = [&](int less_on_this, int less_on_next) {
                const auto out = [](int toward, int length) {
                    return Point{side_steps[toward].x * length, side_steps[toward].y * length};
                };
                return plot_.centre + out(side, reach[side] - less_on_this) + out(next, reach[next] - less_on_next);
            };
            // A short cut gets one tower, in its middle.
            if (cuts[side] < plot_.part(80)) {
                corners.push_back(corner(cuts[side] / 2, cuts[side] / 2));
            } else {
                corners.insert(corners.end(), {corner(0, cuts[side]), corner(cuts[side], 0)});
            }
        }
        level_ground(reach, cuts, !capital && random_.chance(45));
        return corners;
    }

    void level_ground(const std::array<int, 4>& reach, const std::array<int, 4>& cuts, bool with_moat) {
        const int apron = std::max(plot_.part(with_moat ? 80 : 48), 2);
        for_each_point(plot_.extent, [&](Point cell) {
            const Point offset = cell - plot_.centre;
            const std::array inside{reach[0] + offset.y, reach[1] - offset.x, reach[2] - offset.y, reach[3] + offset.x};
            int depth = plot_.span;
            for (int side = 0; side < 4; ++side)
                depth = std::min({depth, inside[side], inside[side] + inside[(side + 1) % 4] - cuts[side]});
            plot_.zones[cell] = depth >= 0 ? 1 : 0;
            F& kind = plot_.terrain[cell];
            // The walls stand on firm ground, with a clear field of fire beyond it.
            const bool stays = depth < -apron ? depth < -plot_.part(100) || kind > F::rocks : is_way(cell);
            if (!stays) kind = depth >= 0 ? F::yard : open_ground();
            const bool moat = with_moat && depth < -1 && depth > -apron && plot_.river_gap[cell] > 0;
            if (moat) kind = plot_.road_gap[cell] <= 0 ? F::bridge : F::deep_water;
        });
    }

    /// With no road, the gate faces open country.
    void lay_track() {
        int side = random_.below(4);
        for (int turn = 0;
             turn < 4 && !is_passable(plot_.world.terrain[plot_.world.extent.clamp(plot_.tile + side_steps[side])]);
             ++turn)
            side = (side + 1) % 4;
        for (int step = 0; step < plot_.part(400); ++step) {
            const Point along = plot_.centre + Point{side_steps[side].x * step, side_steps[side].y * step};
            for_each_within(plot_.extent, along, 1, [&](Point cell, int /*distance*/) {
                const bool wet = plot_.river_gap[cell] <= 0 || plot_.terrain[cell] == F::deep_water;
                plot_.terrain[cell] = wet ? F::bridge : F::road;
            });
        }
    }

    void raise_walls() {
        std::vector<Point> rim;
        for_each_point(plot_.extent, [&](Point cell) {
            bool outermost = false;
            if (plot_.zones[cell] != 0)
                for_each_cell(plot_, {F::wall, cell, 1, 1}, 1,
                              [&](Point next) { outermost = outermost || plot_.zones[next] == 0; });
            if (outermost) rim.push_back(cell);
        });
        for (const Point cell : rim)
            plot_.terrain[cell] =
                plot_.terrain[cell] == F::road || plot_.terrain[cell] == F::bridge ? F::gate : F::wall;
        for (const Point cell : rim) {
            // From each gate's north-west cell.
            if (plot_.terrain[cell] != F::gate || plot_.terrain[cell - Point{1, 0}] == F::gate ||
                plot_.terrain[cell - Point{0, 1}] == F::gate)
                continue;
            Structure gate{F::gate, cell, 1, 1};
            while (plot_.terrain[cell + Point{gate.width, 0}] == F::gate) ++gate.width;
            while (plot_.terrain[cell + Point{0, gate.height}] == F::gate) ++gate.height;
            plot_.structures.push_back(gate);
            const bool across = gate.width > gate.height;
            place(centred(F::tower, cell - (across ? Point{2, 0} : Point{0, 2}), 3, 3));
            place(centred(F::tower, cell + (across ? Point{gate.width + 1, 0} : Point{0, gate.height + 1}), 3, 3));
        }
    }

    Plot& plot_;
    Random random_;
};

}  // namespace

void build_settlement(Plot& plot) {
    const std::optional<SettlementId> id = plot.handle.tile(plot.tile).value_or(Tile{}).settlement;
    if (!id) return;
    const Settlement& settlement = plot.world.settlements[*id];
    const bool nomadic = plot.world.nations[settlement.nation].nomadic;
    Builder builder(plot);
    if (is_seat(settlement)) return builder.stronghold(settlement.kind == SettlementKind::capital, nomadic);
    nomadic ? builder.camp() : builder.village();
}

void moor_ships(Plot& plot) {
    plot.engagement = Engagement::boarding;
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
