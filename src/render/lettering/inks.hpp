// The colours that symbols, labels and the legend share.
#pragma once

#include "art/image.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr Rgba dark_ink{44, 34, 28};
inline constexpr Rgba paper_white{252, 248, 236};

constexpr Rgba ink_of(Color color) { return {color.red, color.green, color.blue}; }
/// How light a colour looks, from 0 to 255.
constexpr int luma_of(Rgba color) { return (3 * color.red + 6 * color.green + color.blue) / 10; }
constexpr Rgba with_alpha(Rgba color, std::uint8_t alpha) { return {color.red, color.green, color.blue, alpha}; }

}  // namespace realmgen
