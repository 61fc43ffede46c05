#include "render/lettering/symbols.hpp"

#include <vector>

#include "render/lettering/inks.hpp"

namespace realmgen {
namespace {

constexpr float smallest_outline = 5;
constexpr float design_size = 20;  // Drawings run from -10 to 10 each way.
constexpr int dark_wall = 64;
constexpr Rgba weathered_stone{184, 176, 166};
constexpr Rgba gilt{244, 198, 72};

/// A door is in a wall of the nation's colour, and is dark or light to stand out from it.
enum class Fill : std::uint8_t { nation, stone, ash, gold, dark, door };

struct Part {
    Fill fill;
    std::vector<Vec2> corners;
};
using Drawing = std::vector<Part>;

/// Completes a shape from its right half.
std::vector<Vec2> mirrored(std::vector<Vec2> half, float axis = 0) {
    for (int k = count_of(half) - 1; k >= 0; --k) half.push_back({-half[k].x, half[k].y});
    for (Vec2& corner : half) corner.x += axis;
    return half;
}

Part crown() { return {Fill::gold, mirrored({{0, -10}, {2, -6.6F}, {5, -9}, {4, -3.8F}})}; }

Drawing city() {
    return {{Fill::stone, mirrored({{4, -2}, {4, 9}})},
            {Fill::stone, mirrored({{2, 0}, {2, 9}}, -7)},
            {Fill::stone, mirrored({{2, 0}, {2, 9}}, 7)},
            {Fill::nation, mirrored({{0, -5.5F}, {3, 0.5F}}, -7)},
            {Fill::nation, mirrored({{0, -5.5F}, {3, 0.5F}}, 7)},
            {Fill::nation, mirrored({{1, 1}, {1, 2.5F}, {3, 2.5F}, {3, 1}, {5, 1}, {5, 9}})},
            {Fill::door, mirrored({{0, 4.6F}, {1.1F, 5.1F}, {1.6F, 6.2F}, {1.6F, 9}})},
            crown()};
}

Drawing tower() {
    return {{Fill::nation, mirrored({{1.6F, -9}, {1.6F, -6}, {4, -6}, {4, -9}, {7, -9}, {7, -3}, {5, -1.5F}, {6, 9}})},
            {Fill::door, mirrored({{0, 3}, {1.3F, 3.7F}, {1.8F, 5}, {1.8F, 9}})}};
}

Drawing cottage() {
    return {{Fill::stone, mirrored({{7, 0}, {7, 9}})},
            {Fill::nation, mirrored({{0, -9}, {10, 1}})},
            {Fill::dark, mirrored({{1.5F, 4.5F}, {1.5F, 9}})}};
}

Drawing royal_tent() {
    return {{Fill::stone, mirrored({{8, 2}, {9, 9}})},
            {Fill::nation, mirrored({{2, -3.5F}, {5.5F, -1.5F}, {9.5F, 2}, {9.5F, 3.8F}})},
            {Fill::dark, mirrored({{0, 3.8F}, {2.8F, 9}})},
            crown()};
}

Drawing flagged_tent() {
    return {{Fill::nation, {{0, -3}, {0, -10}, {7, -7.8F}, {0, -5.6F}}},
            {Fill::nation, mirrored({{0, -4}, {4, 0}, {8, 2}, {9.5F, 9}})},
            {Fill::door, mirrored({{0, 2.5F}, {2.8F, 9}})}};
}

Drawing tent() { return {{Fill::nation, mirrored({{0, -9}, {10, 9}})}, {Fill::door, mirrored({{0, 2}, {2.8F, 9}})}}; }

Drawing ruined_arch() {
    return {{Fill::stone,
             {{-9, 9}, {-8, -4}, {-5.5F, -4}, {-5.5F, -9}, {1, -9}, {2, -6}, {5, -6}, {5.5F, -1}, {8, 0}, {9, 9}}},
            {Fill::dark, mirrored({{0, -4}, {2.6F, -2.8F}, {4, 0.5F}, {4, 9}}, -0.8F)}};
}

Drawing broken_tower() {
    return {{Fill::ash, {{-8, 9}, {-7, -9}, {-4, -9}, {-3.5F, -5}, {-0.5F, -6}, {0.5F, -1}, {3, 0}, {3.5F, 9}}},
            {Fill::ash, {{3.5F, 9}, {3.5F, 4}, {6, 5}, {7, 3}, {9.5F, 6.5F}, {9.5F, 9}}},
            {Fill::dark, mirrored({{0, 0}, {1.3F, 1.2F}, {1.3F, 5}}, -3)}};
}

const Drawing& drawing_of(SettlementKind kind, bool nomadic) {
    static const std::array settled{city(), tower(), cottage(), broken_tower()};
    static const std::array roaming{royal_tent(), flagged_tent(), tent(), broken_tower()};
    return (nomadic ? roaming : settled)[static_cast<std::size_t>(kind)];
}

void draw_parts(Brush& brush, const Drawing& drawing, Vec2 centre, float size, Rgba color) {
    const float pen = std::max(size / 26, 0.9F);
    const float zoom = (size - 2 * pen - 1) / design_size;
    const std::array fills{color, paper_white, weathered_stone,
                           gilt,  dark_ink,    luma_of(color) < dark_wall ? paper_white : dark_ink};
    std::vector<Vec2> ring;
    for (const Part& part : drawing) {
        ring.clear();
        for (const Vec2 corner : part.corners) ring.push_back(centre + corner * zoom);
        ring.push_back(ring.front());
        // The pen runs outside the fill, so that small parts keep their colour.
        if (part.fill < Fill::dark) {
            brush.polyline(ring, 2 * pen);
            brush.paint(dark_ink);
        }
        brush.polygon(ring);
        brush.paint(fills[static_cast<std::size_t>(part.fill)]);
    }
}

/// A ringed disc, a square or a dot; nomads' castles are triangles.
void draw_plain(Brush& brush, Vec2 centre, float size, SettlementKind kind, bool nomadic, Rgba color) {
    const auto layer = [&](float radius, Rgba ink) {
        const auto at = [&](float x, float y) { return centre + Vec2{x, y} * radius; };
        if (kind != SettlementKind::castle) {
            brush.disc(centre, radius);
        } else if (nomadic) {
            brush.polygon(std::array{at(0, -1), at(1, 0.8F), at(-1, 0.8F)});
        } else {
            brush.polygon(std::array{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)});
        }
        brush.paint(ink);
    };
    const float radius = size / 2;
    if (size < smallest_outline) {
        layer(radius, with_alpha(mix(color, dark_ink, 110), 170));
        return;
    }
    layer(radius, dark_ink);
    layer(radius - 1, kind == SettlementKind::capital ? gilt : color);
    if (kind == SettlementKind::capital) layer(radius / 2, mix(color, dark_ink, 64));
}

}  // namespace

void draw_site_symbol(Brush& brush, Vec2 centre, float size) {
    static const Drawing arch = ruined_arch();
    if (size >= smallest_drawing) return draw_parts(brush, arch, centre, size, paper_white);
    const Vec2 across{size / 2, 0};
    const Vec2 down{0, size / 2};
    brush.polygon(std::array{centre - down, centre + across, centre + down, centre - across});
    brush.paint(dark_ink);
}

void draw_settlement_symbol(Brush& brush, Vec2 centre, float size, SettlementKind kind, bool nomadic, Color color) {
    if (size < smallest_drawing) {
        draw_plain(brush, centre, size, kind, nomadic, kind == SettlementKind::ruin ? weathered_stone : ink_of(color));
    } else {
        draw_parts(brush, drawing_of(kind, nomadic), centre, size, ink_of(color));
    }
}

}  // namespace realmgen
