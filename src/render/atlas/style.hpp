// The atlas's inks and line styles, which the legend repeats.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "art/ice.hpp"
#include "art/image.hpp"
#include "world/world_data.hpp"

namespace realmgen::atlas {

/// Lengths are in pixels at a line_weight() of 1.
struct LineStyle {
    Rgba color;
    float width = 1;
    float dash = 0;  ///< Round caps add to it.
    float gap = 0;   ///< 0 for a solid line.
};

inline constexpr LineStyle highway_casing{{104, 58, 36, 240}, 4.1F};
inline constexpr LineStyle highway_line{{250, 208, 132}, 2.1F};
inline constexpr LineStyle distant_highway_line{{140, 70, 40, 240}, 2.9F};  ///< Where a casing would not show.
inline constexpr LineStyle trail_line{{112, 70, 44, 225}, 1.25F, 4, 3.6F};
inline constexpr LineStyle trail_verge{{238, 228, 184, 130}, 3.2F};  ///< Under a trail, to lift it off woods and rock.
inline constexpr LineStyle ferry_line{{48, 78, 108, 230}, 2.1F, 0.1F, 5.5F};
inline constexpr LineStyle region_line{{74, 58, 66, 120}, 1.3F, 0.1F, 3.6F};

// In pixels a tile. Below these, the line is left out.
inline constexpr float least_region_scale = 3;
inline constexpr float least_casing_scale = 2.5F;
inline constexpr float least_trail_scale = 1.5F;

inline constexpr Rgba shore_ink{62, 100, 122};
inline constexpr Rgba bank_ink{70, 128, 168};  ///< A brook is all bank.
inline constexpr Rgba river_water{182, 218, 222};
inline constexpr Rgba deep_water{140, 181, 199};
inline constexpr Rgba border_ink{62, 42, 52};

/// In the order of Terrain, before moisture, height and light change them.
inline constexpr std::array<Rgba, terrain_count> terrain_colors{{{196, 210, 150},
                                                                 {160, 188, 132},
                                                                 {188, 174, 152},
                                                                 river_water,
                                                                 deep_water,
                                                                 {208, 198, 148},
                                                                 {226, 217, 162},
                                                                 {242, 223, 176},
                                                                 {160, 190, 160},
                                                                 {238, 241, 242}}};

/// The colour of the game's own type, if it has one. It is paled a little, as the atlas's own colours are.
constexpr std::optional<Rgba> own_color_of(const TerrainType& type) {
    constexpr Rgba paper{232, 224, 196};
    if (!type.base || !type.color) return std::nullopt;
    return mix({type.color->red, type.color->green, type.color->blue}, paper,
               looks_like_ice(*type.base, *type.color) ? 0 : 56);
}

/// Lines grow more slowly than the scale. 1 at 8 pixels a tile.
inline float line_weight(float scale) { return std::clamp(std::pow(scale / 8, 0.42F), 0.5F, 3.2F); }

}  // namespace realmgen::atlas
