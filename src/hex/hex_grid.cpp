#include "hex/hex_grid.hpp"

#include "base/integer_math.hpp"

namespace realmgen::hexes {
namespace {

/// Flat tops are pointy ones with x and y changed round.
constexpr Point as_pointy(HexTop top, Point at) { return top == HexTop::flat ? Point{at.y, at.x} : at; }

}  // namespace

HexOverlay::HexOverlay(Extent tiles, HexOptions options) : HexGrid{{}, options.top}, map(tiles), span(options.tiles) {
    const Point sides = as_pointy(top, {map.width, map.height});
    const Point counts = as_pointy(top, {divide_up(sides.x, span), divide_up(sides.y * unit, span * row_pitch)});
    size = {counts.x, counts.y};
}

Point HexOverlay::centre_of(Point hex) const {
    const Point at = as_pointy(top, hex);
    return as_pointy(top, {(2 * at.x + 1 + (at.y & 1)) * span * unit / 2, (2 * at.y + 1) * span * row_pitch / 2});
}

Point HexOverlay::hex_over(Point tile) const {
    const Point at = as_pointy(top, {tile.x * unit + unit / 2, tile.y * unit + unit / 2});
    const Point last = as_pointy(top, {size.width - 1, size.height - 1});
    const auto nearest_in = [&](int row) {
        return as_pointy(top, {std::clamp((at.x - (row & 1) * span * unit / 2) / (span * unit), 0, last.x), row});
    };
    const int upper = std::clamp((at.y - span * row_pitch / 2) / (span * row_pitch), 0, last.y);
    const Point above = nearest_in(upper);
    const Point below = nearest_in(std::min(upper + 1, last.y));
    return gap(below, tile) < gap(above, tile) ? below : above;
}

}  // namespace realmgen::hexes
