#include "render/style/pens.hpp"

#include "art/ice.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

// In pixels a tile. Below these, the line is left out.
constexpr float least_region_scale = 3;
constexpr float least_casing_scale = 2.5F;
constexpr float least_trail_scale = 1.5F;

constexpr float dot_length = 0.1F;

}  // namespace

std::vector<PenStyle> pens_of(const Style& style, Measure line, float scale) {
    const bool inked = style.look == Look::ink;
    // Among trees and hills, dots and dashes are lost if they shrink far.
    const float width = style[line] * (inked && line != Measure::trail ? std::max(0.8F / line_weight(scale), 1.0F) : 1);
    if (width == 0) return {};
    // It lifts a line off woods and rock.
    const PenStyle verge{with_alpha(style[Hue::paper], inked ? 255 : 110), width + 2};
    switch (line) {
        case Measure::highway:
            if (inked) return {{style[Hue::highway], width, {3.8F * width, 2.3F * width}}};
            if (scale < least_casing_scale)
                return {{mix(style[Hue::highway_edge], style[Hue::highway], 36), 0.7F * width}};
            return {{with_alpha(style[Hue::highway_edge], 240), width}, {style[Hue::highway], 0.51F * width}};
        case Measure::trail:
            if (scale < least_trail_scale) return {};
            if (inked) return {{style[Hue::trail], width, {2.2F * width, 3 * width}}};
            return {verge, {with_alpha(style[Hue::trail], 225), width, {3.2F * width, 2.9F * width}}};
        case Measure::ferry: return {{style[Hue::ferry], width, {dot_length, 2.8F * width}}};
        case Measure::border:
            if (!inked) return {{with_alpha(style[Hue::border], 217), width}};
            if (style[Measure::nation_tint] > 0) return {{style[Hue::border], width, {dot_length, 2.4F * width}}};
            return {{verge.color, 2 * width}, {style[Hue::border], width, {dot_length, 2 * width}}};
        case Measure::region:
            if (scale < least_region_scale) return {};
            return {{with_alpha(style[Hue::region], inked ? 255 : 120), width, {dot_length, 2.8F * width}}};
        default: return {{style[Hue::riverbank], width / 2}};
    }
}

std::optional<Rgba> own_color_of(const TerrainType& type, const Style& style) {
    constexpr Rgba paper{232, 224, 196};
    if (!type.base || !type.color || style.is_monochrome()) return std::nullopt;
    if (looks_like_ice(*type.base, *type.color))
        return style.look == Look::ink ? style[Hue::snow] : ink_of(*type.color);
    return style.look == Look::ink ? mix(ink_of(*type.color), style[Hue::paper], 130)
                                   : mix(ink_of(*type.color), paper, 56);
}

}  // namespace realmgen
