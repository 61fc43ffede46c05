#include "render/shapes/realms.hpp"

#include "render/shapes/contours.hpp"
#include "render/shapes/strands.hpp"
#include "render/style/inks.hpp"
#include "render/style/pens.hpp"

namespace realmgen {
namespace {

constexpr int no_holder = -1;
/// Smoothing a line reads this far along it.
constexpr int smoothing_reach = 12;

/// In pixels, of the colour along a border, on both its sides together.
float band_width(const MapScene& scene) { return 34 * std::max(line_weight(scene.view.scale), 0.8F); }

/// The map in squares of tiles that are at least two pixels wide.
class CoarseMap {
public:
    explicit CoarseMap(const MapScene& scene)
        : scene_(scene), step_(std::max(static_cast<int>(2 / scene.view.scale + 0.01F), 1)) {}

    Point tile(Point cell) const { return {cell.x * step_ + step_ / 2, cell.y * step_ + step_ / 2}; }

    /// Of dry land on the map.
    int holder(Point cell, bool by_region) const {
        const WorldData& world = scene_.world;
        const Point at = tile(cell);
        if (!world.extent.contains(at) || is_water(world.terrain[at]) || world.region[at] == no_region)
            return no_holder;
        return by_region ? world.region[at] : *owner_at(world, at);
    }

    /// Those under the view, and a margin in cells and pixels.
    Box around_view(int cells, float pixels) const {
        const Box area = scene_.view.area;
        const int margin = cells + static_cast<int>(pixels / (scene_.view.scale * real(step_))) + 1;
        return {{area.corner.x / step_ - margin, area.corner.y / step_ - margin},
                {area.size.width / step_ + 2 * margin + 2, area.size.height / step_ + 2 * margin + 2}};
    }

