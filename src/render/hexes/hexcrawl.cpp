#include "render/hexes/hexcrawl.hpp"

#include <map>

#include "art/hexes/hex_course.hpp"
#include "art/ice.hpp"
#include "base/function_ref.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/style/inks.hpp"
#include "render/symbols/symbols.hpp"

namespace realmgen {
namespace {

class HexcrawlPainter {
public:
    HexcrawlPainter(Brush& brush, const MapScene& scene, const hexes::HexData& map, const HexFrame& frame)
        : brush_(brush), scene_(scene), style_(scene.style), map_(map), frame_(frame) {}

    void draw() {
        const Overlays& show = frame_.view.overlays;
        fill_hexes();
        if (frame_.width >= least_symbol_width) draw_symbols();
        draw_coasts();
        brush_.start_layer("Rivers");
        if (show.rivers) draw_ways(Stroke::river);
        if (show.borders) draw_borders();
        brush_.start_layer("Roads");
        for (const Stroke road : {Stroke::ferry, Stroke::trail, Stroke::highway}) {
            if (show.roads) draw_ways(road);
        }
        draw_hex_grid(brush_, style_, frame_);
        draw_places();
    }

private:
    static constexpr float least_symbol_width = 14;

    bool knows(Point hex) const { return knows_hex(scene_, map_, hex); }
    bool is_wet(Point hex) const { return is_water(map_.base_at(hex)); }
    bool is_inshore(Point hex) const {
        return is_wet(hex) && map_.grid.any_neighbour(hex, [&](Point next) { return !is_wet(next) && knows(next); });
    }
    float width_of(Measure line) const { return style_[line] * frame_.width / usual_hex_width; }

    void for_each_known(FunctionRef<void(Point)> visit) const {
        frame_.for_each_hex([&](Point hex) {
            if (knows(hex)) visit(hex);
        });
    }

    Rgba color_of(Point hex) const {
        const Rgba color = hexcrawl_color(style_, map_.type_at(hex), map_.base_at(hex));
        return is_inshore(hex) ? mix(color, style_.highlight(), 90) : color;
    }

    void fill_hexes() {
        brush_.start_layer("Terrain");
        brush_.rectangle(brush_.page());
        brush_.paint(style_[Hue::paper]);
        std::map<std::array<std::uint8_t, 3>, std::vector<Point>> by_color;
        for_each_known([&](Point hex) {
            const Rgba color = color_of(hex);
            by_color[{color.red, color.green, color.blue}].push_back(hex);
        });
        for (const auto& [color, hexes] : by_color) {
            // As one shape, in which the sides that they share leave no seam.
            Shape shape;
            for (const Point hex : hexes) {
                Contour& corners = shape.emplace_back();
                for (int side = 0; side < hexes::hex_sides; ++side) corners.push_back(frame_.corner_of(hex, side));
            }
            brush_.fill(std::move(shape));
            brush_.paint({color[0], color[1], color[2]});
        }
    }

    /// A place's symbol is the one symbol of its hex.
    void draw_symbols() {
        Layer<bool> has_place(map_.grid.size);
        for (const Settlement& place : map_.settlements) has_place[place.at] = true;
        for (const Site& site : map_.sites) has_place[site.at] = true;
        brush_.start_layer("Symbols");
        std::map<std::pair<int, bool>, int> signs;
        for_each_known([&](Point hex) {
            if (has_place[hex]) return;
            const auto [sign, is_new] = signs.try_emplace({map_.terrain[hex], is_inshore(hex)});
            const Terrain base = looks_of(map_.type_at(hex), map_.terrain[hex]);
            if (is_new)
                sign->second = brush_.make_sign(
                    [&] { draw_terrain_symbol(brush_, style_, base, color_of(hex), {}, frame_.width); });
            brush_.imprint(sign->second, frame_.centre_of(hex));
        });
    }

    void draw_coasts() {
        brush_.start_layer("Coast");

        for_each_known([&](Point hex) {
            map_.grid.for_each_neighbour(hex, [&](Point next, int side) {
                if (is_wet(next) && !is_wet(hex) && knows(next))
                    brush_.line(frame_.corner_of(hex, side), frame_.corner_of(hex, side + 1), width_of(Measure::coast));
            });
        });
        brush_.paint(style_[Hue::coast]);
    }

