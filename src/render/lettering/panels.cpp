#include "render/lettering/panels.hpp"

#include "base/text.hpp"
#include "recipe/tile_length.hpp"
#include "render/lettering/type_styles.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

TextStyle sized(const Style& style, TextStyle type, float zoom) {
    type.size = std::max(std::round(type.size * zoom), smallest_type);
    type.fonts = &style.fonts;
    return type;
}

/// The longest that fits, of 1, 2 or 5 times a power of ten. 0 if 1 does not.
std::int64_t round_length(float most) {
    std::int64_t length = 0;
    for (std::int64_t power = 1; static_cast<float>(power) <= most; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (static_cast<float>(digit * power) <= most) length = digit * power;
        }
    }
    return length;
}

/// It counts in tiles, or in hundredths of a mile or kilometre if the recipe gives a tile's length.
void add_scale_bar(Panel& panel, const Rect& room, const PageDraft& draft, const TextStyle& style) {
    const std::optional<TileLength> tile = tile_length_of(draft.world.recipe);
    const float scale = draft.view.scale / static_cast<float>(tile ? tile->hundredths : 1);
    const std::int64_t length = round_length(room.width() / scale);
    if (length == 0) return;
    const int parts = length % 5 == 0 ? 5 : static_cast<int>(length);
    const float span = static_cast<float>(length) * scale;
    const float left = std::round(room.centre().x - span / 2);
    const float top = std::round(room.low.y);
    const float bottom = std::round(room.high.y);
    const auto x_at = [&](int part) {
        return left + std::round(span * static_cast<float>(part) / static_cast<float>(parts));
    };
    panel.figures.push_back(filled({{left, top - 1}, {x_at(parts), bottom + 1}}, style.color));
    for (int part = 1; part < parts; part += 2)
        panel.figures.push_back(filled({{x_at(part), top}, {x_at(part + 1) - 1, bottom}}, draft.style.highlight()));
    const float baseline = bottom + style.size * 1.1F;
    add_words(panel, "0", style, {left, baseline}, 0.5F);
    const std::string whole = tile ? length_text(length, tile->unit) : counted(length, "tile");
    const float farthest = panel.bounds.high.x - measure_text(whole, style) / 2 - 0.7F * style.size;
    add_words(panel, whole, style, {std::min(left + span, farthest), baseline}, 0.5F);
}

struct TitleLines {
    std::string heading;
    std::string title;
    std::string details;
};

TitleLines title_lines_of(const MapScene& scene) {
    constexpr std::array counts{"Two",   "Three", "Four", "Five",   "Six",   "Seven",
                                "Eight", "Nine",  "Ten",  "Eleven", "Twelve"};
    const Recipe& recipe = scene.world.recipe;
    const Style& style = scene.style;
    const std::vector<Nation>& nations = scene.world.nations;
    TitleLines lines{"A MAP OF", style.title, style.subtitle};
    if (!style.title.empty()) return {"", style.title, style.subtitle};
    // With the seed, the players could make the rest of the map.
    if (scene.known != nullptr) return {lines.heading, "The Known World", style.subtitle};
    if (style.look == Look::ink) {
        lines.title = nations.size() == 1                  ? nations[0].name
                      : nations.size() - 2 < counts.size() ? concat("The ", counts[nations.size() - 2], " Realms")
                                                           : "The Realms";
    } else {
        lines.heading = concat("EDITION ", recipe.edition, " · SEED");
        lines.title = recipe.seed;
    }
    const Extent map = scene.world.extent;
    if (lines.details.empty())
        lines.details = style.look == Look::ink ? concat("seed ", recipe.seed, ", edition ", recipe.edition)
                                                : concat(recipe.preset, ", ", map.width, " × ", map.height, " tiles");
    return lines;
}

}  // namespace

std::string title_of(const MapScene& scene) { return title_lines_of(scene).title; }

void add_words(Panel& panel, std::string_view text, const TextStyle& style, Vec2 anchor, float align) {
    panel.labels.push_back(inscribe(text, style, anchor, align));
}

Figure filled(const Rect& rect, Rgba color) { return {rect.corners(), color}; }

