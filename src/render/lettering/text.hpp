// Lines of UTF-8 text, straight or along a curve.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/brush.hpp"
#include "render/lettering/font.hpp"

namespace realmgen {

struct TextStyle {
    float size = 16;  ///< Pixels an em, up to 1,000. Capitals are cap_height of it.
    Rgba color{};
    Face face = Face::regular;
    float spacing = 0;  ///< Added between letters, in ems.
    float halo = 0;     ///< Its width in pixels.
    Rgba halo_color{255, 255, 255};
    float weight = 0;  ///< Thickens strokes by this many pixels a side.
};

struct Letter {
    Glyph glyph;
    Vec2 origin;           ///< On the baseline.
    Vec2 direction{1, 0};  ///< Of the baseline; one long.
};

/// Kerned letters on a level baseline that starts at (0, 0).
struct TextLine {
    std::vector<Letter> letters;
    float width = 0;
};

/// Control characters become spaces. Broken UTF-8 and characters that the font lacks become hollow boxes.
TextLine set_text(std::string_view text, const TextStyle& style);
/// The width in pixels.
float measure_text(std::string_view text, const TextStyle& style);
/// `text`, or as much of it as fits `width` with an ellipsis.
std::string shorten_text(std::string_view text, const TextStyle& style, float width);

/// Holds the letter's ink and halo.
Rect bounds_of(const Letter& letter, const TextStyle& style);

void draw_letters(Brush& brush, std::span<const Letter> letters, const TextStyle& style);
void draw_text(Brush& brush, std::string_view text, Vec2 baseline_start, const TextStyle& style);

}  // namespace realmgen
