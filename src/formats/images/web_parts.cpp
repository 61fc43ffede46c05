#include "formats/images/web_parts.hpp"

#include <algorithm>
#include <locale>

#include "base/text.hpp"
#include "formats/images/png.hpp"
#include "formats/text/base64.hpp"
#include "formats/text/literals.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

/// In single quotes. A font's own name is a user's text too.
std::string css_family(const Fonts* fonts, const Typeface* typeface) {
    std::string name = family_of(*typeface);
    std::erase_if(name, [](char letter) {
        return letter != ' ' && letter != '-' && !std::isalnum(letter, std::locale::classic());
    });
    if (!name.empty()) return concat("'", name, "'");
    const std::vector<const Typeface*> offered = typefaces_of(fonts, Face::italic);
    return concat("'Given font ", std::find(offered.begin(), offered.end(), typeface) - offered.begin(), "'");
}

}  // namespace

std::string css_color(Rgba color) { return color_text({color.red, color.green, color.blue}); }

std::string data_url(std::string_view type, std::string_view bytes) {
    return concat("data:", type, ";base64,", base64_of(bytes));
}

std::string png_url(const Image& image, const Workers& workers) {
    return data_url("image/png", png_bytes(image, workers));
}

bool is_italic(const Fonts* fonts, const Typeface* typeface) {
    return typeface == &built_in_typeface(Face::italic) || (fonts != nullptr && typeface == fonts->chosen.back().get());
}

std::string font_families(const Fonts* fonts, Face face, std::span<const Typeface* const> used, const Typeface* first) {
    std::vector<const Typeface*> typefaces = typefaces_of(fonts, face);
    typefaces.insert(typefaces.end(), used.begin(), used.end());
    if (first != nullptr) typefaces.insert(typefaces.begin(), first);
    std::string families;
    for (const Typeface* typeface : typefaces) {
        const std::string family = css_family(fonts, typeface);
        if (families.find(family) == std::string::npos) families += family + ",";
    }
    return families + "serif";
}

std::string font_rules(const Fonts* fonts, std::span<const Typeface* const> typefaces, std::string_view text) {
    std::u32string characters = characters_of(composed(text));
    std::sort(characters.begin(), characters.end());
    characters.erase(std::unique(characters.begin(), characters.end()), characters.end());
    std::string rules;
    for (const Typeface* typeface : typefaces) {
        const std::string file = font_file_for(*typeface, characters);
        if (file.empty()) continue;
        rules += concat("@font-face{font-family:", css_family(fonts, typeface),
                        is_italic(fonts, typeface) ? ";font-style:italic" : "", ";src:url(", data_url("font/otf", file),
                        ")}\n");
    }
    return rules;
}

}  // namespace realmgen
