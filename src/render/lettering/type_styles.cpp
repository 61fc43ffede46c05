#include "render/lettering/type_styles.hpp"

#include "render/style/inks.hpp"

namespace realmgen {
namespace {

struct Type {
    float size;
    Hue hue;
    Face face;
    float spacing;
    float halo;
    std::uint8_t halo_opacity;
    float weight;
};

constexpr Type nation_type{50, Hue::names, Face::regular, 0.3F, 3, 170, 0.8F};
constexpr Type river_type{17, Hue::water_names, Face::italic, 0.06F, 1.8F, 170, 0.1F};
constexpr Type site_type{19, Hue::site_names, Face::italic, 0.03F, 2, 200, 0.15F};

/// By SettlementKind.
constexpr auto settlement_types = std::to_array<Type>({
    {30, Hue::names, Face::regular, 0.03F, 2.5F, 215, 0.3F},
    {22, Hue::names, Face::regular, 0.02F, 2, 170, 0.1F},
    {18, Hue::names, Face::regular, 0.02F, 1.8F, 170, 0},
    {18, Hue::names, Face::italic, 0.03F, 1.8F, 170, 0.1F},
});

/// By FeatureKind.
constexpr auto feature_types = std::to_array<Type>({
    {42, Hue::water_names, Face::italic, 0.2F, 0, 0, 0},
    {22, Hue::water_names, Face::italic, 0.08F, 1.2F, 110, 0},
    {19, Hue::water_names, Face::italic, 0.04F, 1.5F, 170, 0},
    {19, Hue::land_names, Face::regular, 0.22F, 2.8F, 200, 0.25F},
    {21, Hue::names, Face::italic, 0.06F, 1.8F, 120, 0.1F},
    {22, Hue::forest_names, Face::italic, 0.1F, 2, 170, 0.15F},
    {22, Hue::land_names, Face::italic, 0.14F, 1.8F, 120, 0.1F},
});

/// Pixel art is dark and busy, so over it the letters are `light` and have a solid dark edge.
TextStyle fitted(const PageDraft& draft, const Type& type, float growth, Rgba light) {
    constexpr Rgba edge{24, 20, 30, 235};
    constexpr float edge_per_em = 0.04F;
    const Style& style = draft.style;
    const float size = std::max(std::round(type.size * draft.unit * growth * style[Measure::lettering]), smallest_type);
    const float zoom = size / type.size;
    TextStyle text{size,
                   style[type.hue],
                   type.face,
                   type.spacing,
                   type.halo * std::max(zoom, 0.6F),
                   with_alpha(style.highlight(), type.halo_opacity),
                   type.weight * zoom,
                   &style.fonts};
    if (style.look == Look::tiles) {
        text.color = light;
        text.halo = 1.2F + size * edge_per_em;
        text.halo_color = edge;
    } else if (style.look != Look::atlas && (type.halo > 0 || style.is_monochrome())) {
        // Names must stand clear of the lines, symbols and numbers under them.
        text.halo_color.alpha = style.is_monochrome() ? 255 : 225;
        text.halo = std::max(text.halo * 1.2F, 2 * zoom);
    }
    return text;
}

/// Pale colours are darkened most, so that every nation's name is as easy to read.
Rgba darkened(Rgba color) {
    constexpr int lightest = 56;
    return mix({0, 0, 0}, color, 255 * lightest / std::max(luma_of(color), lightest));
}

}  // namespace

TextStyle nation_style(const PageDraft& draft, Color color, float growth) {
    TextStyle text = fitted(draft, nation_type, growth, mix(ink_of(color), paper_white, 190));
    if (draft.style.look == Look::tiles) return text;
    const bool is_on_dark = luma_of(text.halo_color) < luma_of(text.color);
    text.color = is_on_dark ? mix(ink_of(color), text.color, 150) : darkened(ink_of(color));
    return text;
}

TextStyle feature_style(const PageDraft& draft, FeatureKind kind, float growth) {
    constexpr Rgba foam{206, 232, 250};
    TextStyle text = fitted(draft, feature_types[static_cast<std::size_t>(kind)], growth, foam);
    const bool is_afloat = kind == FeatureKind::bay || (kind == FeatureKind::island && draft.style.look == Look::ink);
    if (is_afloat && draft.style.look != Look::tiles)
        text.halo_color = with_alpha(mix(draft.style[Hue::lake], draft.style[Hue::sea], 90), text.halo_color.alpha);
    return text;
}

TextStyle settlement_style(const PageDraft& draft, SettlementKind kind, float growth) {
    constexpr Rgba pale_gold{255, 232, 150};
    return fitted(draft, settlement_types[static_cast<std::size_t>(kind)], growth,
                  kind == SettlementKind::capital ? pale_gold : paper_white);
}

TextStyle site_style(const PageDraft& draft, float growth) {
    constexpr Rgba pale_rose{255, 214, 220};
    return fitted(draft, site_type, growth, pale_rose);
}

TextStyle river_style(const PageDraft& draft) { return fitted(draft, river_type, draft.closeness, paper_white); }

}  // namespace realmgen
