#include "render/hexes/hexcrawl.hpp"

#include "art/hexes/hex_course.hpp"
#include "art/ice.hpp"
#include "art/tiles/tile_canvas.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/lettering/inks.hpp"
#include "render/lettering/symbols.hpp"

namespace realmgen {
namespace {

class HexcrawlPainter {
public:
    HexcrawlPainter(const hexes::HexData& map, const HexFrame& frame) : map_(map), frame_(frame), image_(frame.size) {}

    Image draw() && {
        const Overlays& show = frame_.view.overlays;
        fill_hexes();
        if (frame_.width >= least_symbol_width) draw_symbols();
        draw_coasts();
        if (show.rivers) draw_ways(Stroke::river);
        if (show.borders) draw_borders();
        for (const Stroke road : {Stroke::ferry, Stroke::trail, Stroke::highway}) {
            if (show.roads) draw_ways(road);
        }
        draw_hex_grid(image_, frame_, false);
        draw_places();
        return std::move(image_);
    }

private:
    static constexpr float least_symbol_width = 14;

    bool is_wet(Point hex) const { return is_water(map_.base_at(hex)); }

    Rgba color_of(Point hex) const {
        const Rgba color = hexcrawl_color(map_.type_at(hex), map_.base_at(hex));
        const bool is_inshore = is_wet(hex) && map_.grid.any_neighbour(hex, [&](Point next) { return !is_wet(next); });
        return is_inshore ? mix(color, {226, 244, 246}, 110) : color;
    }

    void fill_hexes() {
        Point last{-1, -1};
        Rgba color = hexcrawl_paper;
        for_each_point(frame_.size, [&](Point pixel) {
            if (const Point hex = frame_.hex_at(middle_of(pixel)); hex != last) {
                last = hex;
                color = map_.grid.size.contains(hex) ? color_of(hex) : hexcrawl_paper;
            }
            image_[pixel] = color;
        });
    }

    /// A place's symbol is the one symbol of its hex.
    void draw_symbols() {
        Layer<bool> has_place(map_.grid.size);
        for (const Settlement& place : map_.settlements) has_place[place.at] = true;
        for (const Site& site : map_.sites) has_place[site.at] = true;
        frame_.for_each_hex([&](Point hex) {
            if (!has_place[hex])
                draw_terrain_symbol(brush_, looks_of(map_.type_at(hex), map_.terrain[hex]), color_of(hex),
                                    frame_.centre_of(hex), frame_.width);
        });
    }

    void draw_coasts() {
        frame_.for_each_hex([&](Point hex) {
            map_.grid.for_each_neighbour(hex, [&](Point next, int side) {
                if (is_wet(next) && !is_wet(hex))
                    brush_.line(frame_.corner_of(hex, side), frame_.corner_of(hex, side + 1), frame_.width * 0.042F);
            });
        });
        brush_.paint({52, 92, 128});
    }

    /// Each nation's line runs just inside its own hexes.
    void draw_borders() {
        constexpr float inset = 0.085F;
        std::vector<std::vector<std::array<Vec2, 2>>> lines(map_.nations.size());
        std::vector<std::array<Vec2, 2>> between;
        frame_.for_each_hex([&](Point hex) {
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
                if (map_.owner(next).value_or(*owner) == *owner) return;
                lines[*owner].push_back({end_at(side, side + 5, side + 5), end_at(side + 1, side + 1, side + 2)});
                between.push_back({frame_.corner_of(hex, side), frame_.corner_of(hex, side + 1)});
            });
        });
        for (NationId nation = 0; nation < count_of(lines); ++nation) {
            for (const auto& [from, to] : lines[nation]) brush_.line(from, to, frame_.width * 0.08F);
            brush_.paint(with_alpha(ink_of(map_.nations[nation].color), 215));
        }
        // Two pale colours would not show by themselves.
        for (const auto& [from, to] : between) brush_.line(from, to, frame_.width * 0.028F);
        brush_.paint(dark_ink);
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
        frame_.for_each_hex([&](Point hex) {
            const int links = is_river ? map_.river[hex] : map_.road[hex];
            if (links == 0 || (is_river && is_wet(hex))) return;
            std::array<Vec2, hexes::hex_sides> corners{};
            for (int side = 0; side < hexes::hex_sides; ++side) corners[side] = frame_.corner_of(hex, side);
            for (const HexArm& arm : arms_of(corners, links, is_river, stretches)) {
                if (is_river || road_between(hex, map_.grid.beside(hex, arm.side)) == stroke)
                    trace_stroke(brush_, stroke, arm.points, frame_.width, map_.river_width[hex]);
            }
        });
        paint_stroke(brush_, stroke);
    }

    void draw_places() {
        constexpr std::array<float, 4> sizes{0.66F, 0.54F, 0.44F, 0.48F};
        const auto middle = [&](Point hex) { return frame_.centre_of(hex) + Vec2{0, frame_.width * 0.1F}; };
        for (const Site& site : map_.sites) draw_site_symbol(brush_, middle(site.at), frame_.width * 0.5F);
        for (const Settlement& place : map_.settlements) {
            const Nation& nation = map_.nations[place.nation];
            draw_settlement_symbol(brush_, middle(place.at), frame_.width * sizes[static_cast<int>(place.kind)],
                                   place.kind, nation.nomadic, nation.color);
        }
    }

    const hexes::HexData& map_;
    const HexFrame& frame_;
    Image image_;
    Brush brush_{image_};
};

}  // namespace

Image draw_hexcrawl(const hexes::HexData& map, const HexFrame& frame) { return HexcrawlPainter(map, frame).draw(); }

}  // namespace realmgen
