#include "art/hexes/hex_frame.hpp"

namespace realmgen {

Vec2 hex_corner(HexTop top, HexForm form, int side) {
    const float shoulder = form.pitch - form.tip;
    const std::array<Vec2, hexes::hex_sides> pointy{
        {{0, -form.tip}, {0.5F, -shoulder}, {0.5F, shoulder}, {0, form.tip}, {-0.5F, shoulder}, {-0.5F, -shoulder}}};
    if (top == HexTop::pointy) return pointy[side % hexes::hex_sides];
    const Vec2 turned = pointy[(side + 4) % hexes::hex_sides];
    return {-turned.y, turned.x};
}

HexFrame::HexFrame(const hexes::HexOverlay& overlay, const View& framing, HexForm form, bool may_grow)
    : grid(overlay),
      view(framing),
      size(framing.size()),
      width(static_cast<float>(overlay.span) * framing.scale),
      form_(form) {
    for (int side = 0; side < hexes::hex_sides; ++side) corners_[side] = hex_corner(grid.top, form, side) * width;
    // Hexes of another form drift from their tiles, so the two agree in the middle of the view.
    const Point middle = grid.hex_over(view.area.corner + Point{view.area.size.width / 2, view.area.size.height / 2});
    const Vec2 over_tiles = view.to_pixels(vec2_of(grid.centre_of(middle)) * (1.F / hexes::HexOverlay::unit));
    if (may_grow && view.area.size == grid.map) {
        const Vec2 counts = as_pointy(vec2_of({grid.size.width, grid.size.height}));
        const Vec2 whole = as_pointy({counts.x + 0.5F, (counts.y - 1) * form.pitch + 2 * form.tip}) * width;
        size = {static_cast<int>(std::ceil(whole.x)), static_cast<int>(std::ceil(whole.y))};
        origin_ = as_pointy({0.5F, form.tip}) * width;
    } else {
        const Vec2 exact = over_tiles - centre_of(middle);
        origin_ = {std::round(exact.x), std::round(exact.y)};
    }
    view.shift = centre_of(middle) - over_tiles;
}

Vec2 HexFrame::centre_of(Point hex) const {
    const Vec2 at = as_pointy(vec2_of(hex));
    const bool is_pushed = ((grid.is_flat() ? hex.x : hex.y) & 1) != 0;
    return origin_ + as_pointy({at.x + (is_pushed ? 0.5F : 0), at.y * form_.pitch}) * width;
}

Point HexFrame::hex_at(Vec2 pixel) const {
    const Vec2 at = as_pointy(pixel - origin_) * (1 / width);
    const auto upper = static_cast<int>(std::floor(at.y / form_.pitch));
    const auto across = [&](int row) { return at.x - ((row & 1) != 0 ? 0.5F : 0); };
    const float off_middle = std::abs(across(upper) - std::floor(across(upper) + 0.5F));
    const float lower_edge = form_.tip - 2 * off_middle * (2 * form_.tip - form_.pitch);
    const int row = at.y - static_cast<float>(upper) * form_.pitch < lower_edge ? upper : upper + 1;
    const auto column = static_cast<int>(std::floor(across(row) + 0.5F));
    return grid.is_flat() ? Point{row, column} : Point{column, row};
}

}  // namespace realmgen
