#include "render/shapes/ways.hpp"

#include <unordered_map>

#include "base/lists.hpp"
#include "render/shapes/strands.hpp"
#include "render/shapes/tint.hpp"
#include "render/style/pens.hpp"

namespace realmgen {
namespace {

/// Smooths the lines of one network, so that a branch ends where its trunk has moved to.
class Junctions {
public:
    explicit Junctions(Extent map) : map_(map) {}

    /// Trunks must come before their branches.
    std::vector<Vec2> smooth(const Strand& strand) {
        std::vector<Vec2> places;
        for (const Point tile : strand) places.push_back(vec2_of(tile) + Vec2{0.5F, 0.5F});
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

/// The view and what lies within `tiles` of it, and `pixels` and a line's width more. It may reach off the map.
Box surroundings_of(const View& view, int tiles, float pixels) {
    constexpr float widest_line = 10;  // In pixels, where a tile is small.
    const int margin = tiles + static_cast<int>((pixels + widest_line) / view.scale);
    return {view.area.corner - Point{margin, margin},
            {view.area.size.width + 2 * margin, view.area.size.height + 2 * margin}};
}

bool touches(Box box, const Strand& strand) {
    return any_of(strand, [&](Point tile) { return box.size.contains(tile - box.corner); });
}

/// In pixels with the banks, at each tile of the path.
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

/// The same number of them as `count`, evenly spread.
std::vector<float> spread_over(std::span<const float> values, int count, float factor) {
    std::vector<float> spread(count);
    for (int k = 0; k < count; ++k) {
        const float at = real(k) * real(count_of(values) - 1) / real(count - 1);
        const int before = std::min(static_cast<int>(at), count_of(values) - 2);
        spread[k] = factor * std::lerp(values[before], values[before + 1], at - real(before));
    }
    return spread;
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

/// Lines within `near` are smoothed even out of `sight`, since a branch in sight may end on them.
std::vector<Stream> trace_rivers(const MapScene& scene, Box sight, Box near) {
    constexpr float middling_width = 4;
    const WorldData& world = scene.world;
    const View& view = scene.view;
    Junctions junctions(world.extent);
    std::vector<Stream> streams;
    for (const River& river : world.rivers) {
        if (river.path.size() < 2 || !touches(near, river.path)) continue;
        std::vector<Vec2> course = junctions.smooth(river.path);
        if (!touches(sight, river.path)) continue;
        if (const auto side = outflow_side(world, river.path.back()))
            course.back() = course.back() + vec2_of(side_steps[*side]);
        Curve curve = curve_through(course, view.scale, view.to_pixels({}));
        std::vector<float> widths = spread_over(river_widths(world, river.path, view.scale), count_of(curve),
                                                scene.style[Measure::river] / middling_width);
        streams.push_back({std::move(curve), std::move(widths)});
    }
    return streams;
}

}  // namespace

Ways::Ways(const MapScene& scene, float margin) {
    const WorldData& world = scene.world;
    const View& view = scene.view;
    const Box sight = surroundings_of(view, 3, margin);
    const Box near = surroundings_of(view, 16, margin);
    if (view.overlays.rivers) rivers = trace_rivers(scene, sight, near);
    if (!view.overlays.roads) return;
    std::vector<Point> seeds;
    const Box scanned = shared_part(near, {{}, world.extent});
    for_each_point(scanned.size, [&](Point offset) {
        if (world.road[scanned.corner + offset] != 0) seeds.push_back(scanned.corner + offset);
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
        std::vector<Curve> curves;
        for (const Strand& strand : trace(network, seeds)) {
            const std::vector<Vec2> course = junctions.smooth(strand);
            if (touches(sight, strand)) curves.push_back(curve_through(course, view.scale, view.to_pixels({})));
        }
        return curves;
    };
    highways = curves_of(RoadKind::highway);
    if (!pens_of(scene.style, Measure::trail, view.scale).empty()) trails = curves_of(RoadKind::trail);
    ferries = curves_of(RoadKind::ferry);
}

void draw_curves(Brush& brush, const MapScene& scene, std::span<const Curve> curves, Measure line) {
    const float weight = line_weight(scene.view.scale);
    for (const auto& [color, width, dashes] : pens_of(scene.style, line, scene.view.scale)) {
        for (const Curve& curve : curves)
            brush.polyline(curve, width * weight, {dashes.dash * weight, dashes.gap * weight});
        brush.paint(color);
    }
}

void draw_rivers(Brush& brush, const MapScene& scene, const Ways& ways, const std::shared_ptr<const Shape>& land) {
    const float bank = (scene.style.look == Look::ink ? 1.1F : 0.85F) * std::max(line_weight(scene.view.scale), 1.0F);
    brush.start_layer("Rivers");
    // The coastline is inked on the land's side, so the water opens a gap in it at each mouth.
    brush.start_clip(land);
    for (const auto& [curve, widths] : ways.rivers) brush.tapered(curve, widths);
    brush.paint(scene.style[Hue::riverbank]);
    for (Stream stream : ways.rivers) {
        for (float& width : stream.widths) width = std::max(width - 2 * bank, 0.0F);
        brush.tapered(std::move(stream.curve), std::move(stream.widths));
    }
    brush.paint(scene.style[Hue::river]);
    brush.end_clip();
}

void draw_roads(Brush& brush, const MapScene& scene, const Ways& ways) {
    brush.start_layer("Roads");
    draw_curves(brush, scene, ways.trails, Measure::trail);
    draw_curves(brush, scene, ways.ferries, Measure::ferry);
    draw_curves(brush, scene, ways.highways, Measure::highway);
}

}  // namespace realmgen
