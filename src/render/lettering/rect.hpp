// Upright rectangles in a picture.
#pragma once

#include <algorithm>

#include "art/vec2.hpp"

namespace realmgen {

struct Rect {
    Vec2 low;
    Vec2 high;

    static Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }

    float width() const { return high.x - low.x; }
    float height() const { return high.y - low.y; }
    Vec2 centre() const { return (low + high) * 0.5F; }
    Rect grown(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Rect moved(Vec2 by) const { return {low + by, high + by}; }
    Rect with(Vec2 at) const {
        return {{std::min(low.x, at.x), std::min(low.y, at.y)}, {std::max(high.x, at.x), std::max(high.y, at.y)}};
    }
    bool overlaps(const Rect& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
    bool contains(const Rect& other) const {
        return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
    }
};

/// `offset`, turned and scaled so that its x axis lies along `axis`.
constexpr Vec2 turned(Vec2 offset, Vec2 axis) { return axis * offset.x + Vec2{-axis.y, axis.x} * offset.y; }

/// What holds `rect` once it is turned likewise.
inline Rect turned_bounds(const Rect& rect, Vec2 axis) {
    const Vec2 first = turned(rect.low, axis);
    return Rect{first, first}
        .with(turned(rect.high, axis))
        .with(turned(Vec2{rect.low.x, rect.high.y}, axis))
        .with(turned(Vec2{rect.high.x, rect.low.y}, axis));
}

}  // namespace realmgen
