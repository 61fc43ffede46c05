#include "formats/vtt/sight_lines.hpp"

#include "base/lists.hpp"
#include "battlefield/field_shape.hpp"
#include "formats/outlines/outlines.hpp"

namespace realmgen {
namespace {

constexpr int cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// 0 for a cell that blocks sight, as trace_outlines() wants it.
Layer<std::uint16_t> open_cells(const Battlefield& field) {
    Layer<std::uint16_t> open({field.width, field.height});
    for (int cell = 0; cell < open.extent().area(); ++cell) {
        const FieldTerrain kind = field.terrain[cell];
        open[cell] = field_terrain_types()[static_cast<int>(kind)].passable || kind == FieldTerrain::deep_water ? 1 : 0;
    }
    // People can see over these.
    for (const Structure& built : field.structures) {
        if (is_well(built) || is_stall(built))
            for_each_point({built.width, built.height}, [&](Point part) { open[built.corner + part] = 1; });
    }
    return open;
}

/// A corner of a cell, or the middle of its side, along an outline.
struct OutlineStop {
    Point at;
    Point heading;  ///< Zero at a corner.
    bool is_kept = false;
};

/// A line may cut the corners of cliffs, and the steps of a slanting rampart. All other corners are kept.
std::vector<OutlineStop> stops_along(const Ring& ring, const Battlefield& field) {
    const Extent cells{field.width, field.height};
    const auto edge = [&](int from) { return ring[(from + 1) % count_of(ring)] - ring[from % count_of(ring)]; };
    const auto turn = [&](int at) { return cross(edge(at - 1), edge(at)); };
    std::vector<OutlineStop> stops;
    for (int index = count_of(ring); index < 2 * count_of(ring); ++index) {
        const Point corner = ring[index - count_of(ring)];
        const bool is_step =
            std::abs(turn(index)) == 1 && turn(index) * turn(index - 1) < 0 && turn(index) * turn(index + 1) < 0;
        bool is_kept = false;
        for_each_point({2, 2}, [&](Point back) {
            const FieldTerrain kind = field.terrain[cells.index(cells.clamp(corner - back))];
            is_kept = is_kept || !cells.contains(corner - back) || kind == FieldTerrain::gate ||
                      (kind >= FieldTerrain::house && !is_step);
        });
        const int length = manhattan_distance(edge(index), {});
        const Point heading{edge(index).x / length, edge(index).y / length};
        for (int half = 0; half < 2 * length; ++half)
            stops.push_back({{2 * corner.x + half * heading.x, 2 * corner.y + half * heading.y},
                             half % 2 == 1 ? heading : Point{},
                             half == 0 && is_kept});
    }
    // It begins and ends at a corner that is kept, if there is one.
    std::rotate(stops.begin(), find_if(stops, [](const OutlineStop& stop) { return stop.is_kept; }), stops.end());
    stops.push_back(stops.front());
    return stops;
}

/// Whether a straight line from the first stop to the last passes well between the two cells beside each stop.
bool parts_the_cells(std::span<const OutlineStop> stops) {
    const Point line = stops.back().at - stops.front().at;
    const int clearance = chessboard_distance(line, {}) / 3;
    return all_of(stops, [&](const OutlineStop& stop) {
        const int to_cells = line.x * stop.heading.x + line.y * stop.heading.y;
        return stop.heading == Point{} || to_cells - std::abs(cross(line, stop.at - stops.front().at)) > clearance;
    });
}

SightLine straightened(std::span<const OutlineStop> stops) {
    // Along a flight of steps, a line that fails at one stop may do at the next.
    constexpr int look_ahead = 6;
    SightLine line{stops.front().at};
    for (int from = 0; from + 1 < count_of(stops);) {
        int farthest = from + 1;
        for (int to = from + 2; to < count_of(stops) && to <= farthest + look_ahead && !stops[to - 1].is_kept; ++to) {
            // From the corner of a step, a line along the flight would run through the middles of cells.
            const bool is_cut_corner = stops[to].heading == Point{} && !stops[to].is_kept;
            if (!is_cut_corner && parts_the_cells(stops.subspan(from, to - from + 1))) farthest = to;
        }
        from = farthest;
        line.push_back(stops[from].at);
    }
    return line;
}

}  // namespace

std::vector<SightLine> trace_sight_lines(const Battlefield& field) {
    const std::vector<std::vector<Polygon>> outlines = trace_outlines(open_cells(field), 1);
    std::vector<SightLine> lines;
    for (const Polygon& polygon : outlines.front()) {
        for (const Ring& ring : polygon) lines.push_back(straightened(stops_along(ring, field)));
    }
    return lines;
}

}  // namespace realmgen