Panel make_title(const PageDraft& draft, float zoom) {
    constexpr float padding = 30;
    constexpr float least_width = 210;
    constexpr float most_width = 460;
    constexpr float least_title_shrink = 0.45F;
    const Style& style = draft.style;
    const Rgba ink = style[Hue::ink];
    const Rgba faded = style.is_monochrome() ? ink : mix(ink, style[Hue::paper], 56);
    const TextStyle heading = sized(style, {.size = 14, .color = style[Hue::accent], .spacing = 0.35F}, zoom);
    const TextStyle details = sized(style, {.size = 19, .color = faded, .face = Face::italic}, zoom);
    TextStyle title = sized(style, {.size = 50, .color = ink, .spacing = 0.02F}, zoom);

    const TitleLines lines = title_lines_of(draft.scene);
    const float usual_width = std::max(measure_text(lines.title, title), 1.0F);
    const float widest =
        std::max({usual_width, measure_text(lines.details, details), measure_text(lines.heading, heading)});
    const float width = std::clamp(widest, least_width * zoom, most_width * zoom);
    title.size =
        std::max(std::floor(title.size * std::clamp(width / usual_width, least_title_shrink, 1.0F)), smallest_type);

    Panel panel{{{}, {std::round(width + 2 * padding * zoom), 0}}};
    float top = 21 * zoom;
    const auto add_line = [&](std::string_view text, const TextStyle& type, float height) {
        if (text.empty()) return;
        const Vec2 middle{panel.bounds.centre().x, top + (height * zoom + type.size * cap_height) / 2};
        add_words(panel, shorten_text(text, type, width + 1), type, middle, 0.5F);
        top += height * zoom;
    };
    add_line(lines.heading, heading, 20);
    add_line(lines.title, title, 54);
    add_line(lines.details, details, 28);
    panel.bounds.high.y = std::round(top + 61 * zoom);
    const Rect bar{{(padding + 12) * zoom, top + 13 * zoom}, {(padding - 24) * zoom + width, top + 18 * zoom}};
    add_scale_bar(panel, bar, draft, sized(style, {.size = 17, .color = ink}, zoom));
    return panel;
}

Panel make_compass(const Style& style, float zoom) {
    const bool inked = style.look == Look::ink;
    const Rgba ink = inked ? style[Hue::ink] : mix(style[Hue::water_names], style[Hue::ink], 70);
    constexpr int ring_corners = 48;
    constexpr Vec2 eighth_turn{0.70711F, 0.70711F};
    constexpr Vec2 ring_step{0.991445F, 0.130526F};
    const float radius = (inked ? 84 : 66) * zoom;
    const TextStyle north = sized(style, {.size = 26, .color = ink}, zoom);
    const Vec2 centre{radius + 1, radius + north.size};
    Panel panel{{{}, centre + Vec2{radius + 1, radius + 1}}, false};
    for (const float share : {0.62F, 0.68F}) {
        Figure ring{{}, ink, share * 1.4F * zoom};
        for (Vec2 spoke{radius * share, 0}; count_of(ring.points) <= ring_corners; spoke = turned(spoke, ring_step))
            ring.points.push_back(centre + spoke);
        panel.figures.push_back(ring);
    }
    Vec2 tick{radius, 0};
    for (int count = 0; inked && count < ring_corners; ++count, tick = turned(tick, ring_step))
        panel.figures.push_back(
            {{centre + tick * (count % 6 == 3 ? 0.2F : 0.62F), centre + tick * 0.68F}, ink, 0.9F * zoom});
    for (Vec2 tip : {eighth_turn * (radius * 0.6F), Vec2{radius, 0}}) {
        for (int point = 0; point < 4; ++point, tip = turned(tip, {0, 1})) {
            const Vec2 left = centre + turned(tip, {0.14F, -0.14F});
            const Vec2 right = centre + turned(tip, {0.14F, 0.14F});
            panel.figures.push_back({{centre, centre + tip, left}, style.highlight()});
            panel.figures.push_back(
                {{centre, centre + tip, right}, inked && tip.y < -radius * 0.9F ? style[Hue::accent] : ink});
            panel.figures.push_back({{left, centre + tip, right}, ink, zoom});
        }
    }
    add_words(panel, "N", north, {centre.x, north.size * 0.8F}, 0.5F);
    return panel;
}

}  // namespace realmgen
