#include "render/lettering/type_styles.hpp"

#include "render/lettering/inks.hpp"

namespace realmgen {
namespace {

constexpr Rgba water_ink{28, 72, 118};
constexpr Rgba soft_halo = with_alpha(paper_white, 170);
constexpr Rgba faint_halo = with_alpha(paper_white, 120);
constexpr Rgba water_halo{214, 232, 238, 110};

constexpr TextStyle nation_type{50, dark_ink, Face::regular, 0.3F, 3, soft_halo, 0.8F};
constexpr TextStyle river_type{17, water_ink, Face::italic, 0.06F, 1.8F, soft_halo, 0.1F};
constexpr TextStyle site_type{19, {84, 24, 40}, Face::italic, 0.03F, 2, with_alpha(paper_white, 200), 0.15F};

/// By SettlementKind.
constexpr auto settlement_types = std::to_array<TextStyle>({
    {30, {28, 20, 16}, Face::regular, 0.03F, 2.5F, with_alpha(paper_white, 215), 0.3F},
    {22, dark_ink, Face::regular, 0.02F, 2, soft_halo, 0.1F},
    {18, {52, 42, 34}, Face::regular, 0.02F, 1.8F, soft_halo},
    {18, {70, 62, 58}, Face::italic, 0.03F, 1.8F, soft_halo, 0.1F},
});

/// By FeatureKind.
constexpr auto feature_types = std::to_array<TextStyle>({
    {42, with_alpha(water_ink, 220), Face::italic, 0.2F, 0, water_halo},
    {22, water_ink, Face::italic, 0.08F, 1.2F, water_halo},
    {19, water_ink, Face::italic, 0.04F, 1.5F, soft_halo},
    {19, {70, 38, 16}, Face::regular, 0.22F, 2.8F, with_alpha(paper_white, 200), 0.25F},
    {21, {52, 42, 34}, Face::italic, 0.06F, 1.8F, faint_halo, 0.1F},
    {22, {20, 58, 28}, Face::italic, 0.1F, 2, {226, 238, 200, 170}, 0.15F},
    {22, {112, 68, 24}, Face::italic, 0.14F, 1.8F, faint_halo, 0.1F},
});

/// Pixel art is dark and busy, so over it the letters are `light` and have a solid dark edge.
TextStyle fitted(const PageDraft& draft, TextStyle style, float growth, Rgba light) {
    constexpr Rgba edge{24, 20, 30, 235};
    constexpr float edge_per_em = 0.04F;
    const float size = std::max(std::round(style.size * draft.unit * growth), smallest_type);
    const float zoom = size / style.size;
    style.size = size;
    style.halo *= std::max(zoom, 0.6F);
    style.weight *= zoom;
    // Names must stand clear of the symbols and numbers under them.
    if (draft.backdrop == Backdrop::hexcrawl && style.halo_color.alpha > water_halo.alpha)
        style.halo_color.alpha = 235, style.halo *= 1.2F;
    if (draft.backdrop == Backdrop::tiles) {
        style.color = light;
        style.halo = 1.2F + style.size * edge_per_em;
        style.halo_color = edge;
    }
    return style;
}

/// Pale colours are darkened most, so that every nation's name is as easy to read.
Rgba darkened(Rgba color) {
    constexpr int lightest = 56;

    return mix({0, 0, 0}, color, 255 * lightest / std::max(luma_of(color), lightest));
}

}  // namespace

TextStyle nation_style(const PageDraft& draft, Color color, float growth) {
    TextStyle style = nation_type;
    style.color = darkened(ink_of(color));
    return fitted(draft, style, growth, mix(ink_of(color), paper_white, 190));
}

TextStyle feature_style(const PageDraft& draft, FeatureKind kind, float growth) {
    constexpr Rgba foam{206, 232, 250};
    return fitted(draft, feature_types[static_cast<std::size_t>(kind)], growth, foam);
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
