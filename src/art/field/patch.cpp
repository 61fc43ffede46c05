#include "art/field/patch.hpp"

namespace realmgen {

Rim Sample::rim_at(float threshold) const {
    constexpr float least_slope = 0.012F;
    const float steepness = std::max(length(slope), least_slope);
    return {(value - threshold) / steepness, slope * (-1 / steepness)};
}

float Patch::wobble(std::uint32_t seed, Point pixel, int bumps) const {
    return ripple(seed, middle_of(place(pixel)) * (static_cast<float>(bumps) / (period * tile_pixels)), bumps);
}

Rim Patch::roughened(Rim rim, Point pixel, float roughness) const {
    constexpr int bumps = 5;
    return {rim.inside + roughness * wobble(1, pixel, bumps), rim.outward};
}

Rim Patch::smooth_rim(Point pixel, float roughness) const {
    Around<float> values{};
    for (int cell = 0; cell < count_of(cells); ++cell) values[cell] = static_cast<float>(fullness[cell]) / 9;
    return roughened(spline(values, pixel).rim_at(0.48F), pixel, roughness);
}

Sample Patch::spline(const Around<float>& values, Point pixel) {
    using Three = std::array<float, 3>;
    const auto weights = [](float t) { return Three{(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2}; };
    const auto growths = [](float t) { return Three{t - 1, 1 - 2 * t, t}; };
    const Vec2 part = middle_of(pixel) * (1.F / tile_pixels);
    const auto sum = [&](const Three& across, const Three& down) {
        float total = 0;
        for (int cell = 0; cell < count_of(values); ++cell) total += values[cell] * across[cell % 3] * down[cell / 3];
        return total;
    };
    const Vec2 slope{sum(growths(part.x), weights(part.y)), sum(weights(part.x), growths(part.y))};
    return {sum(weights(part.x), weights(part.y)), slope * (1.F / tile_pixels)};
}

}  // namespace realmgen
