#include "render/plain_look.hpp"

#include <array>
#include <span>
#include <string_view>

namespace realmgen {
namespace {

constexpr Rgba ink{34, 28, 26};
constexpr Rgba paper{255, 252, 240};
constexpr Rgba river_blue{70, 134, 196};

/// The colours of a terrain's lowest and highest tiles.
struct Tint {
    Rgba low;
    Rgba high;
};

constexpr std::array<Tint, terrain_count> tints{{
    {{118, 164, 88}, {196, 204, 134}},   // grassland
    {{42, 100, 60}, {92, 138, 78}},      // forest
    {{122, 112, 104}, {226, 222, 218}},  // mountain
    {{62, 122, 184}, {108, 166, 212}},   // lake
    {{28, 62, 116}, {74, 136, 188}},     // sea
    {{152, 150, 94}, {178, 156, 112}},   // hills
    {{184, 180, 110}, {212, 200, 140}},  // steppe
    {{220, 194, 134}, {242, 222, 170}},  // desert
    {{76, 110, 92}, {112, 138, 104}},    // swamp
    {{216, 226, 234}, {252, 253, 255}},  // snow
}};

/// By RoadKind.
constexpr std::array<Rgba, 4> road_colors{{{}, {206, 170, 116}, {250, 226, 160}, {214, 236, 250}}};

/// '#' is the nation's colour and 'o' is white. The outline is added when it is drawn.
using Symbol = std::span<const std::string_view>;

// clang-format off
constexpr std::array<std::string_view, 11> crown{
    "o     o     o",
    "#     #     #",
    "##   ###   ##",
    "### ##### ###",
    "#############",
    "######o######",
    "##o##ooo##o##",
    "######o######",
    "#############",
    "ooooooooooooo",
    "#############"};
constexpr std::array<std::string_view, 8> tower{
    "## # ##",
    "#######",
    "#######",
    " ##### ",
    " ##### ",
    " ##o## ",
    " ##o## ",
    "###o###"};
constexpr std::array<std::string_view, 5> house{
    "  #  ",
    " ### ",
    "#####",
    " ooo ",
    " ooo "};
constexpr std::array<std::string_view, 7> small_crown{
    "#  #  #",
    "# ### #",
    "#######",
    "###o###",
    "#######",
    "ooooooo",
    "#######"};
constexpr std::array<std::string_view, 4> small_tower{
    "# #",
    "###",
    "###",
    "#o#"};
constexpr std::array<std::string_view, 2> small_house{
    "##",
    "oo"};
// clang-format on

/// By SettlementKind.
constexpr std::array<Symbol, 3> symbols{crown, tower, house};
constexpr std::array<Symbol, 3> small_symbols{small_crown, small_tower, small_house};

Box grown(Box box, int margin) {
    return {box.corner - Point{margin, margin}, {box.size.width + 2 * margin, box.size.height + 2 * margin}};
}

class Painter {
public:
    Painter(const WorldData& world, int scale)
        : world_(world), scale_(scale), image_({world.extent.width * scale, world.extent.height * scale}) {}

    Image draw() && {
        draw_terrain();
        draw_links(world_.river, std::max(1, scale_ / 3), [](Point) { return river_blue; });
        draw_borders();
        draw_roads();
        // Backwards, so that capitals lie on top.
        for (int id = count_of(world_.settlements) - 1; id >= 0; --id) draw_settlement(world_.settlements[id]);
        return std::move(image_);
    }

private:
    Box tile_box(Point at) const { return {{at.x * scale_, at.y * scale_}, {scale_, scale_}}; }

    /// The strip inside a tile along one of its sides.
    Box edge_box(Point at, int side, int thickness) const {
        Box box = tile_box(at);
        const Point step = side_steps[side];
        (step.x == 0 ? box.size.height : box.size.width) = thickness;
        if (step.x > 0) box.corner.x += scale_ - thickness;
        if (step.y > 0) box.corner.y += scale_ - thickness;
        return box;
    }

    Rgba color_of(NationId nation) const {
        const Color color = world_.nations[nation].color;
        return {color.red, color.green, color.blue};
    }

