// Where hexes lie in a picture.
#pragma once

#include "art/view.hpp"
#include "hex/hex_grid.hpp"

namespace realmgen {

/// A hex's form, where it is 1 from flat side to flat side.
struct HexForm {
    float pitch;  ///< From one row of pointy tops to the next.
    float tip;    ///< From the middle to a point.
};

inline constexpr HexForm regular_hex{887.F / 1024, 887.F / 1536};

/// The start of a side, clockwise, from the middle of a hex that is 1 wide.
Vec2 hex_corner(HexTop top, HexForm form, int side);

class HexFrame {
public:
    /// With `may_grow`, a picture of the whole map is made large enough to show every hex whole.
    HexFrame(const hexes::HexOverlay& overlay, const View& framing, HexForm form, bool may_grow);

    Vec2 centre_of(Point hex) const;
    Vec2 corner_of(Point hex, int side) const { return centre_of(hex) + corners_[side % hexes::hex_sides]; }
    /// The hex that would be there if the map had no edge.
    Point hex_at(Vec2 pixel) const;

    /// Calls visit(hex) for each that may show, row by row.
    void for_each_hex(auto visit) const {
        const Point first = grid.size.clamp(hex_at({}) - Point{1, 1});
        const Point last = grid.size.clamp(hex_at(vec2_of({size.width, size.height})) + Point{1, 1});
        for_each_point({last.x - first.x + 1, last.y - first.y + 1}, [&](Point step) { visit(first + step); });
    }

    hexes::HexOverlay grid;
    View view;    ///< Shifted, so that its tiles lie under their hexes.
    Extent size;  ///< Of the picture.
    float width;  ///< Of a hex, in pixels.

private:
    Vec2 as_pointy(Vec2 at) const { return grid.is_flat() ? Vec2{at.y, at.x} : at; }

    HexForm form_;
    Vec2 origin_;  ///< The middle of the first hex.
    std::array<Vec2, hexes::hex_sides> corners_{};
};

}  // namespace realmgen
