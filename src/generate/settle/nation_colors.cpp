#include "generate/settle/nation_colors.hpp"

#include <array>

namespace realmgen {

Color nation_color(NationId id) {
    // The hues follow Okabe and Ito's advice for colour-blind readers.
    constexpr std::array<Color, 8> hues{{{200, 55, 40},
                                         {30, 90, 190},
                                         {245, 205, 50},
                                         {110, 40, 120},
                                         {110, 205, 235},
                                         {235, 140, 175},
                                         {0, 140, 115},
                                         {240, 140, 30}}};
    constexpr std::array<Color, 8> tints{{{0, 0, 0},
                                          {0, 0, 0},
                                          {255, 255, 255},
                                          {90, 60, 0},
                                          {0, 90, 140},
                                          {255, 0, 160},
                                          {130, 130, 130},
                                          {170, 255, 60}}};
    const Color hue = hues[id % hues.size()];
    if (id < static_cast<int>(hues.size())) return hue;
    const Color tint = tints[id / hues.size() % tints.size()];
    const auto blend = [](int a, int b) { return static_cast<std::uint8_t>((a * 11 + b * 9) / 20); };
    return {blend(hue.red, tint.red), blend(hue.green, tint.green), blend(hue.blue, tint.blue)};
}

}  // namespace realmgen
