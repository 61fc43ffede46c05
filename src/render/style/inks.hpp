// The colours that symbols, labels and the legend share.
#pragma once

#include "art/image.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr Rgba dark_ink{44, 34, 28};
inline constexpr Rgba paper_white{252, 248, 236};

constexpr Rgba ink_of(Color color) { return {color.red, color.green, color.blue}; }
constexpr Rgba with_alpha(Rgba color, std::uint8_t alpha) { return {color.red, color.green, color.blue, alpha}; }

}  // namespace realmgen
