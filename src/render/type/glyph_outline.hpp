// What both kinds of typeface share.
#pragma once

#include "render/type/typeface.hpp"

namespace realmgen {

// Written by cmake/EmbedFile.cmake.
std::string_view regular_font_file();
std::string_view italic_font_file();

/// In ems. No real glyph reaches farther from its origin, and a damaged one is cut off there.
inline constexpr float farthest_ink = 4;

std::uint64_t next_typeface_serial();
Glyph missing_glyph(const Typeface& typeface);

/// Takes a glyph's outline in ems, with y downward, and makes a mask of it.
class GlyphOutline {
public:
    GlyphOutline(Vec2 origin, Vec2 em) : origin_(origin), em_(em) {}

    void move_to(Vec2 to) { shape_.push_back({placed(to)}); }
    void line_to(Vec2 to);
    void curve_to(Vec2 control, Vec2 to);
    void curve_to(Vec2 first, Vec2 second, Vec2 to);
    /// That of a missing glyph is its box.
    Mask mask_of(const Glyph& glyph) &&;

private:
    Vec2 placed(Vec2 at) const { return origin_ + turned(at, em_); }
    void add_cubic(Vec2 first, Vec2 second, Vec2 to);

    Vec2 origin_;
    Vec2 em_;
    Shape shape_;
};

}  // namespace realmgen
