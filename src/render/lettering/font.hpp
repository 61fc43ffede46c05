// The built-in typeface, as measures and as masks. Only font.cpp knows stb_truetype.
#pragma once

#include <cstdint>
#include <vector>

#include "art/image.hpp"
#include "render/lettering/rect.hpp"

namespace realmgen {

enum class Face : std::uint8_t { regular, italic };

/// Of capitals, in ems.
inline constexpr float cap_height = 0.65F;

struct Glyph {
    Face face = Face::regular;
    int index = 0;      ///< 0 for a character that the font lacks, which is drawn as a hollow box.
    float advance = 0;  ///< In ems, like `ink`.
    Rect ink;           ///< From the origin on the baseline, with y downward.
};

/// Coverage from 0 to 255, row by row.
struct Mask {
    Box box;
    std::vector<std::uint8_t> coverage;
};

Glyph find_glyph(Face face, char32_t character);
/// In ems.
float kerning(const Glyph& left, const Glyph& right);
/// `em` runs along the baseline, and is one em long in pixels.
Mask rasterize(const Glyph& glyph, Vec2 origin, Vec2 em);

}  // namespace realmgen
