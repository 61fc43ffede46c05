// The title and the key of a hexcrawl sheet. They go below the map, where they hide no hex.
#include <algorithm>
#include <functional>
#include <set>

#include "art/ice.hpp"
#include "base/text.hpp"
#include "recipe/tile_length.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/hexes/hexcrawl.hpp"
#include "render/lettering/panels.hpp"
#include "render/style/inks.hpp"
#include "render/symbols/symbols.hpp"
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

/// What the entries are made from. `sign` is the width of an entry's picture.
struct KeySource {
    bool shows(Point hex) const { return is_on_sheet[hex] && knows_hex(scene, map, hex); }

    const MapScene& scene;
    const hexes::HexData& map;
    const Layer<bool>& is_on_sheet;
    float sign;
};

void add_terrains(std::vector<KeyEntry>& entries, const KeySource& source) {
    const hexes::HexData& map = source.map;
    const Style& style = source.scene.style;
    std::vector<bool> is_used(map.terrain_types.size());
    for_each_point(map.grid.size, [&](Point hex) {
        if (source.shows(hex)) is_used[map.terrain[hex]] = true;
    });
    for (int id = 0; id < count_of(is_used); ++id) {
        if (!is_used[id]) continue;
        const TerrainType& type = map.terrain_types[id];
        const Terrain base = looks_of(type, id);
        std::string name = type.name;
        std::replace(name.begin(), name.end(), '_', ' ');
        entries.push_back({name, [&style, base, sign = source.sign, top = map.grid.top,
                                  color = hexcrawl_color(style, type, base)](Brush& brush, Vec2 centre) {
                               brush.polygon(hexagon(top, centre, sign));
                               brush.paint(color);
                               brush.polyline(hexagon(top, centre, sign), 1);
                               brush.paint(with_alpha(style[Hue::ink], 120));
                               draw_terrain_symbol(brush, style, base, color, centre - Vec2{0, sign * 0.06F}, sign);
                           }});
    }
}

void add_ways(std::vector<KeyEntry>& entries, const KeySource& source) {
    const Overlays& show = source.scene.view.overlays;
    const auto add = [&](std::string_view name, Stroke stroke) {
        entries.push_back({std::string(name), [source, stroke](Brush& brush, Vec2 centre) {
                               std::vector<Vec2> points;
                               for (int step = -8; step <= 8; ++step)
                                   points.push_back(centre + Vec2{static_cast<float>(step) * source.sign / 16, 0});
                               trace_stroke(brush, source.scene.style, stroke, points, source.sign);
                               paint_stroke(brush, source.scene.style, stroke);
                           }});
    };
    if (show.rivers) add("river", Stroke::river);
    std::set<RoadKind> kinds;
    for_each_point(source.map.grid.size, [&](Point hex) {
        if (source.shows(hex)) kinds.insert(source.map.road_kind[hex]);
    });
    for (const auto& [kind, stroke] : {std::pair(RoadKind::highway, Stroke::highway),
                                       {RoadKind::trail, Stroke::trail},
                                       {RoadKind::ferry, Stroke::ferry}}) {
        if (show.roads && kinds.contains(kind)) add(name_of(kind), stroke);
    }
}

KeyEntry symbol_entry(const KeySource& source, std::string_view text, Symbol symbol, bool starts_line) {
    symbol.size = source.sign * 0.62F;
    const auto draw = [&style = source.scene.style, symbol](Brush& brush, Vec2 centre) mutable {
        symbol.centre = centre;
        draw_symbol(brush, style, symbol);
    };
    return {std::string(text), draw, starts_line};
}

void add_places(std::vector<KeyEntry>& entries, const KeySource& source) {
    const hexes::HexData& map = source.map;
    std::set<std::pair<bool, SettlementKind>> kinds;
    for (const Settlement& place : map.settlements) {
        if (source.shows(place.at)) kinds.emplace(map.nations[place.nation].nomadic && !is_ruin(place), place.kind);
    }
    const std::size_t first = entries.size();
    for (const auto& [nomadic, kind] : kinds) {
        const std::string text =
            concat(nomadic ? "nomads' " : "", nomadic && kind == SettlementKind::castle ? "seat" : name_of(kind));
        entries.push_back(symbol_entry(source, text, {{}, 0, kind, nomadic}, entries.size() == first));
    }
    std::vector<std::string_view> site_kinds =
        listed_site_kinds(map.sites, [&](Point hex) { return source.shows(hex); });
    std::sort(site_kinds.begin(), site_kinds.end());
    for (const std::string_view kind : site_kinds)
        entries.push_back(symbol_entry(source, kind, site_symbol({}, 0, kind), false));
}

void add_nations(std::vector<KeyEntry>& entries, const KeySource& source) {
    std::set<NationId> shown;
    for (const Settlement& place : source.map.settlements) {
        if (source.shows(place.at) && !is_ruin(place)) shown.insert(place.nation);
    }
    for (const NationId id : shown) {
        const Nation& nation = source.map.nations[id];
        entries.push_back(symbol_entry(
            source, nation.name, {{}, 0, SettlementKind::castle, nation.nomadic, nation.color}, id == *shown.begin()));
    }
}

std::string summary_of(const hexes::HexData& map, const Recipe& recipe) {
    const std::optional<TileLength> length = tile_length_of(recipe);
    const std::string across = length ? length_text(std::int64_t{length->hundredths} * map.grid.span, length->unit)
                                      : counted(map.grid.span, "tile");
    return concat(map.grid.size.width, " × ", map.grid.size.height, " hexes of ", across,
                  ", numbered by column and row");
}

}  // namespace

void add_hexcrawl_key(Brush& brush, const MapScene& scene, const hexes::HexData& map, const HexFrame& frame) {
    const Style& style = scene.style;
    const float width = brush.page().width();
    const float sign = std::clamp(std::round(width / 44), 26.F, 120.F);
    const TextStyle words{.size = std::round(sign * 0.48F), .color = style[Hue::ink], .fonts = &style.fonts};
    const TextStyle title{.size = sign, .color = style[Hue::ink], .fonts = &style.fonts};
    const TextStyle details{.size = words.size,
                            .color = mix(style[Hue::ink], style[Hue::paper], 56),
                            .face = Face::italic,
                            .fonts = &style.fonts};

    Layer<bool> is_on_sheet(map.grid.size);
    frame.for_each_hex([&](Point hex) { is_on_sheet[hex] = true; });
    std::vector<KeyEntry> entries;
    for (const auto add : {add_terrains, add_places, add_ways, add_nations})
        add(entries, {scene, map, is_on_sheet, sign});
    const float top = brush.page().high.y;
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

    brush.start_layer("Key");
    brush.extend_down(static_cast<int>(next.y + sign - top), style[Hue::paper]);
    const bool is_seed = style.title.empty() && scene.known == nullptr;
    const std::string summary = concat(style.subtitle.empty() ? scene.world.recipe.preset : style.subtitle, ", ",
                                       summary_of(map, scene.world.recipe));
    brush.write(shorten_text(concat(is_seed ? "Seed " : "", title_of(scene)), title, width - sign),
                {margin, top + 1.3F * sign}, title);
    brush.write(shorten_text(summary, details, width - sign), {margin, top + 2.1F * sign}, details);
    for (const KeyEntry& entry : entries) {
        entry.draw(brush, entry.centre);
        brush.write(entry.text, entry.centre + Vec2{0.7F * sign, words.size * cap_height / 2}, words);
    }
}

}  // namespace realmgen
