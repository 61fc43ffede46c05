// Roads and rivers as curves between points on the tiles' edges, and each cell's distance from them.
#include <algorithm>
#include <climits>

#include "base/angle.hpp"
#include "battlefield/plot.hpp"

namespace realmgen::field {
namespace {

enum class Way : std::uint8_t { road, river };

/// In thousandths of a side: nothing depends on a way from farther off.
constexpr int way_reach = 260;

class Tracer {
public:
    Tracer(const Plot& plot, Way way)
        : plot_(plot), way_(way), side_(plot.span * fine), seed_(static_cast<std::uint32_t>(plot.seed)) {}

    /// In the tile's own coordinates.
    std::vector<Curve> arms(Point tile) const {
        const int mask = (way_ == Way::road ? plot_.world.road : plot_.world.river)[tile];
        std::vector<int> sides;
        for (int side = 0; side < 4; ++side) {
            if ((mask & side_bit(side)) != 0) sides.push_back(side);
        }
        const bool to_the_middle = way_ == Way::road && (plot_.world.road_kind[tile] == RoadKind::ferry ||
                                                         plot_.handle.tile(tile).value_or(Tile{}).settlement);
        std::vector<Curve> arms;
        for (const int side : sides) {
            if (to_the_middle) {
                arms.push_back(approach(tile, side));
            } else {
                arms.push_back(arm(tile, side, sides.size() == 2 ? sides[0] + sides[1] - side : -1));
            }
        }
        return arms;
    }

private:
    int vary(Point tile, int salt, int least, int most) const {
        const std::uint32_t bits = hash_point(seed_ + 2 * salt + static_cast<std::uint32_t>(way_), tile.x, tile.y);
        return side_ * (least + static_cast<int>(bits % (most - least + 1))) / 1000;
    }

    Point inward(int side, int length) const { return {-side_steps[side].x * length, -side_steps[side].y * length}; }

    /// Both tiles of an edge name it alike. A road and a river that share it take different halves.
    Point crossing(Point tile, int side) const {
        const Point owner = side == 0 || side == 3 ? tile + side_steps[side] : tile;
        const int axis = side % 2;
        const bool shared = (plot_.world.road[tile] & plot_.world.river[tile] & side_bit(side)) != 0;
        const bool low_half = (hash_point(seed_ + 100 + axis, owner.x, owner.y) & 1) == static_cast<unsigned>(way_);
        const int off_centre = shared ? vary(owner, axis, 150, 210) : vary(owner, axis, 0, 150);
        const int along = side_ / 2 + (low_half ? -off_centre : off_centre);
        const int across = side == 0 || side == 3 ? 0 : side_;
        return axis == 0 ? Point{along, across} : Point{across, along};
    }

    /// A cubic Bézier curve, about a cell a point.
    void extend(Curve& curve, Point a, Point b, Point c, Point d) const {
        const std::int64_t steps =
            (manhattan_distance(a, b) + manhattan_distance(b, c) + manhattan_distance(c, d)) / fine + 1;
        for (std::int64_t t = 0; t <= steps; ++t) {
            const std::int64_t u = steps - t;
            const auto blend = [&](int Point::*axis) {
                return static_cast<int>(
                    (u * u * u * a.*axis + 3 * u * u * t * b.*axis + 3 * u * t * t * c.*axis + t * t * t * d.*axis) /
                    (steps * steps * steps));
            };
            curve.push_back({blend(&Point::x), blend(&Point::y)});
        }
    }

    /// If `other` is the only other side, the two arms meet without a corner.
    Curve arm(Point tile, int side, int other) const {
        const int sway = way_ == Way::river ? 110 : 50;
        const Point edge = crossing(tile, side);
        Point hub = Point{vary(tile, 2, 500 - sway, 500 + sway), vary(tile, 3, 500 - sway, 500 + sway)};
        Point before_hub = hub - inward(side, side_ / 8);
        if (other >= 0) {
            const Point far = crossing(tile, other);
            hub = {(2 * hub.x + edge.x + far.x) / 4, (2 * hub.y + edge.y + far.y) / 4};
            before_hub = hub + Point{(edge.x - far.x) / 5, (edge.y - far.y) / 5};
        }
        Curve curve;
        extend(curve, edge, edge + inward(side, side_ / 6), before_hub, hub);
        if (way_ == Way::river) wind(curve, side, vary(tile, 4 + side, 15, 45) * (side < 2 ? 1 : -1));
        return curve;
    }

    /// One swing to each side, dying away toward both ends.
    static void wind(Curve& curve, int side, int reach) {
        const int last = count_of(curve) - 1;
        for (int index = 0; index <= last; ++index) {
            const int aside =
                reach * (sine(full_turn * index / last) * sine(full_turn / 2 * index / last) / 1024) / 1024;
            (side % 2 == 0 ? curve[index].x : curve[index].y) += aside;
        }
    }

    /// It runs straight for the last part, so that it meets a wall squarely.
    Curve approach(Point tile, int side) const {
        const Point edge = crossing(tile, side);
        const Point middle{plot_.centre.x * fine, plot_.centre.y * fine};
        const Point bend = middle - inward(side, side_ * 3 / 10);
        Curve curve;
        extend(curve, edge, edge + inward(side, side_ / 10), bend - inward(side, side_ / 10), bend);
        extend(curve, bend, bend + inward(side, side_ / 10), middle - inward(side, side_ / 10), middle);
        return curve;
    }