    /// Each terrain's tint spans the elevations that it has in this world, so the relief shows on any preset.
    void draw_terrain() {
        std::array<int, terrain_count> lowest{};
        std::array<int, terrain_count> highest{};
        lowest.fill(UINT16_MAX);
        for (int tile = 0; tile < world_.extent.area(); ++tile) {
            const auto kind = static_cast<std::size_t>(world_.terrain[tile]);
            lowest[kind] = std::min<int>(lowest[kind], world_.elevation[tile]);
            highest[kind] = std::max<int>(highest[kind], world_.elevation[tile]);
        }
        for_each_point(world_.extent, [&](Point at) {
            const auto kind = static_cast<std::size_t>(world_.terrain[at]);
            const int height = (world_.elevation[at] - lowest[kind]) * 255 / std::max(1, highest[kind] - lowest[kind]);
            paint(image_, tile_box(at), mix(tints[kind].low, tints[kind].high, height));
        });
    }

    void draw_borders() {
        for_each_point(world_.extent, [&](Point at) {
            for_each_side(world_.extent, at, [&](Point beside, int side) {
                if (world_.region[at] != world_.region[beside]) draw_border(at, beside, side);
            });
        });
    }

    void draw_border(Point at, Point beside, int side) {
        const std::optional<NationId> owner = owner_at(world_, at);
        const std::optional<NationId> neighbour = owner_at(world_, beside);
        if (!owner || !neighbour) return;
        const int hairline = std::max(1, scale_ / 16);
        if (owner != neighbour) {
            paint(image_, edge_box(at, side, std::min(scale_, 4 + scale_ / 8)), color_of(*owner));
            if (scale_ >= 6) paint(image_, edge_box(at, side, hairline), ink, 190);
        } else if (world_.region[at] < world_.region[beside]) {
            paint(image_, edge_box(at, side, hairline), ink, scale_ >= 4 ? 80 : 36);
        }
    }

    void draw_roads() {
        const int width = std::max(1, (scale_ * 3 + 4) / 8);
        const int casing = std::max(1, scale_ / 16);
        draw_links(world_.road, width + 2 * casing, [](Point) { return Rgba{104, 72, 44}; });
        draw_links(world_.road, width,
                   [&](Point at) { return road_colors[static_cast<std::size_t>(world_.road_kind[at])]; });
    }

    /// A line from the middle of each tile to every side that its mask names.
    void draw_links(const Layer<std::uint8_t>& masks, int width, auto color_at) {
        const int inset = (scale_ - width) / 2;
        const int far_inset = scale_ - width - inset;
        for_each_point(world_.extent, [&](Point at) {
            const std::uint8_t mask = masks[at];
            if (mask == 0) return;
            const auto reach = [mask](std::uint8_t link, int gap) { return (mask & link) != 0 ? std::max(gap, 0) : 0; };
            const Point middle = tile_box(at).corner + Point{inset, inset};
            const int north = reach(link_north, inset);
            const int west = reach(link_west, inset);
            const Box upright{middle - Point{0, north}, {width, north + width + reach(link_south, far_inset)}};
            const Box across{middle - Point{west, 0}, {west + width + reach(link_east, far_inset), width}};
            paint(image_, upright, color_at(at));
            paint(image_, across, color_at(at));
        });
    }

    void draw_settlement(const Settlement& settlement) {
        const Symbol symbol = (scale_ < 3 ? small_symbols : symbols)[static_cast<std::size_t>(settlement.kind)];
        const Extent dots{count_of(symbol[0]), count_of(symbol)};
        const bool stands_out = scale_ >= 3 && settlement.kind == SettlementKind::capital;
        const int zoom = (scale_ + 16) / 10 + (stands_out ? 1 : 0);
        const int outline = (zoom + 2) / 2;
        const Point centred =
            tile_box(settlement.at).corner + Point{(scale_ - dots.width * zoom) / 2, (scale_ - dots.height * zoom) / 2};
        // A symbol at the edge moves inward, so that it is whole.
        const Extent room{image_.extent().width - dots.width * zoom - 2 * outline + 1,
                          image_.extent().height - dots.height * zoom - 2 * outline + 1};
        const Point corner = room.clamp(centred - Point{outline, outline}) + Point{outline, outline};
        const auto dot_box = [&](Point dot) { return Box{corner + Point{dot.x * zoom, dot.y * zoom}, {zoom, zoom}}; };
        for_each_point(dots, [&](Point dot) {
            if (symbol[dot.y][dot.x] != ' ') paint(image_, grown(dot_box(dot), outline), ink);
        });
        for_each_point(dots, [&](Point dot) {
            const char mark = symbol[dot.y][dot.x];
            if (mark != ' ') paint(image_, dot_box(dot), mark == '#' ? color_of(settlement.nation) : paper);
        });
    }

    const WorldData& world_;
    int scale_;
    Image image_;
};

}  // namespace

Image draw_plain_look(const WorldData& world, int scale) { return Painter(world, scale).draw(); }

}  // namespace realmgen
