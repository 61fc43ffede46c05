#include "render/atlas/edge.hpp"

#include "render/atlas/scatter.hpp"

namespace realmgen::atlas {
namespace {

constexpr float full_roughness = 0.13F;
constexpr float least_ragged_scale = 9;
constexpr float fully_ragged_scale = 26;
constexpr float calm_radius = 0.4F;  // Of a tile. The raggedness dies away at its middle, which so keeps its side.

/// Smooth, from -1 to 1, with features one unit across.
float noise(Vec2 at) {
    const Point corner{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
    const float right = ramp(0, 1, at.x - real(corner.x));
    const auto along = [&](int y) {
        return fraction(scatter({corner.x, y}), 1) * (1 - right) + fraction(scatter({corner.x + 1, y}), 1) * right;
    };
    const float lower = ramp(0, 1, at.y - real(corner.y));
    return 2 * (along(corner.y) * (1 - lower) + along(corner.y + 1) * lower) - 1;
}

/// `at` is in tiles. The octaves are turned, so that their lattices do not line up with the tiles.
float raggedness(Vec2 at) {
    const Vec2 off_middle{at.x - std::floor(at.x) - 0.5F, at.y - std::floor(at.y) - 0.5F};
    const auto turned = [&](Vec2 axis) { return Vec2{dot(at, axis), dot(at, {-axis.y, axis.x})}; };
    return ramp(0, calm_radius, length(off_middle)) *
           (noise(turned({1.3F, 0.7F})) + 0.4F * noise(turned({1.6F, -3.1F})));
}

}  // namespace

SlopeSampler::SlopeSampler(const Section& section, const Plane& cells)
    : value_(section, cells, Spline::exact),
      east_(section, cells, Spline::exact_slope, Spline::exact),
      south_(section, cells, Spline::exact, Spline::exact_slope) {}

void SlopeSampler::seek(int y) {
    for (Sampler<float>* sampler : {&value_, &east_, &south_}) sampler->seek(y);
}

CoastSampler::CoastSampler(const Section& section, const Plane& level)
    : level_(section, level),
      origin_(section.origin),
      cell_pixels_(section.cell_pixels),
      roughness_(full_roughness * ramp(least_ragged_scale, fully_ragged_scale, section.view.scale)) {}

void CoastSampler::seek(int y) {
    row_ = y;
    level_.seek(y);
}

float CoastSampler::near_edge(int x, float level) const {
    Vec2 slope = level_.slope(x);

    if (roughness_ > 0) {
        // The slope must include the raggedness, or the ink would swell and thin along the edge.
        const auto bump = [&](Vec2 shift) {
            return roughness_ *
                   raggedness((Vec2{real(origin_.x + x), real(origin_.y + row_)} + shift) * (1 / cell_pixels_));
        };
        const float here = bump({0.5F, 0.5F});
        slope = slope + Vec2{bump({1.5F, 0.5F}) - here, bump({0.5F, 1.5F}) - here} * cell_pixels_;
        level += here;
    }
    return edge_distance(level, slope, cell_pixels_);
}

}  // namespace realmgen::atlas
