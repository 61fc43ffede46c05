#include "render/lettering/annotate.hpp"

#include "render/style/inks.hpp"

namespace realmgen {
namespace {

/// Adds a band just inside `rect`.
void add_band(Brush& brush, const Rect& rect, float width) {
    const Rect inner = rect.grown(-width);
    for (const Rect& side : {Rect{rect.low, {rect.high.x, inner.low.y}}, Rect{rect.low, {inner.low.x, rect.high.y}},
                             Rect{{rect.low.x, inner.high.y}, rect.high}, Rect{{inner.high.x, rect.low.y}, rect.high}})
        brush.rectangle(side);
}

/// A heavy rule and, `depth` inside `rect`, a fine one.
void draw_double_rule(Brush& brush, const Style& style, const Rect& rect, float depth) {
    add_band(brush, rect, depth);
    brush.paint(style[Hue::paper]);
    add_band(brush, rect, std::max(std::round(depth / 4), 1.0F));
    add_band(brush, rect.grown(1 - depth), 1);
    brush.paint(style[Hue::ink]);
}

/// A margin of bare paper, a heavy rule, and a bar of black and white degrees.
void draw_graduated_frame(Brush& brush, const Style& style, const Rect& page, float depth) {
    const float unit = std::max(std::round(depth / 12), 1.0F);
    const Rect bar = page.grown(3 * unit - depth);
    add_band(brush, page, depth);
    brush.paint(style[Hue::paper]);
    add_band(brush, bar.grown(3 * unit), unit);
    add_band(brush, bar, 1);
    add_band(brush, page.grown(1 - depth), 1);
    const Rect inner = page.grown(-depth);
    const auto add_degrees = [&](float Vec2::*along, float Vec2::*across) {
        const float span = inner.high.*along - inner.low.*along;
        const int count = static_cast<int>(span / (depth * 5)) * 2 + 1;
        for (int degree = 0; degree < count; degree += 2) {
            Rect near = bar;
            near.low.*along =
                inner.low.*along + std::round(span * static_cast<float>(degree) / static_cast<float>(count));
            near.high.*along =
                inner.low.*along + std::round(span * static_cast<float>(degree + 1) / static_cast<float>(count));
            Rect far = near;
            near.high.*across = inner.low.*across;
            far.low.*across = inner.high.*across;
            brush.rectangle(near);
            brush.rectangle(far);
        }
    };
    add_degrees(&Vec2::x, &Vec2::y);
    add_degrees(&Vec2::y, &Vec2::x);
    brush.paint(style[Hue::ink]);
}

/// A rectangle with a quarter circle bitten out of each corner, of `radius` about the corners of `centres`.
Contour notched(const Rect& centres, float inset, float radius) {
    constexpr int steps = 8;
    constexpr float quarter_turn = 1.5707963F;
    const float first = std::asin(inset / radius);
    Contour contour;
    Vec2 onward{1, 0};
    for (const Vec2 corner : centres.corners()) {
        for (int step = steps; step >= 0; --step) {
            const float angle = std::lerp(first, quarter_turn - first, static_cast<float>(step) / steps);
            contour.push_back(corner + turned({std::cos(angle), std::sin(angle)}, onward) * radius);
        }
        onward = turned(onward, {0, 1});
    }
    return contour;
}

void draw_cartouche(Brush& brush, const Style& style, const Rect& bounds, float depth) {
    const float gap = depth * 0.4F;
    const Shape edge{notched(bounds, 0, depth)};
    brush.fill(edge);
    brush.paint(style[Hue::paper]);
    brush.outline(edge, gap * 0.42F);
    brush.outline({notched(bounds, gap, depth + gap)}, std::max(gap * 0.16F, 0.8F));
    brush.paint(style[Hue::ink]);
    for (const Vec2 corner : bounds.grown(-depth * 0.22F).corners()) brush.disc(corner, depth * 0.22F);
    brush.paint(style[Hue::accent]);
}

void draw_panel(Brush& brush, const Style& style, Panel panel, float rule_depth) {
    constexpr int shadow_opacity = 22;
    if (panel.framed && style.look == Look::ink) {
        draw_cartouche(brush, style, panel.bounds, rule_depth);
    } else if (panel.framed) {
        for (const float spread : {1.0F, 2.0F, 3.0F}) {
            brush.rectangle(panel.bounds.moved({1, 2}).grown(spread));
            brush.paint(with_alpha(style[Hue::ink], shadow_opacity));
        }
        brush.rectangle(panel.bounds);
        brush.paint(style[Hue::paper]);
        draw_double_rule(brush, style, panel.bounds, rule_depth);
    }
    const Vec2 corner = panel.bounds.low;
    for (Figure& figure : panel.figures) {
        for (Vec2& point : figure.points) point = point + corner;
        figure.width > 0 ? brush.polyline(figure.points, figure.width, figure.dashes) : brush.polygon(figure.points);
        brush.paint(figure.color);
    }
    for (Symbol& symbol : panel.symbols) {
        symbol.centre = symbol.centre + corner;
        draw_symbol(brush, style, symbol);
    }
    for (Inscription& label : panel.labels) {
        label.move(corner);
        brush.write(std::move(label));
    }
}

}  // namespace

void annotate(Brush& brush, const Style& style, const PageLayout& layout) {
    if (has_drawn_symbols(style.look)) {
        brush.start_layer("Ornaments");
        for (const auto& [sketch, centre, size] : layout.ornaments)
            draw_sketch(brush, style, sketch, centre, size, style[Hue::accent]);
        brush.start_layer("Places");
        for (const Symbol& symbol : layout.symbols) draw_symbol(brush, style, symbol);
    }
    brush.start_layer("Names");
    for (PlacedLabel label : layout.labels) {
        label.anchor = anchor_of(label.subject, label.id);
        brush.write(std::move(label));
    }
    brush.start_layer("Key");
    for (const Panel& panel : layout.panels)
        draw_panel(brush, style, panel, std::max(std::round(layout.frame / 2), 4.0F));
    if (layout.frame == 0) return;
    brush.start_layer("Frame");
    (style.look == Look::ink ? draw_graduated_frame : draw_double_rule)(brush, style, brush.page(), layout.frame);
}

std::vector<Rect> clearings_of(const PageLayout& layout) {
    std::vector<Rect> clearings;
    for (const Symbol& symbol : layout.symbols) clearings.push_back(symbol.bounds());
    for (const Panel& panel : layout.panels) clearings.push_back(panel.bounds);
    for (const Ornament& ornament : layout.ornaments)
        clearings.push_back(Rect::around(ornament.centre, Vec2{0.6F, 0.6F} * ornament.size));
    for (const PlacedLabel& label : layout.labels) {
        const TextStyle& type = label.style;
        for (const Letter& letter : label.letters) {
            // With the gaps of a name that is widely spaced.
            const Rect ink = bounds_of(letter, type).grown(-type.halo);
            const Vec2 gap = letter.direction * (type.spacing * type.size);
            clearings.push_back(ink.moved(gap).with(ink.moved(gap * -1)));
        }
    }
    return clearings;
}

}  // namespace realmgen
