// A picture as a list of what is drawn, in order. Pixels and SVG are both made from it, so no look knows of either.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "render/raster/stencil.hpp"
#include "render/type/text.hpp"

namespace realmgen {

/// In pixels. Round ends add to a dash.
struct Dashes {
    float dash = 0;
    float gap = 0;  ///< 0 for a solid line.
};

struct PenLine {
    std::vector<Vec2> points;
    float width = 0;
    Dashes dashes{};
    std::vector<float> widths{};  ///< At each point, for a line that swells and tapers. It has no dashes.
    Rect bounds{};
};

/// One colour, through all of its lines and shapes at once.
struct Coat {
    std::vector<PenLine> lines;
    std::vector<Shape> shapes;
    Rgba color;
};

/// A copy of one of the artwork's signs, whose (0, 0) goes to `at`.
struct Imprint {
    int sign = 0;
    Point at;
};

/// An image that is stretched smoothly over its bounds. Clips do not apply to it.
struct Inset {
    std::shared_ptr<const Image> image;
    bool is_film = false;  ///< It lies over the map, and should not catch the pointer.
};

/// Rows of a picture that are being made into pixels.
struct Band {
    Box box;
    Image image;
    Layer<std::uint8_t> land{};  ///< How much of each pixel is land, if the underlay says so.
};

/// What a look paints pixel by pixel. It is opaque, and comes first.
struct Underlay {
    /// Paints `part` of the picture, which lies within the band, and may mark its land. It may be called on several
    /// threads at once.
    std::function<void(Band& band, Box part)> paint;
    int band_rows = 0;       ///< With fewer, much of its work would be done twice.
    bool is_smooth = false;  ///< So that it bears a lossy encoding.
};

/// Until the matching ClipEnd, coats show only inside the shape. With none, on the land of the underlay.
struct ClipStart {
    std::shared_ptr<const Shape> shape;
};
struct ClipEnd {};

/// All that follows belongs to this layer, up to the next.
struct LayerStart {
    std::string_view name;
};

struct Element {
    std::variant<Coat, Imprint, Inscription, Inset, Underlay, ClipStart, ClipEnd, LayerStart> content;
    Rect bounds = Rect::everything();
};

/// A small drawing that is used many times, and is made into pixels only once.
struct Sign {
    std::vector<Element> elements;
    Box box;
};

struct Artwork {
    Box page;  ///< Its corner is (0, 0), unless a margin was added to the left of the map.
    std::string title{};
    std::vector<Element> elements{};
    std::vector<Sign> signs{};
};

}  // namespace realmgen
