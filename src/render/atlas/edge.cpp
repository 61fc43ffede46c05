#include "render/atlas/edge.hpp"

#include "render/shapes/scatter.hpp"

namespace realmgen::atlas {
namespace {

constexpr float full_roughness = 0.13F;
constexpr float least_ragged_scale = 9;
constexpr float fully_ragged_scale = 26;
constexpr float calm_radius = 0.4F;  // Of a tile. The raggedness dies away at its middle, which so keeps its side.

/// `at` is in tiles. The octaves are turned, so that their lattices do not line up with the tiles.
float raggedness(Vec2 at) {
    const Vec2 off_middle{at.x - std::floor(at.x) - 0.5F, at.y - std::floor(at.y) - 0.5F};
    const auto along = [&](Vec2 axis) { return Vec2{dot(at, axis), dot(at, {-axis.y, axis.x})}; };
    return ramp(0, calm_radius, length(off_middle)) *
           (smooth_noise(along({1.3F, 0.7F})) + 0.4F * smooth_noise(along({1.6F, -3.1F})));
}

}  // namespace

CoastSampler::CoastSampler(const Section& section, int first, const Plane& level, bool is_ragged)
    : outline_(section, first, level),
      origin_(section.origin + Point{first, 0}),
      cell_pixels_(section.cell_pixels),
      roughness_(is_ragged ? full_roughness * ramp(least_ragged_scale, fully_ragged_scale, section.view.scale) : 0) {}

Run CoastSampler::at(int y) {
    constexpr float far = 100;
    const Run smooth = outline_.level.at(y);
    Run distance;
    for (int k = 0; k < run_length; ++k) distance[k] = smooth[k] * far;
    if (count_in_run([&](int k) { return std::abs(smooth[k]) <= outline_plateau; }) == 0) return distance;
    Run level = smooth;
    Run east = outline_.east.at(y);
    Run south = outline_.south.at(y);
    if (roughness_ > 0) roughen(y, level, east, south);
    for (int k = 0; k < run_length; ++k) {
        const float near = edge_distance(level[k], east[k], south[k], cell_pixels_);
        distance[k] = std::abs(smooth[k]) > outline_plateau ? distance[k] : near;
    }
    return distance;
}

void CoastSampler::roughen(int y, Run& level, Run& east, Run& south) const {
    for (int k = 0; k < run_length; ++k) {
        if (std::abs(level[k]) > outline_plateau) continue;
        // The slope must include the raggedness, or the ink would swell and thin along the edge.
        const auto bump = [&](Vec2 shift) {
            return roughness_ * raggedness((vec2_of(origin_ + Point{k, y}) + shift) * (1 / cell_pixels_));
        };
        const float here = bump({0.5F, 0.5F});
        east[k] += (bump({1.5F, 0.5F}) - here) * cell_pixels_;
        south[k] += (bump({0.5F, 1.5F}) - here) * cell_pixels_;
        level[k] += here;
    }
}

}  // namespace realmgen::atlas
