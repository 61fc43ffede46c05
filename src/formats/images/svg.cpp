#include "formats/images/svg.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <ostream>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/images/jpeg.hpp"
#include "formats/images/svg_paths.hpp"
#include "formats/images/web_parts.hpp"
#include "formats/text/markup.hpp"
#include "render/artwork/rasterizer.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

std::string number_attribute(std::string_view name, float value) {
    return concat(" ", name, "=\"", svg_number(value), "\"");
}

std::string place_attributes(const Rect& rect) {
    return number_attribute("x", rect.low.x) + number_attribute("y", rect.low.y) +
           number_attribute("width", rect.width()) + number_attribute("height", rect.height());
}

/// `kind` is "fill" or "stroke".
std::string paint_attributes(std::string_view kind, Rgba color) {
    return concat(
        " ", kind, "=\"", css_color(color), "\"",
        color.alpha < 255 ? number_attribute(concat(kind, "-opacity"), static_cast<float>(color.alpha) / 255) : "");
}

const Fonts* fonts_in(const Artwork& artwork) {
    for (const Element& element : artwork.elements) {
        if (const auto* inscription = std::get_if<Inscription>(&element.content)) return inscription->style.fonts;
    }
    return nullptr;
}

class SvgWriter {
public:
    SvgWriter(const Artwork& artwork, bool has_links, const Workers& workers)
        : artwork_(artwork),
          has_links_(has_links),
          workers_(workers),
          fonts_(fonts_in(artwork)),
          typefaces_(typefaces_in(artwork)),
          families_(font_families(fonts_, Face::regular, typefaces_)) {
        for (int sign = 0; sign < count_of(artwork.signs); ++sign) {
            for (const Element& element : artwork.signs[sign].elements) add(element);
            definitions_ += concat("<g id=\"s", sign, "\">", std::exchange(body_, ""), "</g>\n");
        }
        for (const Element& element : artwork.elements) add(element);
        end_layer();
    }

    /// Of the element that holds all the rest.
    std::string attributes() const {
        return concat(
            R"( fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family=")",
            families_,
            R"(" style="font-feature-settings:'lnum';font-variant-ligatures:no-common-ligatures;text-rendering:geometricPrecision")");
    }
    std::string content() const { return concat("<defs>\n", definitions_, "</defs>\n", layers_); }
    const std::string& text() const { return text_; }

