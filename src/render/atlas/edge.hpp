// The edge of an outline(), to a fraction of a pixel.
#pragma once

#include "render/atlas/sheet.hpp"

namespace realmgen::atlas {

/// A ragged edge gains coves and points smaller than a tile, where the scale can show them.
enum class Edge : std::uint8_t { smooth, ragged };

/// Reads the distance in pixels from the edge, positive inside. Far from the edge, only its sign is true.
class EdgeSampler {
public:
    EdgeSampler(const Sheet& sheet, const Plane& level, Edge edge);

    void seek(int y);

    float operator[](int x) const {
        constexpr float plateau = 0.9F;
        constexpr float far = 100;
        const float level = level_[x];
        return std::abs(level) > plateau ? level * far : near_edge(x, level);
    }

private:
    float near_edge(int x, float level) const;

    Sampler<float> level_;
    Sampler<float> east_;
    Sampler<float> south_;
    Point origin_;
    int row_ = 0;
    float cell_pixels_;
    float roughness_;
};

}  // namespace realmgen::atlas
