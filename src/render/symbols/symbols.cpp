#include "render/symbols/symbols.hpp"

#include "render/style/inks.hpp"
#include "render/symbols/sketches.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

constexpr float smallest_outline = 5;

/// A ringed disc, a square or a dot. Nomads' castles are triangles, and sites are diamonds.
void draw_plain(Brush& brush, const Style& style, const Symbol& symbol, Rgba color) {
    const auto layer = [&](float radius, Rgba ink) {
        const auto at = [&](float x, float y) { return symbol.centre + Vec2{x, y} * radius; };
        if (symbol.site_kind) {
            brush.polygon(std::array{at(0, -1), at(1, 0), at(0, 1), at(-1, 0)});
        } else if (symbol.kind != SettlementKind::castle) {
            brush.disc(symbol.centre, radius);
        } else if (symbol.nomadic) {
            brush.polygon(std::array{at(0, -1), at(1, 0.8F), at(-1, 0.8F)});
        } else {
            brush.polygon(std::array{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)});
        }
        brush.paint(ink);
    };
    const float radius = symbol.size / 2;
    const Rgba ink = style[Hue::ink];
    if (symbol.site_kind) return layer(radius, ink);
    if (symbol.size < smallest_outline)
        return layer(radius, with_alpha(mix(color, ink, 110), style.look == Look::ink ? 255 : 170));
    const bool is_capital = symbol.kind == SettlementKind::capital;
    layer(radius, ink);
    layer(radius - 1, is_capital ? style[Hue::gold] : color);
    if (is_capital) layer(radius / 2, mix(color, ink, 64));
}

/// The style's, for the site's own kind, or else for the drawing that suits it, or else for all sites.
const SymbolChoice* choice_for(const Style& style, const Symbol& symbol) {
    const std::string_view kind = symbol.site_kind.value_or(name_of(symbol.kind));
    for (const std::string_view name :
         {kind, symbol.site_kind ? site_sketch_for(kind).name() : kind, symbol.site_kind ? "site" : kind}) {
        if (style.symbols.empty()) break;
        if (const auto found = style.symbols.find(name_key(name)); found != style.symbols.end()) return &found->second;
    }
    return nullptr;
}

}  // namespace

void draw_symbol(Brush& brush, const Style& style, const Symbol& symbol) {
    const bool is_ruined = symbol.kind == SettlementKind::ruin && !symbol.site_kind;
    Rgba color = style.is_monochrome() ? ink_of(style.nations[0]) : ink_of(symbol.color);
    if (is_ruined) color = mix(style.highlight(), style[Hue::ink], style.is_monochrome() ? 0 : 80);
    if (symbol.size < smallest_drawing) return draw_plain(brush, style, symbol, color);
    const SymbolChoice* choice = choice_for(style, symbol);
    if (choice != nullptr && choice->image) {
        const Vec2 sides = vec2_of({choice->image->extent().width, choice->image->extent().height});
        return brush.inset({choice->image},
                           Rect::around(symbol.centre, sides * (symbol.size / 2 / std::max(sides.x, sides.y))));
    }
    const Sketch sketch = choice != nullptr ? site_sketch_for(choice->drawing).sketch
                          : symbol.site_kind
                              ? site_sketch_for(*symbol.site_kind).sketch
                              : settlement_sketch(symbol.kind, symbol.nomadic, style.look, symbol.variant);
    if (style.look == Look::ink && !style.is_monochrome()) color = mix(color, style[Hue::paper], 50);
    draw_sketch(brush, style, sketch, symbol.centre, symbol.size, color);
}

}  // namespace realmgen
