#include "render/lettering/annotate.hpp"

#include "render/lettering/inks.hpp"
#include "render/lettering/layout.hpp"
#include "render/lettering/symbols.hpp"

namespace realmgen {
namespace {

constexpr Rgba panel_paper{248, 241, 222};
constexpr int shadow_opacity = 22;

Box box_of(const Rect& rect) {
    return {{static_cast<int>(rect.low.x), static_cast<int>(rect.low.y)},
            {static_cast<int>(rect.width()), static_cast<int>(rect.height())}};
}

/// Paints a band just inside `rect`.
void paint_band(Image& image, const Rect& rect, float width, Rgba color) {
    const Rect inner = rect.grown(-width);
    for (const Rect& side : {Rect{rect.low, {rect.high.x, inner.low.y}}, Rect{rect.low, {inner.low.x, rect.high.y}},
                             Rect{{rect.low.x, inner.high.y}, rect.high}, Rect{{inner.high.x, rect.low.y}, rect.high}})
        paint(image, box_of(side), color);
}

/// A heavy rule and, `depth` inside `rect`, a fine one.
void paint_double_rule(Image& image, const Rect& rect, float depth) {
    paint_band(image, rect, depth, panel_paper);
    paint_band(image, rect, std::max(std::round(depth / 4), 1.0F), dark_ink);
    paint_band(image, rect.grown(1 - depth), 1, mix(dark_ink, panel_paper, 60));
}

void draw_marks(Brush& brush, std::span<const Symbol> symbols, std::span<const PlacedLabel> labels) {
    for (const Symbol& symbol : symbols) {
        if (symbol.site) {
            draw_site_symbol(brush, symbol.centre, symbol.size);
        } else {
            draw_settlement_symbol(brush, symbol.centre, symbol.size, symbol.kind, symbol.nomadic, symbol.color);
        }
    }
    for (const PlacedLabel& label : labels) draw_letters(brush, label.letters, label.style);
}

void draw_panel(Image& image, Brush& brush, Panel panel, float rule_depth) {
    if (panel.framed) {
        for (const float spread : {1.0F, 2.0F, 3.0F})
            paint(image, box_of(panel.bounds.moved({1, 2}).grown(spread)), dark_ink, shadow_opacity);
        paint(image, box_of(panel.bounds), panel_paper);
        paint_double_rule(image, panel.bounds, rule_depth);
    }
    const Vec2 corner = panel.bounds.low;
    for (Figure& figure : panel.figures) {
        for (Vec2& point : figure.points) point = point + corner;
        if (figure.width > 0) {
            brush.polyline(figure.points, figure.width);
        } else {
            brush.polygon(figure.points);
        }
        brush.paint(figure.color);
    }
    for (Symbol& symbol : panel.symbols) symbol.centre = symbol.centre + corner;
    for (PlacedLabel& label : panel.labels) {
        for (Letter& letter : label.letters) letter.origin = letter.origin + corner;
    }
    draw_marks(brush, panel.symbols, panel.labels);
}

}  // namespace

void annotate_atlas(Image& image, const WorldData& world, const View& view) {
    PageLayout layout = lay_out(world, view, Backdrop::atlas);
    Brush brush(image);
    draw_marks(brush, layout.symbols, layout.labels);
    for (Panel& panel : layout.panels)
        draw_panel(image, brush, std::move(panel), std::max(std::round(layout.frame / 2), 4.0F));
    const Vec2 size{static_cast<float>(image.extent().width), static_cast<float>(image.extent().height)};
    if (layout.frame > 0) paint_double_rule(image, {{}, size}, layout.frame);
}

void annotate_with_names(Image& image, const WorldData& world, const View& view, Backdrop backdrop,
                         const PlaceFit* fit) {
    if (!view.overlays.labels) return;
    Brush brush(image);
    draw_marks(brush, {}, lay_out(world, view, backdrop, fit).labels);
}

}  // namespace realmgen