private:
    void add(const Element& element) {
        const auto& [content, bounds] = element;
        if (!bounds.overlaps(rect_of(artwork_.page)) && !layer_name_.empty()) return;
        if (const auto* imprint = std::get_if<Imprint>(&content)) {
            body_ += concat("<use xlink:href=\"#s", imprint->sign, "\" x=\"", imprint->at.x, "\" y=\"", imprint->at.y,
                            "\"/>\n");
        } else if (const auto* coat = std::get_if<Coat>(&content)) {
            add_coat(*coat);
        } else if (const auto* inscription = std::get_if<Inscription>(&content)) {
            add_text(*inscription);
        } else if (const auto* inset = std::get_if<Inset>(&content)) {
            add_inset(*inset, bounds);
        } else if (const auto* underlay = std::get_if<Underlay>(&content)) {
            const Image image = rasterize({box_around(bounds), "", {element}}, workers_);
            body_ += concat("<image", place_attributes(bounds),
                            underlay->is_smooth ? "" : " image-rendering=\"optimizeSpeed\"", " xlink:href=\"",
                            underlay->is_smooth ? data_url("image/jpeg", encode_jpeg(image)) : png_url(image, workers_),
                            "\"/>\n");
        } else if (const auto* clip = std::get_if<ClipStart>(&content)) {
            start_clip(*clip->shape);
        } else if (const auto* layer = std::get_if<LayerStart>(&content)) {
            end_layer();
            layer_name_ = layer->name;
        } else {
            end_clip();
        }
    }

    /// One with nothing in it is left out.
    void end_layer() {
        if (body_.empty()) return;
        std::string id = lower_case(layer_name_);
        std::replace(id.begin(), id.end(), ' ', '-');
        layers_ += has_links_ ? "<g>\n"
                              : concat("<g id=\"", id, "\" inkscape:groupmode=\"layer\" inkscape:label=\"", layer_name_,
                                       "\">\n");
        layers_ += std::exchange(body_, "") + "</g>\n";
    }

    void start_clip(const Shape& shape) {
        const auto [clip, is_new] = defined_.try_emplace(&shape, count_of(defined_));
        if (is_new) {
            std::string data;
            add_shape(data, shape);
            definitions_ += concat("<clipPath id=\"c", clip->second, "\"><path d=\"", data, "\"/></clipPath>\n");
        }
        body_ += concat("<g clip-path=\"url(#c", clip->second, ")\">\n");
    }

    void end_clip() {
        if (body_.ends_with(")\">\n")) return body_.resize(body_.rfind("<g clip-path"));
        body_ += "</g>\n";
    }

    void add_coat(const Coat& coat) {
        // By the attributes that they share.
        std::map<std::string, std::string> paths;
        const std::string filled = paint_attributes("fill", coat.color);
        for (const Shape& shape : coat.shapes) add_shape(paths[filled], shape);
        for (const PenLine& line : coat.lines) {
            if (!line.widths.empty()) {
                add_tapered(paths[filled], line);
                continue;
            }
            const auto [dash, gap] = line.dashes;
            add_open_path(
                paths[concat(
                    paint_attributes("stroke", coat.color), number_attribute("stroke-width", line.width),
                    gap > 0 ? concat(" stroke-dasharray=\"", svg_number(dash), " ", svg_number(gap), "\"") : "")],
                line.points);
        }
        for (const auto& [attributes, data] : paths) {
            if (!data.empty()) body_ += concat("<path", attributes, " d=\"", data, "\"/>\n");
        }
    }

    void add_inset(const Inset& inset, const Rect& bounds) {
        const Extent size = inset.image->extent();
        const auto [image, is_new] = defined_.try_emplace(inset.image.get(), count_of(defined_));
        if (is_new)
            definitions_ += concat("<image id=\"i", image->second, "\"", place_attributes(rect_of({{}, size})),
                                   " xlink:href=\"", png_url(*inset.image), "\"/>\n");
        // A hundredth is too coarse for a scale.
        const auto scale = [](float to, int from) {
            return concat(std::lround(1e5F * to / static_cast<float>(from)), "e-5");
        };
        body_ +=
            concat("<use xlink:href=\"#i", image->second, "\" transform=\"matrix(", scale(bounds.width(), size.width),
                   " 0 0 ", scale(bounds.height(), size.height), " ", svg_number(bounds.low.x), " ",
                   svg_number(bounds.low.y), ")\"", inset.is_film ? " pointer-events=\"none\"" : "", "/>\n");
    }

    void add_text(const Inscription& inscription) {
        const TextStyle& style = inscription.style;
        const bool slants =
            any_of(inscription.letters, [&](const Letter& letter) { return is_italic(fonts_, letter.glyph.typeface); });
        std::string attributes = number_attribute("font-size", style.size) + paint_attributes("fill", style.color);
        if (slants) attributes += " font-style=\"italic\"";
        // A reader takes each letter from the first font that has it, and would mix two in one word.
        const Typeface* first = inscription.letters.front().glyph.typeface;
        const bool is_uniform =
            all_of(inscription.letters, [first](const Letter& letter) { return letter.glyph.typeface == first; });
        const std::string families =
            font_families(fonts_, slants ? Face::italic : Face::regular, typefaces_, is_uniform ? first : nullptr);
        if (families != families_) attributes += concat(" font-family=\"", families, "\"");
        if (style.halo > 0)
            attributes += concat(paint_attributes("stroke", style.halo_color),
                                 number_attribute("stroke-width", 2 * style.halo), " paint-order=\"stroke\"");
        const bool is_link = has_links_ && !inscription.anchor.empty();
        if (is_link) body_ += concat("<a href=\"#", inscription.anchor, "\">");
        for (const auto& [text, middle, direction, is_joined] : inscription.lines) {
            const float spacing = is_joined ? 0 : style.spacing * style.size;
            // Browsers put space after the last letter too, and librsvg does not, so they would centre it apart.
            const Vec2 at = spacing > 0 ? middle - direction * (set_text(text, style).width / 2) : middle;
            const float degrees = std::atan2(direction.y, direction.x) * 180 / std::numbers::pi_v<float>;
            std::u32string characters = characters_of(text);
            std::replace_if(characters.begin(), characters.end(), is_control, U' ');
            text_ += text;
            body_ += concat("<text", number_attribute("x", at.x), number_attribute("y", at.y),
                            degrees != 0 ? concat(" transform=\"rotate(", svg_number(degrees), " ", svg_number(at.x),
                                                  " ", svg_number(at.y), ")\"")
                                         : "",
                            attributes,
                            spacing > 0 ? number_attribute("letter-spacing", spacing) + R"( text-anchor="start")" : "",
                            ">", escaped(text_of(characters)), "</text>\n");
        }
        if (is_link) body_ += "</a>";
    }

    const Artwork& artwork_;
    bool has_links_;
    const Workers& workers_;
    const Fonts* fonts_;
    std::vector<const Typeface*> typefaces_;
    std::string families_;
    std::map<const void*, int> defined_;  ///< The numbers of clips and images.
    std::string definitions_;
    std::string layers_;
    std::string_view layer_name_;
    std::string body_;  ///< Of that layer.
    std::string text_;
};

}  // namespace

std::vector<const Typeface*> typefaces_in(const Artwork& artwork) {
    std::vector<const Typeface*> typefaces;
    for (const Element& element : artwork.elements) {
        const auto* inscription = std::get_if<Inscription>(&element.content);
        if (inscription == nullptr) continue;
        for (const Letter& letter : inscription->letters) {
            if (std::count(typefaces.begin(), typefaces.end(), letter.glyph.typeface) == 0)
                typefaces.push_back(letter.glyph.typeface);
        }
    }
    return typefaces;
}

void write_svg(std::ostream& out, const Artwork& artwork, const Workers& workers) {
    const SvgWriter writer(artwork, false, workers);
    const auto& [corner, size] = artwork.page;
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)"
           "\n"
        << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        << R"(xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape")"
        << concat(" width=\"", size.width, "\" height=\"", size.height, "\" viewBox=\"", corner.x, " ", corner.y, " ",
                  size.width, " ", size.height, "\"")
        << writer.attributes() << ">\n<title>" << escaped(artwork.title) << "</title>\n<style>\n"
        << font_rules(fonts_in(artwork), typefaces_in(artwork), writer.text()) << "</style>\n"
        << writer.content() << "</svg>\n";
}

std::string svg_group_of(const Artwork& artwork, const Workers& workers) {
    const SvgWriter writer(artwork, true, workers);
    return concat("<g", writer.attributes(), ">\n", writer.content(), "</g>\n");
}

}  // namespace realmgen
