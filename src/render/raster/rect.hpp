// Upright rectangles in a picture.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "art/image.hpp"
#include "art/vec2.hpp"

namespace realmgen {

struct Rect {
    Vec2 low;
    Vec2 high;

    static Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Rect everything() { return {{-1e9F, -1e9F}, {1e9F, 1e9F}}; }
    /// It overlaps no other, and with() a point it is that point.
    static constexpr Rect nothing() { return {everything().high, everything().low}; }
    static Rect holding(std::span<const Vec2> points) {
        Rect bounds = nothing();
        for (const Vec2 point : points) bounds = bounds.with(point);
        return bounds;
    }

    float width() const { return high.x - low.x; }
    float height() const { return high.y - low.y; }
    Vec2 centre() const { return (low + high) * 0.5F; }
    Rect grown(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Rect moved(Vec2 by) const { return {low + by, high + by}; }
    Rect with(Vec2 at) const { return with(Rect{at, at}); }
    Rect with(const Rect& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    /// Clockwise.
    std::vector<Vec2> corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
    bool overlaps(const Rect& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
    bool contains(const Rect& other) const {
        return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
    }
};

/// The pixel or the cell that a position is in.
constexpr Point floor_of(Vec2 at) {
    const auto below = [](float value) {
        return static_cast<int>(value) - (value < static_cast<float>(static_cast<int>(value)) ? 1 : 0);
    };
    return {below(at.x), below(at.y)};
}

inline Rect rect_of(Box box) {
    return {vec2_of(box.corner), vec2_of(box.corner + Point{box.size.width, box.size.height})};
}

/// The whole pixels that a rectangle touches.
inline Box box_around(const Rect& rect) {
    const Point corner = floor_of(rect.low);
    return {corner,
            {static_cast<int>(std::ceil(rect.high.x)) - corner.x, static_cast<int>(std::ceil(rect.high.y)) - corner.y}};
}

/// It may be empty.
constexpr Box shared_part(Box one, Box other) {
    const Point corner{std::max(one.corner.x, other.corner.x), std::max(one.corner.y, other.corner.y)};
    const int right = std::min(one.corner.x + one.size.width, other.corner.x + other.size.width);
    const int bottom = std::min(one.corner.y + one.size.height, other.corner.y + other.size.height);
    return {corner, {std::max(right - corner.x, 0), std::max(bottom - corner.y, 0)}};
}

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
