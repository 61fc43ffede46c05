#include "render/symbols/sketch.hpp"

#include <algorithm>
#include <numbers>

#include "base/text.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

constexpr float sketch_size = 200;
constexpr int dark_wall = 64;
constexpr std::array<std::string_view, 9> fill_names{"nation", "stone", "ash",  "gold", "leaf",
                                                     "dark",   "shade", "door", "line"};
constexpr std::ptrdiff_t outlined_fills = 5;

/// From the words of a part, after its fill.
std::vector<Vec2> corners_of(std::span<const std::string_view> words) {
    constexpr int disc_corners = 20;
    std::vector<float> numbers;
    for (const std::string_view word : words) {
        const bool is_negative = word.starts_with('-');
        if (const auto digits = parse_digits(word.substr(is_negative ? 1 : 0)))
            numbers.push_back(static_cast<float>(*digits) * (is_negative ? -1.0F : 1.0F));
    }
    std::vector<Vec2> corners;
    for (int k = 0; k < disc_corners && words[0] == "o"; ++k) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(k) / disc_corners;
        corners.push_back(Vec2{numbers[0], numbers[1]} + Vec2{std::cos(angle), std::sin(angle)} * numbers[2]);
    }
    if (words[0] == "o") return corners;
    const bool is_half = words[0] == "|";
    const float axis = is_half ? numbers[0] : 0;
    for (std::size_t k = is_half ? 1 : 0; k < numbers.size(); k += 2)
        corners.push_back({axis + numbers[k], numbers[k + 1]});
    for (int k = count_of(corners) - 1; is_half && k >= 0; --k)
        corners.push_back({2 * axis - corners[k].x, corners[k].y});
    return corners;
}

}  // namespace

void draw_sketch(Brush& brush, const Style& style, Sketch sketch, Vec2 centre, float size, Rgba nation) {
    const bool inked = style.look == Look::ink;
    const float pen = std::max(inked ? std::sqrt(size) / 6.2F : size / 26, inked ? 0.8F : 0.9F);
    const float zoom = (size - 2 * pen - 1) / sketch_size;
    const Rgba ink = style[Hue::ink];
    const Rgba light = style.highlight();
    const Rgba shade = inked ? style[Hue::shade] : mix(light, ink, 80);
    const std::array fills{nation,
                           light,
                           shade,
                           style[Hue::gold],
                           style[Hue::foliage],
                           ink,
                           shade,
                           luma_of(nation) < dark_wall ? light : ink,
                           ink};
    for (const std::string_view part : split(sketch, ';')) {
        const std::vector<std::string_view> words = split(trim(part), ' ');
        const auto fill = std::find(fill_names.begin(), fill_names.end(), words[0]) - fill_names.begin();
        std::vector<Vec2> corners = corners_of(std::span(words).subspan(1));
        for (Vec2& corner : corners) corner = centre + corner * zoom;
        // The pen runs outside the fill, so that small parts keep their colour.
        if (fill < outlined_fills) brush.outline({corners}, 2 * pen);
        brush.paint(ink);
        words[0] == "line" ? brush.polyline(corners, pen) : brush.polygon(corners);
        brush.paint(fills[fill]);
    }
}

}  // namespace realmgen
