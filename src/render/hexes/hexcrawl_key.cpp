// The title and the key of a hexcrawl sheet. They go below the map, where they hide no hex.
#include <functional>

#include "art/ice.hpp"
#include "base/text.hpp"
#include "recipe/tile_length.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/hexes/hexcrawl.hpp"
#include "render/lettering/inks.hpp"
#include "render/lettering/symbols.hpp"
#include "render/lettering/text.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

struct KeyEntry {
    std::string text;
    std::function<void(Brush&, Vec2 centre)> draw;
    bool starts_line = false;
    Vec2 centre{};  ///< Of its sign.
};

std::vector<Vec2> hexagon(HexTop top, Vec2 centre, float width) {
    std::vector<Vec2> ring;
    for (int side = 0; side <= hexes::hex_sides; ++side)
        ring.push_back(centre + hex_corner(top, regular_hex, side) * width);
    return ring;
}

void add_terrains(std::vector<KeyEntry>& entries, const hexes::HexData& map, float sign) {
    std::vector<bool> is_used(map.terrain_types.size());
    for (const std::uint8_t type : map.terrain.values()) is_used[type] = true;
    for (int id = 0; id < count_of(is_used); ++id) {
        if (!is_used[id]) continue;
        const TerrainType& type = map.terrain_types[id];
        const Terrain base = looks_of(type, id);
        std::string name = type.name;
        std::replace(name.begin(), name.end(), '_', ' ');
        entries.push_back(
            {name, [=, top = map.grid.top, color = hexcrawl_color(type, base)](Brush& brush, Vec2 centre) {
                 brush.polygon(hexagon(top, centre, sign));
                 brush.paint(color);
                 brush.polyline(hexagon(top, centre, sign), 1);
                 brush.paint(with_alpha(dark_ink, 120));
                 draw_terrain_symbol(brush, base, color, centre - Vec2{0, sign * 0.06F}, sign);
             }});
    }
}

void add_ways(std::vector<KeyEntry>& entries, const hexes::HexData& map, Overlays show, float sign) {
    const auto add = [&](std::string_view name, Stroke stroke) {
        entries.push_back({std::string(name), [=](Brush& brush, Vec2 centre) {
                               std::vector<Vec2> points;
                               for (int step = -8; step <= 8; ++step)
                                   points.push_back(centre + Vec2{static_cast<float>(step) * sign / 16, 0});
                               trace_stroke(brush, stroke, points, sign);
                               paint_stroke(brush, stroke);
                           }});
    };
    if (show.rivers) add("river", Stroke::river);
    const std::span<const RoadKind> kinds = map.road_kind.values();
    for (const auto& [kind, stroke] : {std::pair(RoadKind::highway, Stroke::highway),
                                       {RoadKind::trail, Stroke::trail},
                                       {RoadKind::ferry, Stroke::ferry}}) {
        if (show.roads && std::find(kinds.begin(), kinds.end(), kind) != kinds.end()) add(name_of(kind), stroke);
    }
}

void add_places(std::vector<KeyEntry>& entries, const hexes::HexData& map, float sign) {
    constexpr Color neutral{176, 160, 140};
    for (const SettlementKind kind :
         {SettlementKind::capital, SettlementKind::castle, SettlementKind::village, SettlementKind::ruin}) {
        if (std::none_of(map.settlements.begin(), map.settlements.end(),
                         [&](const Settlement& place) { return place.kind == kind; }))
            continue;
        entries.push_back({std::string(name_of(kind)),
                           [=](Brush& brush, Vec2 centre) {
                               draw_settlement_symbol(brush, centre, sign * 0.62F, kind, false, neutral);
                           },
                           kind == SettlementKind::capital});
    }
    if (!map.sites.empty())
        entries.push_back({"site", [=](Brush& brush, Vec2 centre) { draw_site_symbol(brush, centre, sign * 0.56F); }});
}

void add_nations(std::vector<KeyEntry>& entries, const hexes::HexData& map, float sign) {
    bool is_first = true;
    for (const Nation& nation : map.nations) {
        if (nation.capital == no_id) continue;
        entries.push_back({nation.name,
                           [sign, &nation](Brush& brush, Vec2 centre) {
                               draw_settlement_symbol(brush, centre, sign * 0.62F, SettlementKind::castle,
                                                      nation.nomadic, nation.color);
                           },
                           std::exchange(is_first, false)});
    }
}

std::string summary_of(const hexes::HexData& map, const Recipe& recipe) {
    const std::optional<TileLength> length = tile_length_of(recipe);
    const std::string across = length ? length_text(std::int64_t{length->hundredths} * map.grid.span, length->unit)
                                      : concat(map.grid.span, map.grid.span == 1 ? " tile" : " tiles");
    return concat(recipe.preset, ", ", map.grid.size.width, " × ", map.grid.size.height, " hexes of ", across,
                  ", numbered by column and row");
}

}  // namespace

Image with_hexcrawl_key(Image picture, const HexMap& hexes, const HexFrame& frame) {
    const hexes::HexData& map = data_of(hexes);
    if (!map.world) return picture;
    const auto width = static_cast<float>(picture.extent().width);
    const float sign = std::clamp(std::round(width / 44), 26.F, 120.F);
    const TextStyle words{.size = std::round(sign * 0.48F), .color = dark_ink};
    const TextStyle title{.size = sign, .color = dark_ink};
    const TextStyle details{.size = words.size, .color = {96, 80, 66}, .face = Face::italic};

    std::vector<KeyEntry> entries;
    add_terrains(entries, map, sign);
    add_places(entries, map, sign);
    add_ways(entries, map, frame.view.overlays, sign);
    add_nations(entries, map, sign);
    const auto top = static_cast<float>(picture.extent().height);
    const float margin = sign / 2;
    Vec2 next{margin, top + 3.1F * sign};
    for (KeyEntry& entry : entries) {
        entry.text = shorten_text(entry.text, words, std::min(width - 2.5F * sign, 9 * sign));
        const float room = 1.2F * sign + measure_text(entry.text, words);
        if (next.x > margin && (entry.starts_line || next.x + room > width - margin))
            next = {margin, next.y + 1.25F * sign};
        entry.centre = next + Vec2{sign / 2, 0};
        next.x += room + 0.6F * sign;
    }

    Image sheet({picture.extent().width, static_cast<int>(next.y + sign)});
    sheet.fill(hexcrawl_paper);
    std::copy_n(picture.data(), picture.size(), sheet.data());
    Brush brush(sheet);
    const Recipe& recipe = data_of(*map.world).recipe;
    draw_text(brush, shorten_text("Seed " + recipe.seed, title, width - sign), {margin, top + 1.3F * sign}, title);
    draw_text(brush, shorten_text(summary_of(map, recipe), details, width - sign), {margin, top + 2.1F * sign},
              details);
    for (const KeyEntry& entry : entries) {
        entry.draw(brush, entry.centre);
        draw_text(brush, entry.text, entry.centre + Vec2{0.7F * sign, words.size * cap_height / 2}, words);
    }
    return sheet;
}

}  // namespace realmgen
