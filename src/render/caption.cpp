#include "render/caption.hpp"

#include <algorithm>

namespace realmgen {

void add_caption(Brush& brush, const Style& style, std::string_view heading, std::string_view text, float progress) {
    constexpr int least_width = 420;
    const bool inked = style.look == Look::ink;
    const Rgba backdrop = inked ? style[Hue::paper] : Rgba{38, 34, 32};
    const Rgba gold = inked ? style[Hue::accent] : Rgba{232, 196, 110};
    const Rgba cream = inked ? style[Hue::ink] : Rgba{240, 232, 214};
    brush.start_layer("Caption");
    brush.widen_to(least_width, backdrop);
    const Rect strip = brush.extend_down(std::clamp(static_cast<int>(brush.page().width()) / 17, 32, 120), backdrop);
    const float height = strip.height();
    brush.rectangle({strip.low, strip.low + Vec2{std::floor(progress * strip.width()), std::floor(height / 14)}});
    brush.paint(gold);

    const TextStyle heading_style{.size = height * 0.5F, .color = gold, .fonts = &style.fonts};
    const TextStyle text_style{.size = height * 0.44F, .color = cream, .face = Face::italic, .fonts = &style.fonts};
    Vec2 pen = strip.low + Vec2{0.35F, 0.69F} * height;
    brush.write(heading, pen, heading_style);
    pen.x += measure_text(heading, heading_style) + height * 0.35F;
    brush.write(shorten_text(text, text_style, strip.high.x - pen.x - height * 0.3F), pen, text_style);
}

}  // namespace realmgen
