// Makes an artwork. Lines and shapes gather until paint() gives them all one colour.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "render/artwork/artwork.hpp"

namespace realmgen {

class Brush {
public:
    explicit Brush(Extent size) : artwork_{{{}, size}} {}
    /// On top of an opaque image.
    explicit Brush(const std::shared_ptr<const Image>& image);
    explicit Brush(Image image) : Brush(std::make_shared<const Image>(std::move(image))) {}

    /// With round ends. Widths are in pixels.
    void line(Vec2 from, Vec2 to, float width);
    void polyline(std::span<const Vec2> points, float width, Dashes dashes = {});
    /// With a width for each point.
    void tapered(std::vector<Vec2> points, std::vector<float> widths);
    void outline(const Shape& shape, float width);
    void disc(Vec2 centre, float radius) { line(centre, centre, 2 * radius); }
    /// It may run either way round.
    void polygon(std::span<const Vec2> corners);
    void rectangle(const Rect& rect);
    void fill(Shape shape);
    void paint(Rgba color);

    void write(Inscription inscription);
    void write(std::string_view text, Vec2 baseline_start, const TextStyle& style);
    void inset(Inset image, const Rect& bounds);
    /// Over the whole of the page as it is now.
    void underlay(Underlay ground);
    void underlay(const std::shared_ptr<const Image>& image);
    void underlay(Image image) { underlay(std::make_shared<const Image>(std::move(image))); }

    /// Gives the number of a new sign, of the coats and insets that `draw` makes around (0, 0).
    int make_sign(FunctionRef<void()> draw);
    void imprint(int sign, Vec2 at);

    void start_clip(std::shared_ptr<const Shape> shape) { artwork_.elements.push_back({ClipStart{std::move(shape)}}); }
    void end_clip() { artwork_.elements.push_back({ClipEnd{}}); }
    /// The name must outlive the artwork. No clip may be open.
    void start_layer(std::string_view name) { artwork_.elements.push_back({LayerStart{name}}); }

    Rect page() const { return rect_of(artwork_.page); }
    /// Adds a strip below the page, or at both sides, and paints it. Gives the strip below.
    Rect extend_down(int pixels, Rgba color);
    void widen_to(int width, Rgba color);

    Artwork finish(std::string title = "") &&;

private:
    void add(PenLine line, float widest);

    Artwork artwork_;
    Coat coat_;
    Rect coat_bounds_ = Rect::nothing();
};

}  // namespace realmgen
