// Relief finer than a tile: spurs and gullies that run down the fall line, as a draughtsman would add them.
// Each octave is a patchwork of stripes along the slope, and the next one branches off the slopes that they make.
#pragma once

#include <cmath>
#include <vector>

#include "render/atlas/scatter.hpp"
#include "render/atlas/tint.hpp"
#include "render/vec2.hpp"

namespace realmgen::atlas {

struct Carving {
    Vec2 slope;
    float lift = 0;  ///< Positive on spurs and negative in gullies, up to about 1.
};

class Gullies {
public:
    explicit Gullies(float scale) {
        constexpr float widest_tiles = 2.6F;
        constexpr float finest_pixels = 3.8F;
        constexpr float shrink = 2.17F;
        constexpr int most_octaves = 4;
        for (float width = widest_tiles * scale; width >= finest_pixels && frequencies_.size() < most_octaves;
             width /= shrink)
            frequencies_.push_back(1 / width);
    }

    /// `pixel` is in the picture of the whole map.
    Carving carve(Point pixel, Vec2 slope, float strength) const {
        constexpr float persistence = 0.7F;
        constexpr float faintest = 0.03F;
        constexpr float gentle_slope = 0.12F;  // Flatter ground has no clear fall line, so the stripes widen and fade.
        Carving carving{slope};
        float lift = 1;
        for (const float frequency : frequencies_) {
            if (strength < faintest) break;
            const Vec2 across = Vec2{-carving.slope.y, carving.slope.x} * (1 / (length(carving.slope) + gentle_slope));
            const Wave wave = stripes(Vec2{real(pixel.x), real(pixel.y)} * frequency, across);
            carving.slope = carving.slope + across * (wave.slope * (strength - faintest));
            carving.lift += wave.height * lift * saturate(strength / faintest - 1);
            strength *= persistence;
            lift /= 2;
        }
        return carving;
    }

private:
    struct Wave {
        float height = 0;
        float slope = 0;
    };

    /// The stripes of the four nearest lattice points are blended as phases, so their crests stay sharp.
    static Wave stripes(Vec2 at, Vec2 across) {
        constexpr float sharpness = 0.18F;
        const Point corner{static_cast<int>(at.x), static_cast<int>(at.y)};
        const Vec2 within = at - Vec2{real(corner.x), real(corner.y)};
        const Vec2 ease{ramp(0, 1, within.x), ramp(0, 1, within.y)};
        Wave sum;
        for (const Point offset : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            const float weight = (offset.x == 1 ? ease.x : 1 - ease.x) * (offset.y == 1 ? ease.y : 1 - ease.y);
            const float phase = dot(within - Vec2{real(offset.x), real(offset.y)}, across) +
                                fraction(scatter({corner.x + offset.x, corner.y + offset.y}), 1) + 2;
            const float turn = 2 * (phase - real(static_cast<int>(phase))) - 1;
            sum.height += weight * (1 - 2 * std::abs(turn));
            sum.slope -= weight * 4 * turn * (1 - std::abs(turn));
        }
        return {sum.height, sum.slope / (std::abs(sum.slope) + sharpness)};
    }

    std::vector<float> frequencies_;
};

}  // namespace realmgen::atlas
