#include "render/lettering/panels.hpp"

#include "base/text.hpp"
#include "recipe/tile_length.hpp"
#include "render/lettering/inks.hpp"
#include "render/lettering/type_styles.hpp"

namespace realmgen {
namespace {

constexpr Rgba rubric{150, 52, 38};
constexpr Rgba faded_ink{96, 80, 66};

TextStyle sized(TextStyle style, float zoom) {
    style.size = std::max(std::round(style.size * zoom), smallest_type);
    return style;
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
    panel.figures.push_back(filled({{left, top - 1}, {x_at(parts), bottom + 1}}, dark_ink));
    for (int part = 1; part < parts; part += 2)
        panel.figures.push_back(filled({{x_at(part), top}, {x_at(part + 1) - 1, bottom}}, paper_white));
    const float baseline = bottom + style.size * 1.1F;
    add_words(panel, "0", style, {left, baseline}, 0.5F);
    const std::string whole = tile ? length_text(length, tile->unit) : concat(length, length == 1 ? " tile" : " tiles");
    const float farthest = panel.bounds.high.x - measure_text(whole, style) / 2 - 0.7F * style.size;
    add_words(panel, whole, style, {std::min(left + span, farthest), baseline}, 0.5F);
}

}  // namespace

void add_words(Panel& panel, std::string_view text, const TextStyle& style, Vec2 anchor, float align) {
    TextLine line = set_text(text, style);
    for (Letter& letter : line.letters) letter.origin = letter.origin + anchor - Vec2{line.width * align, 0};
    panel.labels.push_back({Subject::key, 0, style, std::move(line.letters)});
}

Figure filled(const Rect& rect, Rgba color) {
    return {{rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}}, color};
}

Panel make_title(const PageDraft& draft, float zoom) {
    constexpr float padding = 26;
    constexpr float least_width = 210;
    constexpr float most_width = 420;
    constexpr float height = 184;
    constexpr float least_seed_shrink = 0.45F;
    constexpr Rect bar{{12, 136}, {-24, 141}};  // From the left and right paddings.
    const TextStyle heading = sized({.size = 14, .color = rubric, .spacing = 0.35F}, zoom);
    const TextStyle details = sized({.size = 19, .color = faded_ink, .face = Face::italic}, zoom);
    const TextStyle usual_seed = sized({.size = 50, .color = dark_ink, .spacing = 0.02F}, zoom);

    const Recipe& recipe = draft.world.recipe;
    const float usual_width = std::max(measure_text(recipe.seed, usual_seed), 1.0F);
    const Extent map = draft.world.extent;
    const std::string summary = concat(recipe.preset, ", ", map.width, " × ", map.height, " tiles");
    const std::string top_line = concat("EDITION ", recipe.edition, " · SEED");
    const float widest = std::max({usual_width, measure_text(summary, details), measure_text(top_line, heading)});
    const float width = std::clamp(widest, least_width * zoom, most_width * zoom);
    TextStyle seed = usual_seed;
    seed.size =
        std::max(std::floor(seed.size * std::clamp(width / usual_width, least_seed_shrink, 1.0F)), smallest_type);

    Panel panel{{{}, {std::round(width + 2 * padding * zoom), std::round(height * zoom)}}};
    const auto add_line = [&](std::string_view text, const TextStyle& style, float baseline) {
        add_words(panel, shorten_text(text, style, width + 1), style, {panel.bounds.centre().x, baseline * zoom}, 0.5F);
    };
    add_line(top_line, heading, 37);
    add_line(recipe.seed, seed, 66 + seed.size * cap_height / 2 / zoom);
    add_line(summary, details, 115);
    const Rect room{Vec2{padding + bar.low.x, bar.low.y} * zoom,
                    Vec2{padding + bar.high.x, bar.high.y} * zoom + Vec2{width, 0}};
    add_scale_bar(panel, room, draft, sized({.size = 17, .color = dark_ink}, zoom));
    return panel;
}

Panel make_compass(float zoom) {
    constexpr Rgba ink{44, 66, 90};
    constexpr int ring_corners = 48;
    constexpr Vec2 eighth_turn{0.70711F, 0.70711F};
    constexpr Vec2 ring_step{0.991445F, 0.130526F};
    const float radius = 66 * zoom;
    const TextStyle north = sized({.size = 26, .color = ink}, zoom);
    const Vec2 centre{radius + 1, radius + north.size};
    Panel panel{{{}, centre + Vec2{radius + 1, radius + 1}}, false};
    for (const float share : {0.62F, 0.68F}) {
        Figure ring{{}, ink, share * 1.4F * zoom};
        for (Vec2 spoke{radius * share, 0}; count_of(ring.points) <= ring_corners; spoke = turned(spoke, ring_step))
            ring.points.push_back(centre + spoke);
        panel.figures.push_back(ring);
    }
    for (Vec2 tip : {eighth_turn * (radius * 0.6F), Vec2{radius, 0}}) {
        for (int point = 0; point < 4; ++point, tip = turned(tip, {0, 1})) {
            const Vec2 left = centre + turned(tip, {0.14F, -0.14F});
            const Vec2 right = centre + turned(tip, {0.14F, 0.14F});
            panel.figures.push_back({{centre, centre + tip, left}, paper_white});
            panel.figures.push_back({{centre, centre + tip, right}, ink});
            panel.figures.push_back({{left, centre + tip, right}, ink, zoom});
        }
    }
    add_words(panel, "N", north, {centre.x, north.size * 0.8F}, 0.5F);
    return panel;
}

}  // namespace realmgen