    /// The point (x, y) is the north-west corner of the cell (x, y).
    Curve curve_along(std::span<const Point> corners) const {
        std::vector<Vec2> places(corners.size());
        std::transform(corners.begin(), corners.end(), places.begin(), vec2_of);
        return curve_through(relax(std::move(places)), scene_.view.scale * real(step_), scene_.view.to_pixels({}));
    }

private:
    const MapScene& scene_;
    int step_;
};

/// The sides of a corner along which a border runs.
int border_links(const CoarseMap& cells, Point corner, bool of_regions) {
    // Clockwise from the north-west, so that side n runs between cells n and n + 1.
    const std::array<Point, 4> around{corner - Point{1, 1}, corner - Point{0, 1}, corner, corner - Point{1, 0}};
    std::array<int, 4> holders{};
    for (int k = 0; k < 4; ++k) holders[k] = cells.holder(around[k], of_regions);
    int links = 0;
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        if (holders[side] == holders[next] || std::min(holders[side], holders[next]) == no_holder) continue;
        if (!of_regions || cells.holder(around[side], false) == cells.holder(around[next], false))
            links |= side_bit(side);
    }
    return links;
}

Layer<int> claims_on(const CoarseMap& cells, Box box) {
    Layer<int> owners = tabulate(box.size, [&](Point cell) { return cells.holder(cell + box.corner, false); });
    for (int round = 0; round < cells_offshore; ++round) {
        owners = tabulate(box.size, [&](Point cell) {
            int owner = owners[cell];
            if (owner == no_holder)
                for_each_side(box.size, cell, [&](Point next, int /*side*/) { owner = std::max(owner, owners[next]); });
            return box.size.on_edge(cell) ? no_holder : owner;
        });
    }
    return owners;
}

struct Dominion {
    Shape shape;
    std::vector<Curve> borders;
};

/// It is smoothed in the same pieces as the borders are, so the two agree.
void add_outline(Dominion& realm, std::span<const Crack> cracks, const CoarseMap& cells, Point shift) {
    constexpr std::array<Point, 4> starts{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const auto rival_at = [&](int k) {
        const auto [cell, side] = cracks[k % cracks.size()];
        return cells.holder(cell + shift, false) == no_holder ? no_holder
                                                              : cells.holder(cell + shift + side_steps[side], false);
    };
    const int count = count_of(cracks);
    int first = 0;
    while (first < count && rival_at(first) == rival_at(first + count - 1)) ++first;
    Contour& contour = realm.shape.emplace_back();
    std::vector<Point> piece;
    for (int k = first; k <= first + count; ++k) {
        const auto [cell, side] = cracks[k % count];
        piece.push_back(cell + shift + starts[side]);
        if (k == first || (k < first + count && rival_at(k) == rival_at(k - 1))) continue;
        const Curve curve = cells.curve_along(piece);
        contour.insert(contour.end(), curve.begin(), curve.end() - 1);
        if (rival_at(k - 1) != no_holder) realm.borders.push_back(curve);
        piece = {piece.back()};
    }
}

std::vector<Dominion> trace_realms(const MapScene& scene) {
    const CoarseMap cells(scene);
    const Box box = cells.around_view(smoothing_reach + cells_offshore, band_width(scene));
    const Layer<int> owners = claims_on(cells, box);
    std::vector<Area> bounds(scene.world.nations.size());
    for_each_point(box.size, [&](Point cell) {
        if (owners[cell] != no_holder && !lies_in(cell, bounds[owners[cell]]))
            bounds[owners[cell]] = widened(bounds[owners[cell]], cell);
    });
    std::vector<Dominion> realms(bounds.size());
    for (NationId id = 0; id < count_of(realms); ++id) {
        if (bounds[id].width == 0) continue;
        const Point corner = bounds[id].corner - Point{1, 1};
        for_each_outline(
            tabulate({bounds[id].width + 2, bounds[id].height + 2},
                     [&](Point cell) { return owners[cell + corner] == id; }),
            [&](std::span<const Crack> cracks) { add_outline(realms[id], cracks, cells, box.corner + corner); });
    }
    return realms;
}

/// The stretches of the coast that have the sea on one hand and the nation on the other.
std::vector<Curve> shores_of(const MapScene& scene, const Shape& land, NationId nation) {
    const WorldData& world = scene.world;
    std::vector<Curve> shores;
    for (const Contour& coast : land) {
        bool goes_on = false;
        for (const Vec2 point : coast) {
            bool by_sea = false;
            bool is_held = false;
            for_each_within(world.extent, floor_of(scene.view.to_map(point)), 2, [&](Point tile, int /*distance*/) {
                by_sea = by_sea || world.terrain[tile] == Terrain::sea;
                is_held = is_held || owner_at(world, tile) == nation;
            });
            if (!std::exchange(goes_on, by_sea && is_held) && goes_on) shores.emplace_back();
            if (goes_on) shores.back().push_back(point);
        }
    }
    return shores;
}

}  // namespace

std::vector<Shape> nation_shapes(const MapScene& scene) {
    std::vector<Shape> shapes;
    for (Dominion& realm : trace_realms(scene)) shapes.push_back(std::move(realm.shape));
    return shapes;
}

void draw_nation_tints(Brush& brush, const MapScene& scene, const std::shared_ptr<const Shape>& land,
                       bool tints_shores) {
    constexpr float wash = 9;
    constexpr float shore_share = 0.6F;
    /// Widths as shares of the widest, and opacities. Half of each line falls outside the nation.
    constexpr std::array<std::pair<float, float>, 3> bands{{{1, 26}, {0.6F, 40}, {0.27F, 62}}};
    const float amount = scene.style[Measure::nation_tint];
    if (amount == 0) return;
    const float widest = band_width(scene);
    std::vector<Dominion> realms = trace_realms(scene);
    brush.start_layer("Nations");
    brush.start_clip(land);
    for (NationId id = 0; id < count_of(realms); ++id) {
        if (realms[id].shape.empty()) continue;
        const auto paint = [&](float opacity) {
            brush.paint(with_alpha(ink_of(scene.world.nations[id].color), static_cast<std::uint8_t>(opacity * amount)));
        };
        const auto shape = std::make_shared<const Shape>(std::move(realms[id].shape));
        const std::vector<Curve> shores = tints_shores ? shores_of(scene, *land, id) : std::vector<Curve>();
        brush.fill(*shape);
        paint(wash);
        brush.start_clip(shape);
        for (const auto& [share, opacity] : bands) {
            for (const Curve& border : realms[id].borders) brush.polyline(border, share * widest);
            for (const Curve& shore : shores) brush.polyline(shore, share * widest * shore_share);
            paint(opacity);
        }
        brush.end_clip();
    }
    brush.end_clip();
}

std::vector<Curve> border_curves(const MapScene& scene, Measure line, float margin) {
    const CoarseMap cells(scene);
    const Network network{[&](Point corner) { return border_links(cells, corner, line == Measure::region); }};
    const Box box = cells.around_view(2, margin);
    std::vector<Point> seeds;
    const Layer<std::uint16_t>& regions = scene.world.region;
    const auto region_of = [&](Point cell) { return regions[regions.extent().clamp(cells.tile(cell))]; };
    for_each_point(box.size, [&](Point offset) {
        const Point corner = box.corner + offset;
        const int region = region_of(corner);
        const bool is_edge = region != region_of(corner - Point{1, 0}) || region != region_of(corner - Point{0, 1});
        if (is_edge && network.links(corner) != 0) seeds.push_back(corner);
    });
    std::vector<Curve> curves;
    for (const Strand& strand : trace(network, seeds)) curves.push_back(cells.curve_along(strand));
    return curves;
}

void draw_borders(Brush& brush, const MapScene& scene, const std::shared_ptr<const Shape>& land, Measure line) {
    if (pens_of(scene.style, line, scene.view.scale).empty()) return;
    const std::vector<Curve> curves = border_curves(scene, line, 2 * scene.style[line] * line_weight(scene.view.scale));
    brush.start_layer(line == Measure::region ? "Regions" : "Borders");
    brush.start_clip(land);
    draw_curves(brush, scene, curves, line);
    brush.end_clip();
}

}  // namespace realmgen