    const Plot& plot_;
    Way way_;
    int side_;
    std::uint32_t seed_;
};

/// For each cell, its squared distance from the nearest point above the low byte, and that point's `value` in it.
/// The least of these does not depend on the order of the points.
void stamp(const Plot& plot, Layer<int>& nearest, Point point, int value) {
    const int reach = plot.part(way_reach) * fine;
    const Point first = plot.extent.clamp({(point.x - reach) / fine, (point.y - reach) / fine});
    const Point last = plot.extent.clamp({(point.x + reach) / fine, (point.y + reach) / fine});
    if (distance_squared(plot.extent.clamp({point.x / fine, point.y / fine}), {point.x / fine, point.y / fine}) * fine *
            fine >
        2 * reach * reach)
        return;
    for (int y = first.y; y <= last.y; ++y) {
        int* row = nearest.row(y).data();
        const int down = (y * fine - point.y) * (y * fine - point.y);
        for (int x = first.x; x <= last.x; ++x)
            row[x] = std::min(row[x], (down + (x * fine - point.x) * (x * fine - point.x)) << 8 | value);
    }
}

/// Returns this tile's arms. value_of(tile) must fit a byte.
template <class ValueOf, class HalfWidthOf>
std::vector<Curve> measure(const Plot& plot, Way way, ValueOf value_of, HalfWidthOf half_width_of, Layer<int>& gaps,
                           Layer<std::uint8_t>& values) {
    const Tracer tracer(plot, way);
    const int reach = plot.part(way_reach) * fine;
    const int none = reach * reach << 8;
    gaps.fill(none);
    for_each_point({3, 3}, [&](Point place) {
        const Point offset = place - Point{1, 1};
        const Point tile = plot.tile + offset;
        if (!plot.world.extent.contains(tile)) return;
        for (const Curve& arm : tracer.arms(tile)) {
            for (const Point point : arm)
                stamp(plot, gaps, point + Point{offset.x * plot.span * fine, offset.y * plot.span * fine},
                      value_of(tile));
        }
    });
    for (int cell = 0; cell < plot.extent.area(); ++cell) {
        values[cell] = static_cast<std::uint8_t>(gaps[cell]);
        gaps[cell] = gaps[cell] == none ? reach : square_root(gaps[cell] >> 8) - half_width_of(values[cell]);
    }
    return tracer.arms(plot.tile);
}

}  // namespace

void trace_ways(Plot& plot) {
    const WorldData& world = plot.world;
    // Never so narrow that a diagonal stretch would touch only at corners, or a straight one be ragged.
    const auto scaled = [&](int at_64_cells) { return std::max(at_64_cells * plot.span / 63, fine + 2); };
    // A settlement beside a road has links but no road of its own.
    const auto road_kind = [&](Point tile) {
        return static_cast<int>(std::max(world.road_kind[tile], RoadKind::trail));
    };
    const auto road_half_width = [&](int kind) { return scaled(kind == static_cast<int>(RoadKind::trail) ? 19 : 27); };
    plot.road_arms = measure(plot, Way::road, road_kind, road_half_width, plot.road_gap, plot.road);
    for (int cell = 0; cell < plot.extent.area(); ++cell)
        plot.road[cell] = plot.road_gap[cell] <= 0 ? plot.road[cell] : 0;

    const auto river_width = [&](Point tile) { return static_cast<int>(world.river_width[tile]); };
    const auto river_half_width = [&](int width) { return scaled(14 + 4 * width); };
    plot.river_arms = measure(plot, Way::river, river_width, river_half_width, plot.river_gap, plot.river_width);
}

void lay_fords(Plot& plot) {
    const auto is_stream = [&](Point cell) {
        return plot.river_gap[cell] <= 0 &&
               (plot.terrain[cell] == FieldTerrain::deep_water || plot.terrain[cell] == FieldTerrain::shallows);
    };
    // Two arms are one river. At a confluence each needs its own ford.
    std::vector<Curve> rivers = plot.river_arms;
    if (rivers.size() == 2) {
        rivers[0].insert(rivers[0].end(), rivers[1].rbegin(), rivers[1].rend());
        rivers.pop_back();
    }
    for (const Curve& river : rivers) {
        int best = -1;
        int best_score = INT_MIN;
        for (int index = 1; index + 1 < count_of(river); ++index) {
            const Point cell{river[index].x / fine, river[index].y / fine};
            // Midway, and clear of bridges, walls and the sea.
            const int score = std::min(plot.road_gap[cell], plot.part(200) * fine) -
                              2 * std::abs(2 * index - count_of(river)) -
                              (plot.open_water[cell] || plot.zones[cell] != 0 ? 10000 : 0);
            if (is_stream(cell) && score > best_score) best = index, best_score = score;
        }
        if (best < 0) continue;
        const Point middle = river[best];
        const Point along = river[std::min(best + 2, count_of(river) - 1)] - river[std::max(best - 2, 0)];
        const int half_length = std::max(plot.part(35), 2) * fine * square_root(distance_squared(along, {}));
        for_each_within(
            plot.extent, {middle.x / fine, middle.y / fine}, plot.part(130), [&](Point cell, int /*distance*/) {
                const int ahead = (cell.x * fine - middle.x) * along.x + (cell.y * fine - middle.y) * along.y;
                if (std::abs(ahead) <= half_length && is_stream(cell)) plot.terrain[cell] = FieldTerrain::ford;
            });
    }
}

}  // namespace realmgen::field
