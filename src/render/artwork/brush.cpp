#include "render/artwork/brush.hpp"

#include <algorithm>
#include <utility>

namespace realmgen {

Brush::Brush(const std::shared_ptr<const Image>& image) : Brush(image->extent()) { underlay(image); }

void Brush::add(PenLine line, float widest) {
    if (line.points.size() < 2 || widest <= 0) return;
    line.bounds = Rect::holding(line.points).grown(widest / 2 + 1);
    coat_bounds_ = coat_bounds_.with(line.bounds);
    coat_.lines.push_back(std::move(line));
}

void Brush::line(Vec2 from, Vec2 to, float width) { add({{from, to}, width}, width); }

void Brush::polyline(std::span<const Vec2> points, float width, Dashes dashes) {
    // Finer dashes cannot be seen, and there is no bound to their number.
    constexpr float least_period = 0.2F;
    add({{points.begin(), points.end()}, width, dashes.dash + dashes.gap < least_period ? Dashes{} : dashes}, width);
}

void Brush::tapered(std::vector<Vec2> points, std::vector<float> widths) {
    const float widest = widths.empty() ? 0 : *std::max_element(widths.begin(), widths.end());
    add({std::move(points), widest, {}, std::move(widths)}, widest);
}

void Brush::outline(const Shape& shape, float width) {
    for (Contour contour : shape) {
        contour.push_back(contour.front());
        add({std::move(contour), width}, width);
    }
}

void Brush::polygon(std::span<const Vec2> corners) {
    Contour contour(corners.begin(), corners.end());
    float area = 0;
    for (std::size_t k = 2; k < corners.size(); ++k)
        area += dot(turned(corners[k - 1] - corners[0], {0, 1}), corners[k] - corners[0]);
    if (area < 0) std::reverse(contour.begin(), contour.end());
    fill({std::move(contour)});
}

void Brush::rectangle(const Rect& rect) { fill({rect.corners()}); }

void Brush::fill(Shape shape) {
    for (const Contour& contour : shape) coat_bounds_ = coat_bounds_.with(Rect::holding(contour));
    if (!shape.empty()) coat_.shapes.push_back(std::move(shape));
}

void Brush::paint(Rgba color) {
    Coat coat = std::exchange(coat_, {});
    coat.color = color;
    const Rect bounds = std::exchange(coat_bounds_, Rect::nothing());
    if (color.alpha > 0 && coat.lines.size() + coat.shapes.size() > 0)
        artwork_.elements.push_back({std::move(coat), bounds});
}

void Brush::write(Inscription inscription) {
    Rect bounds = Rect::nothing();
    for (const Letter& letter : inscription.letters) bounds = bounds.with(bounds_of(letter, inscription.style));
    if (!inscription.letters.empty()) artwork_.elements.push_back({std::move(inscription), bounds});
}

void Brush::write(std::string_view text, Vec2 baseline_start, const TextStyle& style) {
    write(inscribe(text, style, baseline_start, 0));
}

void Brush::inset(Inset image, const Rect& bounds) { artwork_.elements.push_back({std::move(image), bounds}); }

void Brush::underlay(Underlay ground) { artwork_.elements.push_back({std::move(ground), page()}); }

void Brush::underlay(const std::shared_ptr<const Image>& image) {
    underlay(Underlay{[image](Band& band, Box part) {
        for (Point at = part.corner; at.y < part.corner.y + part.size.height; ++at.y)
            std::copy_n(&(*image)[at], part.size.width, &band.image[at - band.box.corner]);
    }});
}

int Brush::make_sign(FunctionRef<void()> draw) {
    Sign sign;
    sign.elements.swap(artwork_.elements);
    draw();
    sign.elements.swap(artwork_.elements);
    Rect bounds;
    for (const Element& element : sign.elements) bounds = bounds.with(element.bounds);
    sign.box = box_around(bounds);
    artwork_.signs.push_back(std::move(sign));
    return count_of(artwork_.signs) - 1;
}

void Brush::imprint(int sign, Vec2 at) {
    const Point pixel = floor_of(at + Vec2{0.5F, 0.5F});
    artwork_.elements.push_back({Imprint{sign, pixel}, rect_of(artwork_.signs[sign].box).moved(vec2_of(pixel))});
}

Rect Brush::extend_down(int pixels, Rgba color) {
    const float top = page().high.y;
    artwork_.page.size.height += pixels;
    const Rect strip{{page().low.x, top}, page().high};
    rectangle(strip);
    paint(color);
    return strip;
}

void Brush::widen_to(int width, Rgba color) {
    const int more = width - artwork_.page.size.width;
    if (more <= 0) return;
    const Rect was = page();
    artwork_.page.corner.x -= more / 2;
    artwork_.page.size.width = width;
    rectangle({page().low, {was.low.x, was.high.y}});
    rectangle({{was.high.x, was.low.y}, page().high});
    paint(color);
}

Artwork Brush::finish(std::string title) && {
    artwork_.title = std::move(title);
    return std::move(artwork_);
}

}  // namespace realmgen
