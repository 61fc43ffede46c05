#include "hex/cover.hpp"

namespace realmgen::hexes {

Cover::Cover(const HexOverlay& overlay) : grid_(overlay), hexes_(overlay.map), bounds_(overlay.size) {
    const auto small = [](int number) { return static_cast<std::int16_t>(number); };
    const Point step = grid_.is_flat() ? Point{0, 1} : Point{1, 0};
    const int length = grid_.is_flat() ? grid_.map.height : grid_.map.width;
    for_each_point(grid_.map, [&](Point tile) {
        // Away from the edges, each row of hexes covers its tiles in one repeating pattern.
        const int along = grid_.is_flat() ? tile.y : tile.x;
        const bool repeats = along >= 2 * grid_.span && along < length - grid_.span;
        const Point hex =
            repeats ? hex_over(tile - Point{step.x * grid_.span, step.y * grid_.span}) + step : grid_.hex_over(tile);
        hexes_[tile] = {small(hex.x), small(hex.y)};
        Bounds& bounds = bounds_[hex];
        if (bounds.east == 0) bounds = {small(tile.x), small(tile.y), 0, 0};
        bounds = {std::min(bounds.west, small(tile.x)), bounds.north, std::max(bounds.east, small(tile.x + 1)),
                  small(tile.y + 1)};
    });
}

std::vector<Point> Cover::line(Point from, Point to) const {
    std::vector<Point> hexes;
    for (Point at = from; at != to; hexes.push_back(at)) {
        const Point last = at;
        grid_.for_each_neighbour(last, [&](Point next, int /*side*/) {
            if (grid_.distance(next, to) < grid_.distance(at, to)) at = next;
        });
    }
    return hexes;
}

std::vector<Point> Cover::hexes_along(std::span<const Point> tiles) const {
    // How far back a path is looked over for where it comes near itself.
    constexpr int memory = 8;
    std::vector hexes{hex_over(tiles.front())};
    for (const Point tile : tiles) {
        if (hex_over(tile) == hexes.back()) continue;
        for (const Point next : line(hexes.back(), hex_over(tile))) {
            const auto near = std::find_if(hexes.end() - std::min(count_of(hexes), memory), hexes.end(),
                                           [&](Point at) { return grid_.distance(at, next) <= 1; });
            hexes.erase(near + 1, hexes.end());
            if (hexes.back() != next) hexes.push_back(next);
        }
    }
    return hexes;
}

}  // namespace realmgen::hexes
