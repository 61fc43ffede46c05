// Rivers, roads and the borders of regions.
#include <unordered_map>

#include "render/atlas/painting.hpp"
#include "render/atlas/strands.hpp"

namespace realmgen::atlas {
namespace {

Vec2 corner_of(Point tile) { return {real(tile.x), real(tile.y)}; }

/// Smooths the lines of one network, so that a branch ends where its trunk has moved to.
class Junctions {
public:
    explicit Junctions(Extent map) : map_(map) {}

    /// Trunks must come before their branches.
    std::vector<Vec2> smooth(const Strand& strand) {
        std::vector<Vec2> places;
        for (const Point tile : strand) places.push_back(corner_of(tile) + Vec2{0.5F, 0.5F});
        join(strand.front(), places.front());
        join(strand.back(), places.back());
        places = relax(std::move(places));
        for (std::size_t k = 0; k < strand.size(); ++k) moved_.emplace(map_.index(strand[k]), places[k]);
        return places;
    }

private:
    void join(Point tile, Vec2& place) const {
        if (const auto trunk = moved_.find(map_.index(tile)); trunk != moved_.end()) place = trunk->second;
    }

    Extent map_;
    std::unordered_map<int, Vec2> moved_;
};

/// The view and what lies within `tiles` of it, or a line's width more. It may reach off the map.
Box surroundings_of(const View& view, int tiles) {
    constexpr float widest_line = 4;  // In pixels, where a tile is small.
    const int margin = tiles + static_cast<int>(widest_line / view.scale);
    return {view.area.corner - Point{margin, margin},
            {view.area.size.width + 2 * margin, view.area.size.height + 2 * margin}};
}

Box sight_of(const View& view) { return surroundings_of(view, 3); }
/// Lines this near are smoothed even out of sight, since a branch in sight may end on them.
Box influence_on(const View& view) { return surroundings_of(view, 16); }

bool touches(Box box, const Strand& strand) {
    return std::any_of(strand.begin(), strand.end(), [&](Point tile) { return box.size.contains(tile - box.corner); });
}

struct Stream {
    std::vector<Vec2> curve;
    std::vector<float> widths;  ///< In pixels with the banks, at each tile of the path.
};

std::vector<float> river_widths(const WorldData& world, const Strand& path, float scale) {
    constexpr float easing = 0.3F;
    constexpr float spring_pixels = 30;  // Over which a source swells from nothing.
    const float weight = line_weight(scale);
    std::vector<float> widths;
    const bool leaves_lake = is_water(world.terrain[path.front()]);
    float tiles = leaves_lake ? real(world.river_width[path[1]]) / max_river_width : 0;
    for (int k = 0; k < count_of(path); ++k) {
        // The mouth holds the width of the river that this one joins.
        if (k + 1 < count_of(path)) tiles += easing * (real(world.river_width[path[k]]) / max_river_width - tiles);
        const float swell = leaves_lake ? 1 : saturate(0.25F + real(k) * scale / (spring_pixels * weight));
        widths.push_back(swell * (std::min(scale, 1.0F) * 1.2F * weight + tiles * (0.7F * scale + 2 * weight)));
    }
    return widths;
}

/// The side by which a river that ends on this tile leaves the map, if it does.
std::optional<int> outflow_side(const WorldData& world, Point mouth) {
    for (int side = 0; side < 4; ++side) {
        if ((world.river[mouth] & side_bit(side)) != 0 && !world.extent.contains(mouth + side_steps[side])) return side;
    }
    return std::nullopt;
}

void stroke_streams(Brush& brush, const View& view, const std::vector<Stream>& streams, float inset) {
    const Vec2 origin = view.to_pixels({});
    for (const Stream& stream : streams) {
        const int last = count_of(stream.curve) - 1;
        const auto width = [&](int k) {
            const float at = real(k) * real(count_of(stream.widths) - 1) / real(last);
            const int tile = std::min(static_cast<int>(at), count_of(stream.widths) - 2);
            return std::max(std::lerp(stream.widths[tile], stream.widths[tile + 1], at - real(tile)) - inset, 0.0F);
        };
        for (int k = 0; k < last; ++k)
            brush.line(stream.curve[k] + origin, stream.curve[k + 1] + origin, width(k), width(k + 1));
    }
}

/// A link is a ferry if either end is, and otherwise the lesser of its ends.
RoadKind link_kind(RoadKind one, RoadKind other) {
    if (one == RoadKind::ferry || other == RoadKind::ferry) return RoadKind::ferry;
    return one == RoadKind::trail || other == RoadKind::trail ? RoadKind::trail : RoadKind::highway;
}

int road_links(const WorldData& world, Point at, RoadKind kind) {
    int links = 0;
    for_each_side(world.extent, at, [&](Point next, int side) {
        if ((world.road[at] & side_bit(side)) != 0 && (world.road[next] & side_bit(opposite_side(side))) != 0 &&
            link_kind(world.road_kind[at], world.road_kind[next]) == kind)
            links |= side_bit(side);
    });
    return links;
}

/// The grid here is of tile corners: the point (x, y) is the north-west corner of the tile (x, y).
int region_links(const WorldData& world, Point corner) {
    // Clockwise from the north-west, so that side n runs between tiles n and n + 1.
    const std::array<Point, 4> tiles{corner - Point{1, 1}, corner - Point{0, 1}, corner, corner - Point{1, 0}};
    int links = 0;
    for (int side = 0; side < 4; ++side) {
        const Point one = tiles[side];
        const Point other = tiles[(side + 1) % 4];
        if (world.extent.contains(one) && world.extent.contains(other) && world.region[one] != world.region[other] &&
            owner_at(world, one) == owner_at(world, other))
            links |= side_bit(side);
    }
    return links;
}

}  // namespace

void draw_region_borders(const WorldData& world, const View& view, Painting& painting) {
    constexpr int overhang = 2;
    if (view.scale < least_region_scale) return;
    std::vector<Point> seeds;
    for_each_point({view.area.size.width + 2 * overhang, view.area.size.height + 2 * overhang}, [&](Point offset) {
        const Point corner = view.area.corner + offset - Point{overhang, overhang};
        if (region_links(world, corner) != 0) seeds.push_back(corner);
    });
    Brush brush(painting.image);
    for (const Strand& strand : trace({[&](Point corner) { return region_links(world, corner); }}, seeds)) {
        std::vector<Vec2> places(strand.size());
        std::transform(strand.begin(), strand.end(), places.begin(), corner_of);
        stroke(brush, view, curve_through(relax(std::move(places)), view.scale), region_line);
    }
    brush.paint(region_line.color, painting.land);
}

void draw_rivers(const WorldData& world, const View& view, Painting& painting) {
    constexpr float bank_width = 0.85F;
    Junctions junctions(world.extent);
    std::vector<Stream> streams;
    for (const River& river : world.rivers) {
        if (river.path.size() < 2 || !touches(influence_on(view), river.path)) continue;
        std::vector<Vec2> course = junctions.smooth(river.path);
        if (!touches(sight_of(view), river.path)) continue;
        if (const auto side = outflow_side(world, river.path.back()))
            course.back() = course.back() + corner_of(side_steps[*side]);
        streams.push_back({curve_through(course, view.scale), river_widths(world, river.path, view.scale)});
    }
    // The coastline is inked on the land's side, so the water opens a gap in it at each mouth.
    Brush brush(painting.image);
    stroke_streams(brush, view, streams, 0);
    brush.paint(bank_ink, painting.land);
    stroke_streams(brush, view, streams, 2 * std::max(bank_width * line_weight(view.scale), bank_width));
    brush.paint(river_water, painting.land);
}

void draw_roads(const WorldData& world, const View& view, Painting& painting) {
    std::vector<Point> seeds;
    const Box near = influence_on(view);
    for_each_point(near.size, [&](Point offset) {
        const Point at = near.corner + offset;
        if (world.extent.contains(at) && world.road[at] != 0) seeds.push_back(at);
    });
    std::vector<int> settled;
    for (const Settlement& settlement : world.settlements) {
        if (world.road[settlement.at] != 0) settled.push_back(world.extent.index(settlement.at));
    }
    std::sort(settled.begin(), settled.end());

    Junctions junctions(world.extent);
    const auto curves_of = [&](RoadKind kind) {
        const Network network{
            [&](Point at) { return road_links(world, at, kind); },
            [&](Point at) { return std::binary_search(settled.begin(), settled.end(), world.extent.index(at)); }};
        std::vector<std::vector<Vec2>> curves;
        for (const Strand& strand : trace(network, seeds)) {
            const std::vector<Vec2> course = junctions.smooth(strand);
            if (touches(sight_of(view), strand)) curves.push_back(curve_through(course, view.scale));
        }
        return curves;
    };
    Brush brush(painting.image);
    const auto draw = [&](const std::vector<std::vector<Vec2>>& curves, const LineStyle& style) {
        for (const std::vector<Vec2>& curve : curves) stroke(brush, view, curve, style);
        brush.paint(style.color);
    };
    const auto highways = curves_of(RoadKind::highway);
    if (view.scale >= least_trail_scale) {
        const auto trails = curves_of(RoadKind::trail);
        draw(trails, trail_verge);
        draw(trails, trail_line);
    }
    draw(curves_of(RoadKind::ferry), ferry_line);
    if (view.scale < least_casing_scale) return draw(highways, distant_highway_line);
    draw(highways, highway_casing);
    draw(highways, highway_line);
}

}  // namespace realmgen::atlas
