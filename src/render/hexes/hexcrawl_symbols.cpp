// The colours, symbols and strokes of the hexcrawl look.
#include <vector>

#include "render/hexes/hexcrawl.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

/// Drawings run from -10 to 10 each way. Each of these is a line or, with a shade, a shape that hides what is behind.
struct SymbolPart {
    std::vector<Vec2> points;
    int shade = 0;  ///< How much darker than the ground it is filled, up to 255, or lighter if it is negative.
    bool is_lined = true;
};
using SymbolDrawing = std::vector<SymbolPart>;

/// Appends `parts`, scaled and then moved.
void add(SymbolDrawing& drawing, SymbolDrawing parts, Vec2 to, float scale = 1) {
    for (SymbolPart& part : parts) {
        for (Vec2& point : part.points) point = to + point * scale;
        drawing.push_back(std::move(part));
    }
}

SymbolDrawing repeated(const SymbolDrawing& parts, std::initializer_list<Vec2> places) {
    SymbolDrawing drawing;
    for (const Vec2 place : places) add(drawing, parts, place);
    return drawing;
}

/// By Terrain.
std::array<SymbolDrawing, terrain_count> make_symbols() {
    const SymbolDrawing tuft{{{{-2, -2}, {-0.8F, 1}}}, {{{0, -3}, {0, 1}}}, {{{2, -2}, {0.8F, 1}}}};
    const SymbolDrawing tree{{{{0, 2}, {0, 5}}},
                             {{{-2, 2.2F},
                               {-3.8F, 1},
                               {-4, -1.2F},
                               {-2.8F, -2.4F},
                               {-2.2F, -4.2F},
                               {0, -5.2F},
                               {2.2F, -4.2F},
                               {2.8F, -2.4F},
                               {4, -1.2F},
                               {3.8F, 1},
                               {2, 2.2F},
                               {-2, 2.2F}},
                              70}};
    const SymbolDrawing peak{{{{-8, 7}, {-3.5F, -1}, {0, -8}, {8, 7}}, -90, false},
                             {{{0, -8}, {8, 7}, {1.5F, 7}, {2.4F, 2}, {-0.4F, -1.5F}}, 110, false},
                             {{{-8, 7}, {-3.5F, -1}, {0, -8}, {8, 7}}}};
    const SymbolDrawing hill{
        {{{-6.5F, 2}, {-4.6F, -0.8F}, {-2.4F, -2.6F}, {0, -3.2F}, {2.4F, -2.6F}, {4.6F, -0.8F}, {6.5F, 2}}, 28}};
    const SymbolDrawing wave{
        {{{-5, 0.6F}, {-3.6F, -0.6F}, {-1.8F, -0.7F}, {0, 0}, {1.8F, 0.7F}, {3.6F, 0.6F}, {5, -0.6F}}}};
    const SymbolDrawing dune{{{{-6, 2}, {-3, 0.6F}, {0, -2.4F}, {2.6F, -0.4F}, {6, 1.4F}}},
                             {{{0, -2.4F}, {0.2F, 0}, {-0.8F, 2}}}};
    const SymbolDrawing dash{{{{-2, 0}, {2, 0}}}};

    SymbolDrawing mountains;
    add(mountains, peak, {4.4F, -0.4F}, 0.72F);
    add(mountains, peak, {-2, 0.6F});
    SymbolDrawing steppe = repeated(dash, {{-5.5F, 3}, {5.5F, 3}, {0, 6}});
    add(steppe, tuft, {0, 0.5F});
    SymbolDrawing swamp =
        repeated(dash, {{-5, 2.4F}, {-1.5F, 2.4F}, {1.5F, 2.4F}, {5, 2.4F}, {-3.2F, 5}, {3.2F, 5}, {0, 7.4F}});
    add(swamp, tuft, {0, 0}, 1.9F);
    const SymbolDrawing flake{{{{0, -4.6F}, {0, 4.6F}}}, {{{-4, -2.3F}, {4, 2.3F}}}, {{{-4, 2.3F}, {4, -2.3F}}}};
    return {repeated(tuft, {{-3.5F, -0.5F}, {3.5F, 4}}),
            repeated(tree, {{0, -2.6F}, {-4.8F, 2.6F}, {4.8F, 2.6F}}),
            mountains,
            repeated(wave, {{0, 1}}),
            repeated(wave, {{-1, -1}, {1, 3}}),
            repeated(hill, {{2.8F, -1}, {-2.4F, 3}}),
            steppe,
            repeated(dune, {{-2, -1.5F}, {2, 4}}),
            swamp,
            repeated(flake, {{0, 1}})};
}

/// How dark each terrain's lines are. What slows a traveller most stands out most.
constexpr std::array<int, terrain_count> symbol_darkness{70, 170, 205, 42, 24, 165, 95, 115, 160, 70};

}  // namespace

Rgba hexcrawl_color(const Style& style, const TerrainType& type, Terrain base) {
    return type.color ? mix(ink_of(*type.color), style[Hue::paper], 70) : style[base];
}

void draw_terrain_symbol(Brush& brush, const Style& style, Terrain base, Rgba ground, Vec2 centre, float width) {
    static const auto symbols = make_symbols();
    const bool is_cool = is_water(base) || base == Terrain::snow;
    const Rgba ink = luma_of(ground) < 100 ? paper_white : style[is_cool ? Hue::water_names : Hue::ink];
    const float zoom = width / 31;
    std::vector<Vec2> points;
    for (const SymbolPart& part : symbols[static_cast<int>(base)]) {
        points.clear();
        // A little low, to leave room for the number.
        for (const Vec2 point : part.points) points.push_back(centre + (point + Vec2{0, 1.6F}) * zoom);
        if (part.shade != 0) {
            brush.polygon(points);
            brush.paint(mix(ground,
                            part.shade < 0            ? paper_white
                            : base == Terrain::forest ? Rgba{20, 90, 40}
                                                      : style[Hue::ink],
                            std::abs(part.shade)));
        }
        if (!part.is_lined) continue;
        brush.polyline(points, zoom * 0.68F);
        brush.paint(mix(ground, ink, symbol_darkness[static_cast<int>(base)]));
    }
}

void trace_stroke(Brush& brush, const Style& style, Stroke stroke, std::span<const Vec2> points, float width,
                  int weight) {
    const std::array pens{style[Measure::river] * (0.56F + 0.077F * static_cast<float>(weight)),
                          style[Measure::highway], style[Measure::trail], style[Measure::ferry]};
    const float pen = pens[static_cast<int>(stroke)] * width / usual_hex_width;
    if (stroke < Stroke::trail) return brush.polyline(points, pen);
    const std::size_t dash_points = stroke == Stroke::trail ? 3 : 2;
    for (std::size_t first = 1; first + dash_points <= points.size(); first += 4)
        brush.polyline(points.subspan(first, dash_points), pen);
}

void paint_stroke(Brush& brush, const Style& style, Stroke stroke) {
    constexpr std::array hues{Hue::river, Hue::highway, Hue::trail, Hue::ferry};
    brush.paint(style[hues[static_cast<int>(stroke)]]);
}

}  // namespace realmgen
