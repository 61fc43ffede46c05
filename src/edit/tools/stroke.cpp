#include "edit/tools/stroke.hpp"

#include "algo/staircase.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"

namespace realmgen::editing {
namespace {

/// Distances count in these parts of a tile.
constexpr int fine = 32;

int fine_distance(Point at, Point from, Point to) {
    const Point along = to - from;
    const Point offset = at - from;
    const std::int64_t length = distance_squared(from, to);
    const std::int64_t ahead = offset.x * along.x + offset.y * along.y;
    if (ahead <= 0 || ahead >= length)
        return square_root(std::int64_t{fine} * fine * distance_squared(at, ahead <= 0 ? from : to));
    const std::int64_t aside = offset.x * along.y - offset.y * along.x;
    return square_root(aside * aside * fine * fine / length);
}

/// Evenly spaced along the path, so that the work follows the stroke's length and not its number of points. A fine
/// brush has every tile, joined by edges, so that the wall or the strait that it draws has no gap.
std::vector<Point> waypoints_of(const Edit& edit) {
    std::vector<Point> tiles{edit.at ? *edit.at : edit.path.front()};
    for (const Point next : edit.path) extend_straight(tiles, next);

    std::vector<Point> waypoints;
    for (int step = 0; step < count_of(tiles); step += 1 + edit.radius / 3) waypoints.push_back(tiles[step]);
    waypoints.push_back(tiles.back());
    return waypoints;
}

/// To less than `whole` either way. A hard limit would leave arcs of the brush's circle.
int softly_limited(int push) {
    return push * whole / square_root(std::int64_t{push} * push + std::int64_t{whole} * whole);
}

/// Specks and pinholes that noise leaves would look like dirt on the map, so each takes the side of what is around it.
void remove_specks(Extent map, std::vector<Dab>& dabs, int radius) {
    const int largest = std::min(1 + radius, 12);
    TileMap<int> places(dabs.size());
    for (int index = 0; index < count_of(dabs); ++index) places.add(dabs[index].at, index);
    const auto is_inside = [&](Point at) { return places.contains(at) && dabs[*places.find(at)].depth > 0; };

    for (const Dab& dab : dabs) {
        // Every speck has a tile with the other side to its north and west.
        const bool inside = dab.depth > 0;
        if (is_inside(dab.at - Point{1, 0}) == inside || is_inside(dab.at - Point{0, 1}) == inside) continue;
        const std::vector<Point> speck = spread_over(
            map, {dab.at}, [&](Point /*from*/, Point to, int /*side*/) { return is_inside(to) == inside; },
            largest + 1);
        const auto may_flip = [&](Point at) { return places.contains(at) && dabs[*places.find(at)].depth < whole / 2; };
        if (count_of(speck) > largest || !all_of(speck, may_flip)) continue;
        for (const Point at : speck) dabs[*places.find(at)] = {at, inside ? 0 : 1};
    }
}

}  // namespace

std::vector<Dab> stroke_of(const Job& job, const Edit& edit, const Lean& lean) {
    const int edge = edit.radius * fine + fine / 2;
    const int sway = edit.radius < 2 ? 0 : edit.radius * fine / 2;
    const int fringe = fringe_of(edit.radius) * fine;
    const int reach = (edge + sway + fringe) / fine;
    const std::vector<Point> waypoints = waypoints_of(edit);
    const Extent map = job.world.extent;

    Area window;
    for (const Point at : waypoints)
        window = widened(widened(window, map.clamp(at - Point{reach, reach})), map.clamp(at + Point{reach, reach}));
    // How far inside the fringe's farthest edge each tile is.
    Layer<int> nearness({window.width, window.height});
    for (std::size_t step = 1; step < waypoints.size(); ++step) {
        const Point from = waypoints[step - 1];
        const Point to = waypoints[step];
        for_each_within(map, to, reach + manhattan_distance(from, to), [&](Point at, int /*distance*/) {
            if (!lies_in(at, window)) return;
            int& near = nearness[at - window.corner];
            near = std::max(near, edge + sway + fringe - fine_distance(at, from, to));
        });
    }

    const Wobble ragged{job.random("brush").next32(), 3 + edit.radius, 72};
    std::vector<Dab> dabs;
    for_each_point(nearness.extent(), [&](Point offset) {
        if (nearness[offset] == 0) return;
        const Point at = window.corner + offset;
        const int distance = edge + sway + fringe - nearness[offset];
        const int push = sway == 0 ? 0 : softly_limited(3 * ragged.unlimited(at) + (lean ? lean(at) : 0));
        const int own_edge = edge + sway * push / whole;
        const int inside = own_edge - distance;
        if (inside > -fringe)
            dabs.push_back({at, inside > 0 ? std::max(inside * whole / own_edge, 1) : inside * whole / own_edge,
                            std::min(whole + inside * whole / fringe, whole)});
    });
    if (sway > 0) remove_specks(map, dabs, edit.radius);
    return dabs;
}

}  // namespace realmgen::editing
