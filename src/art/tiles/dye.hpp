// Recolouring the art for one of the game's own terrain types.
#pragma once

#include <algorithm>

#include "art/tiles/palette.hpp"
#include "realmgen/kinds.hpp"

namespace realmgen {

/// What was as light as the ground takes the colour itself. The rest keeps its light and shade against that.
class Dye {
public:
    /// This one changes nothing.
    constexpr Dye() = default;
    constexpr Dye(Color color, Rgba ground) : color_{color.red, color.green, color.blue}, level_(luma_of(ground)) {}

    constexpr explicit operator bool() const { return level_ != 0; }

    constexpr Rgba operator()(Rgba pixel) const {
        constexpr int strength = 232;
        constexpr int strongest_light = 170;
        // Shadows and washes are the only pixels that are not opaque.
        if (level_ == 0 || pixel.alpha != 255) return pixel;
        const int above = luma_of(pixel) - level_;
        const Rgba dyed = above < 0 ? mix(color_, {10, 8, 18}, -above * 255 / level_)
                                    : mix(color_, palette::white, std::min(above * 3 / 2, strongest_light));
        return mix(pixel, dyed, strength);
    }

private:
    Rgba color_;
    int level_ = 0;
};

}  // namespace realmgen
