// Shaded relief, after Imhof's "Cartographic Relief Presentation": light from the north-west on both the large forms
// and the small, with the strongest contrast at the ridges. Spurs and gullies finer than the tiles are added down the
// fall line, as a draughtsman would add them.
#pragma once

#include <array>
#include <vector>

#include "render/atlas/ground.hpp"

namespace realmgen::atlas {

/// Pixels are shaded in short runs, so that the loops vectorise.
inline constexpr int run_length = 16;
using Run = std::array<float, run_length>;

struct Shading {
    Run tone{};  ///< 0 on level ground, about 1 in full sun and -1 in deep shade.
    Run lift{};  ///< Positive on spurs and negative in gullies, up to about 1.
};

class Relief {
public:
    Relief(const Section& section, const Ground& ground);

    void seek(int y);
    /// The run that starts at the section's column `first`. `crags` are as in Ground::land.
    Shading shade(int first, const Run& crags) const;

private:
    /// A run's slopes, as gullies are cut into them.
    struct Slopes {
        Run east{};
        Run south{};
        Run depth{};
        Run lift{};
    };

    /// A patchwork of stripes along the slope, with a random phase at each point of a lattice.
    class Octave {
    public:
        Octave(float spacing, float share, Point origin, int width);

        void seek(int y);
        bool shows_at(float depth) const;
        Slopes carve(int first, const Slopes& slopes) const;

    private:
        float frequency_;
        float share_;  ///< Of the gullies' depth.
        Point origin_;
        int lattice_row_ = -1;
        float down_ = 0;                            ///< The row's place in its lattice square, from 0 to 1.
        std::vector<float> along_;                  ///< The same for each column.
        std::array<std::vector<float>, 4> phases_;  ///< Of that square's corners, for each column.
    };

    Sampler<float> east_;
    Sampler<float> south_;
    Sampler<float> broad_light_;
    std::vector<Octave> octaves_;
    int width_;
    float plain_gain_;
};

}  // namespace realmgen::atlas
