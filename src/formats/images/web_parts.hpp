// What an SVG and a web page both need: fonts, images and colours as text.
#pragma once

#include "base/workers.hpp"
#include "render/type/fonts.hpp"

namespace realmgen {

std::string css_color(Rgba color);
/// A data URL.
std::string png_url(const Image& image, const Workers& workers = {});
std::string data_url(std::string_view type, std::string_view bytes);

/// The value of font-family: `first`, if there is one, those that `fonts` offers for the face, and then those `used`.
std::string font_families(const Fonts* fonts, Face face, std::span<const Typeface* const> used,
                          const Typeface* first = nullptr);
/// Rules of CSS that carry what `text` needs of each of those typefaces.
std::string font_rules(const Fonts* fonts, std::span<const Typeface* const> typefaces, std::string_view text);
bool is_italic(const Fonts* fonts, const Typeface* typeface);

}  // namespace realmgen
