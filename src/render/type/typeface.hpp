// Fonts, as measures and as masks. typeface.cpp does this with HarfBuzz, and typeface_stb.cpp where there is none.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "render/raster/stencil.hpp"

namespace realmgen {

enum class Face : std::uint8_t { regular, italic };

/// Of the built-in font's capitals, in ems.
inline constexpr float cap_height = 0.65F;

/// One font. Any number of threads may use it at once.
struct Typeface;

struct Glyph {
    const Typeface* typeface = nullptr;
    int index = 0;      ///< 0 for a character that no font has, which is drawn as a hollow box.
    float advance = 0;  ///< In ems, like `ink`.
    Rect ink;           ///< From the origin on the baseline, with y downward.
};

struct ShapedGlyph {
    Glyph glyph;
    Vec2 offset{};           ///< From the pen, in ems.
    bool may_space = false;  ///< Space may be put before it: it starts a letter, of a script that does not join.
};

/// EB Garamond.
const Typeface& built_in_typeface(Face face);
/// Null unless the bytes are a TrueType or OpenType font with outlines. Of a collection, it takes the first.
std::shared_ptr<const Typeface> open_typeface(ByteView bytes);
/// The one of the system's that has most of these characters, or null. It lasts as long as the program.
const Typeface* system_typeface(std::u32string_view characters);

/// No other has had the same, so it can be the key of a cache.
std::uint64_t serial_of(const Typeface& typeface);
std::string family_of(const Typeface& typeface);
bool can_set(const Typeface& typeface, std::u32string_view characters);
/// A font file that has at least these characters. Empty for one of the system's, which is not ours to pass on.
std::string font_file_for(const Typeface& typeface, std::u32string_view characters);

/// From left to right. Each character has its typeface.
std::vector<ShapedGlyph> shape_line(std::u32string_view line, std::span<const Typeface* const> typefaces);
/// `em` runs along the baseline, and is one em long in pixels.
Mask rasterize(const Glyph& glyph, Vec2 origin, Vec2 em);

}  // namespace realmgen
