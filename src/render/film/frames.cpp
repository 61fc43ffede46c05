#include "render/film/frames.hpp"

#include <algorithm>

#include "render/lettering/text.hpp"

namespace realmgen {

Image with_caption(const Image& picture, std::string_view heading, std::string_view text, float progress) {
    constexpr int least_width = 420;
    constexpr Rgba backdrop{38, 34, 32};
    constexpr Rgba gold{232, 196, 110};
    constexpr Rgba cream{240, 232, 214};
    const Extent size = picture.extent();
    const int width = std::max(size.width, least_width);
    const int strip = std::clamp(width / 17, 32, 120);
    Image frame({width, size.height + strip});
    frame.fill(backdrop);
    for (int y = 0; y < size.height; ++y)
        std::copy_n(picture.row(y).begin(), size.width, &frame[Point{(width - size.width) / 2, y}]);
    paint(frame, {{0, size.height}, {static_cast<int>(progress * static_cast<float>(width)), strip / 14}}, gold);

    Brush brush(frame);
    const auto height = static_cast<float>(strip);
    const TextStyle heading_style{.size = height * 0.5F, .color = gold};
    const TextStyle text_style{.size = height * 0.44F, .color = cream, .face = Face::italic};
    Vec2 pen{height * 0.35F, static_cast<float>(size.height) + height * 0.69F};
    draw_text(brush, heading, pen, heading_style);
    pen.x += measure_text(heading, heading_style) + height * 0.35F;
    draw_text(brush, shorten_text(text, text_style, static_cast<float>(width) - pen.x - height * 0.3F), pen,
              text_style);
    return frame;
}

}  // namespace realmgen
