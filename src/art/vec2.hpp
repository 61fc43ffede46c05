// Positions in a picture. The pixel (x, y) covers x to x + 1.
#pragma once

#include <cmath>

#include "realmgen/point.hpp"

namespace realmgen {

struct Vec2 {
    float x = 0;
    float y = 0;
};

constexpr Vec2 vec2_of(Point at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }
constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }

}  // namespace realmgen
