// Lines of UTF-8 text in any script, straight or along a curve.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/type/fonts.hpp"

namespace realmgen {

struct TextStyle {
    float size = 16;  ///< Pixels an em, up to 1,000. Capitals are cap_height of it.
    Rgba color{};
    Face face = Face::regular;
    float spacing = 0;  ///< Added between letters, in ems. Scripts whose letters join get none.
    float halo = 0;     ///< Its width in pixels.
    Rgba halo_color{255, 255, 255};
    float weight = 0;              ///< Thickens strokes by this many pixels a side.
    const Fonts* fonts = nullptr;  ///< They must outlive all that is set in them.
};

struct Letter {
    Glyph glyph;
    Vec2 origin;           ///< On the baseline.
    Vec2 direction{1, 0};  ///< Of the baseline; one long.
};

/// Shaped letters on a level baseline that starts at (0, 0).
struct TextLine {
    std::vector<Letter> letters;
    float width = 0;
    bool is_joined = false;  ///< Its letters join, so it can be neither spaced nor bent.
};

/// A line as the text that it is, for the formats that keep it so.
struct TypedLine {
    std::string text;
    Vec2 middle;  ///< Of its baseline.
    Vec2 direction{1, 0};
    bool is_joined = false;
};

/// A name or a caption, in its place.
struct Inscription {
    TextStyle style;
    std::vector<Letter> letters;
    std::vector<TypedLine> lines;
    std::string anchor{};  ///< In a book, the entry that it leads to.

    void move(Vec2 by);
};

/// Control characters become spaces. Broken UTF-8 and characters that no font has become hollow boxes.
TextLine set_text(std::string_view text, const TextStyle& style);
/// The width in pixels.
float measure_text(std::string_view text, const TextStyle& style);
/// `text`, or as much of it as fits `width` with an ellipsis.
std::string shorten_text(std::string_view text, const TextStyle& style, float width);
/// `at` is on the baseline; `align` is 0 to start there and 0.5 to be centred on it.
Inscription inscribe(std::string_view text, const TextStyle& style, Vec2 at, float align);

/// Holds the letter's ink and halo.
Rect bounds_of(const Letter& letter, const TextStyle& style);

}  // namespace realmgen