    /// Each nation's line runs just inside its own hexes.
    void draw_borders() {
        constexpr float inset = 0.085F;
        std::vector<std::vector<std::array<Vec2, 2>>> lines(map_.nations.size());
        std::vector<std::array<Vec2, 2>> between;
        for_each_known([&](Point hex) {
            const std::optional<NationId> owner = map_.owner(hex);
            if (!owner) return;
            const auto is_own = [&](int side) {
                const Point next = map_.grid.beside(hex, side % hexes::hex_sides);
                return map_.grid.size.contains(next) && map_.owner(next) == owner;
            };
            // Where the line goes on into a neighbour, it ends on the side that they share.
            const auto end_at = [&](int corner, int other_side, int far_corner) {
                const Vec2 at = frame_.corner_of(hex, corner);
                return at +
                       ((is_own(other_side) ? frame_.corner_of(hex, far_corner) : frame_.centre_of(hex)) - at) * inset;
            };
            map_.grid.for_each_neighbour(hex, [&](Point next, int side) {
                if (map_.owner(next).value_or(*owner) == *owner || !knows(next)) return;
                lines[*owner].push_back({end_at(side, side + 5, side + 5), end_at(side + 1, side + 1, side + 2)});
                between.push_back({frame_.corner_of(hex, side), frame_.corner_of(hex, side + 1)});
            });
        });
        brush_.start_layer("Borders");
        for (NationId nation = 0; nation < count_of(lines); ++nation) {
            for (const auto& [from, to] : lines[nation])
                brush_.line(from, to, frame_.width * 0.08F * style_[Measure::nation_tint]);
            brush_.paint(with_alpha(ink_of(map_.nations[nation].color), 215));
        }
        // Two pale colours would not show by themselves.
        for (const auto& [from, to] : between) brush_.line(from, to, width_of(Measure::border));
        brush_.paint(style_[Hue::border]);
    }

    /// A link is of the lesser kind of its two ends, so that a trail stays one up to the highway that it joins.
    Stroke road_between(Point hex, Point next) const {
        const auto either_is = [&](RoadKind kind) {
            return map_.road_kind[hex] == kind || map_.road_kind[next] == kind;
        };
        if (map_.road_kind[hex] == RoadKind::ferry && is_wet(hex)) return Stroke::ferry;
        return either_is(RoadKind::trail) ? Stroke::trail : Stroke::highway;
    }

    void draw_ways(Stroke stroke) {
        constexpr int stretches = 8;
        const bool is_river = stroke == Stroke::river;
        for_each_known([&](Point hex) {
            const int links = is_river ? map_.river[hex] : map_.road[hex];
            if (links == 0 || (is_river && is_wet(hex))) return;
            std::array<Vec2, hexes::hex_sides> corners{};
            for (int side = 0; side < hexes::hex_sides; ++side) corners[side] = frame_.corner_of(hex, side);
            for (const HexArm& arm : arms_of(corners, links, is_river, stretches)) {
                if (is_river || road_between(hex, map_.grid.beside(hex, arm.side)) == stroke)
                    trace_stroke(brush_, style_, stroke, arm.points, frame_.width, map_.river_width[hex]);
            }
        });
        paint_stroke(brush_, style_, stroke);
    }

    void draw_places() {
        constexpr std::array<float, 4> sizes{0.66F, 0.54F, 0.44F, 0.48F};
        const auto middle = [&](Point hex) { return frame_.centre_of(hex) + Vec2{0, frame_.width * 0.1F}; };
        brush_.start_layer("Places");
        for (const Site& site : map_.sites)
            draw_symbol(brush_, style_, site_symbol(middle(site.at), frame_.width * 0.5F, site.kind));
        for (const Settlement& place : map_.settlements) {
            const Nation& nation = map_.nations[place.nation];
            if (knows(place.at))
                draw_symbol(brush_, style_,
                            {middle(place.at), frame_.width * sizes[static_cast<int>(place.kind)], place.kind,
                             nation.nomadic, nation.color});
        }
    }

    Brush& brush_;
    const MapScene& scene_;
    const Style& style_;
    const hexes::HexData& map_;
    const HexFrame& frame_;
};

}  // namespace

void draw_hexcrawl(Brush& brush, const MapScene& scene, const hexes::HexData& map, const HexFrame& frame) {
    HexcrawlPainter(brush, scene, map, frame).draw();
}

}  // namespace realmgen
