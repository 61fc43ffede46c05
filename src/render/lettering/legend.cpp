// The legend lists what the picture shows: its symbols, its lines, the game's own terrain and its nations.
#include <map>
#include <set>

#include "base/function_ref.hpp"
#include "base/lists.hpp"
#include "recipe/globe.hpp"
#include "render/lettering/panels.hpp"
#include "render/lettering/placers.hpp"
#include "render/lettering/type_styles.hpp"
#include "render/style/inks.hpp"
#include "render/style/pens.hpp"
#include "render/symbols/symbols.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

// In ems.
constexpr float row_height = 1.5F;
constexpr float sample_width = 1.9F;
constexpr float sample_gap = 0.55F;
constexpr float longest_name = 10;
constexpr float legend_padding = 1.1F;

constexpr float usual_em = 19;

/// Its sample is centred on (0, 0).
struct Entry {
    std::string text;
    std::vector<Symbol> symbols{};
    std::vector<Figure> figures{};
};

Entry line_entry(const char* text, std::span<const PenStyle> pens, float em) {
    const float weight = std::max(em / usual_em, 0.8F);
    const float half = sample_width * em / 2;
    Entry entry{text};
    for (const auto& [color, width, dashes] : pens)
        entry.figures.push_back(
            {{{-half, 0}, {half, 0}}, color, width * weight, {dashes.dash * weight, dashes.gap * weight}});
    return entry;
}

void add_symbol_entries(std::vector<Entry>& entries, const PageDraft& draft, float em) {
    constexpr std::array names{"Capital", "Castle", "Village", "Ruin"};
    const std::array sizes =
        draft.style.look == Look::ink ? std::array{1.5F, 1.35F, 1.2F, 1.1F} : std::array{1.5F, 1.2F, 0.95F, 1.1F};
    const WorldData& world = draft.world;
    std::set<SettlementKind> kinds;
    bool nomads = false;
    for (const Settlement& settlement : world.settlements) {
        if (!draft.scene.shows(settlement.at)) continue;
        kinds.insert(settlement.kind);
        nomads = nomads || (world.nations[settlement.nation].nomadic && !is_ruin(settlement));
    }
    for (const SettlementKind kind : kinds) {
        const auto rank = static_cast<std::size_t>(kind);
        const Marking marking = marking_of(draft, kind);
        const bool dots = marking.apart > 0 && marking.dot > 0;
        const float aside = dots && marking.size > 0 ? em / 2 : 0;
        Entry entry{names[rank]};
        // However small the legend, it must show a drawing where the map does.
        const float size = std::max(sizes[rank] * em, std::min(marking.size, smallest_drawing));
        if (marking.size > 0) entry.symbols.push_back({{-aside, 0}, size, kind, false, no_nation});
        if (dots) entry.symbols.push_back({{aside, 0}, marking.dot, kind, false, no_nation});
        if (!entry.symbols.empty()) entries.push_back(entry);
    }
    if (nomads) entries.push_back({"Nomads", {{{}, sizes[1] * em, SettlementKind::castle, true, no_nation}}});
}

/// A word of the user's, with a capital like the legend's own words.
std::string entry_text(std::string word, const TextStyle& style) {
    if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') word.replace(0, 1, in_capitals(word.substr(0, 1)));
    return shorten_text(word, style, longest_name * style.size);
}

std::vector<Figure> swatch_of(Rgba color, const TextStyle& style) {
    const Rect swatch = Rect::around({}, {std::round(style.size * 0.7F), std::round(style.size * 0.36F)});
    return {filled(swatch.grown(1), style.color), filled(swatch, color)};
}

void add_site_entries(std::vector<Entry>& entries, const PageDraft& draft, const TextStyle& style) {
    constexpr float symbol_ems = 1.2F;
    const auto is_shown = [&](Point tile) { return draft.scene.shows(tile); };
    for (const std::string_view kind : listed_site_kinds(draft.world.sites, is_shown)) {
        entries.push_back({entry_text(kind.empty() ? "site" : std::string(kind), style),
                           {site_symbol({}, symbol_ems * style.size, kind)}});
    }
}

void add_line_entries(std::vector<Entry>& entries, const PageDraft& draft, float em) {
    const WorldData& world = draft.world;
    const Overlays& shown = draft.view.overlays;
    std::array<bool, 4> roads{};
    for (const Route& route : world.routes) {
        for (const Point at : route.path) roads[static_cast<std::size_t>(world.road_kind[at])] |= draft.scene.shows(at);
    }
    for (const Site& site : world.sites)
        roads[static_cast<std::size_t>(world.road_kind[site.at])] |= draft.scene.shows(site.at);
    // An edit can leave a road that is in no route.
    const Box area = draft.view.area;
    for (int y = 0; y < area.size.height && world.gave_way(edited_concession); ++y) {
        for (const RoadKind kind : world.road_kind.row(area.corner.y + y).subspan(area.corner.x, area.size.width))
            roads[static_cast<std::size_t>(kind)] = true;
    }
    const auto has = [&](RoadKind kind) { return shown.roads && roads[static_cast<std::size_t>(kind)]; };
    const auto add = [&](bool is_drawn, const char* text, Measure line) {
        const std::vector<PenStyle> pens = pens_of(draft.style, line, draft.view.scale);
        if (is_drawn && !pens.empty()) entries.push_back(line_entry(text, pens, em));
    };
    const bool has_rivers = any_of(world.rivers, [](const River& one) { return !is_gone(one); });
    add(has(RoadKind::highway), "Highway", Measure::highway);
    add(has(RoadKind::trail), "Trail", Measure::trail);
    add(has(RoadKind::ferry), "Ferry", Measure::ferry);
    add(shown.rivers && has_rivers, "River", Measure::river);
    add(shown.borders && world.nations.size() > 1, "Border", Measure::border);
    add(shown.borders && world.regions.size() > world.nations.size(), "Region", Measure::region);
}

/// The game's own types that have a colour. If many are in view, those that cover most of it.
void add_terrain_entries(std::vector<Entry>& entries, const PageDraft& draft, const TextStyle& style) {
    constexpr int most_types = 12;
    const WorldData& world = draft.world;
    if (!world.has_own_terrain()) return;
    std::array<int, max_terrain_types> tiles{};
    for_each_point(draft.view.area.size, [&](Point at) {
        ++tiles[static_cast<std::size_t>(world.own_terrain[draft.view.area.corner + at])];
    });
    std::vector<std::pair<int, Rgba>> shown;
    for (int id = 0; id < count_of(world.terrain_types); ++id) {
        if (const auto color = own_color_of(world.terrain_types[id], draft.style); color && tiles[id] > 0)
            shown.emplace_back(id, *color);
    }
    sort_stably(shown, [&](auto a, auto b) { return tiles[a.first] > tiles[b.first]; });
    for (const auto& [id, color] : std::span(shown).first(std::min(count_of(shown), most_types))) {
        const std::string& name = world.terrain_types[id].name;
        entries.push_back({entry_text(name == sea_ice_name ? "sea ice" : name, style), {}, swatch_of(color, style)});
    }
}

/// Those that have a settlement or much land in view.
void add_nation_entries(std::vector<Entry>& entries, const PageDraft& draft, const TextStyle& style) {
    std::set<NationId> shown;
    for (const Settlement& settlement : draft.world.settlements) {
        if (draft.scene.shows(settlement.at) && !is_ruin(settlement)) shown.insert(settlement.nation);
    }
    constexpr Extent samples{32, 32};
    for_each_sample(draft.page.high - draft.page.centre(), samples, [&](Vec2 offset) {
        const Point tile = draft.tile_at(draft.page.centre() + offset);
        if (const auto owner = owner_at(draft.world, tile); owner && draft.scene.is_known(tile)) shown.insert(*owner);
    });
    for (const NationId id : shown) {
        const Nation& nation = draft.world.nations[id];
        entries.push_back(
            {shorten_text(nation.name, style, longest_name * style.size), {}, swatch_of(ink_of(nation.color), style)});
    }
}

void add_entry(Panel& panel, Entry entry, Vec2 sample, const TextStyle& style) {
    for (Symbol& symbol : entry.symbols) {
        symbol.centre = symbol.centre + sample;
        panel.symbols.push_back(symbol);
    }
    for (Figure& figure : entry.figures) {
        for (Vec2& point : figure.points) point = point + sample;
        panel.figures.push_back(std::move(figure));
    }
    add_words(panel, entry.text, style, sample + Vec2{sample_width / 2 + sample_gap, cap_height * 0.45F} * style.size,
              0);
}

/// The entry at `first_nation` starts a column, unless there is only one.
Panel in_columns(const std::vector<Entry>& entries, int first_nation, int rows, const TextStyle& style) {
    const float em = style.size;
    Panel panel;
    float left = 0;
    int row = 0;
    for (int k = 0; k < count_of(entries); ++k, ++row) {
        if (row == rows || (k == first_nation && rows < count_of(entries))) {
            left = std::max(panel.bounds.high.x - legend_padding * em, 0.0F);
            row = 0;
        }
        const Vec2 sample{std::round(left + (legend_padding + sample_width / 2) * em),
                          std::round((legend_padding + row_height * (static_cast<float>(row) + 0.4F)) * em)};
        add_entry(panel, entries[k], sample, style);
        const float right =
            sample.x + measure_text(entries[k].text, style) + (sample_width / 2 + sample_gap + legend_padding) * em;
        panel.bounds = panel.bounds.with(
            Vec2{std::round(right), sample.y + std::round((legend_padding + row_height * 0.4F) * em)});
    }
    return panel;
}

}  // namespace

std::vector<std::string_view> listed_site_kinds(std::span<const Site> sites, FunctionRef<bool(Point)> is_shown) {
    constexpr std::size_t most_kinds = 18;
    std::map<std::string_view, int> counts;
    for (const Site& site : sites) {
        if (is_shown(site.at)) ++counts[site.kind];
    }
    std::set<std::pair<int, std::string_view>> ranked;
    for (const auto& [kind, count] : counts) ranked.emplace(-count, kind);
    std::vector<std::string_view> kinds;
    for (const auto& [count, kind] : ranked) {
        if (kinds.size() < most_kinds) kinds.push_back(kind);
    }
    return kinds;
}

std::vector<Panel> make_legends(const PageDraft& draft, float zoom, bool with_nations) {
    const TextStyle style{.size = std::max(std::round(usual_em * zoom), smallest_type),
                          .color = draft.style[Hue::ink],
                          .fonts = &draft.style.fonts};
    std::vector<Entry> entries;
    add_symbol_entries(entries, draft, style.size);
    add_site_entries(entries, draft, style);
    add_line_entries(entries, draft, style.size);
    add_terrain_entries(entries, draft, style);
    const int keys = count_of(entries);
    if (with_nations && !draft.style.is_monochrome()) add_nation_entries(entries, draft, style);
    const int nations = count_of(entries) - keys;
    std::vector<Panel> legends;
    for (const int rows :
         std::set{keys + nations, keys, (keys + 1) / 2, (keys + 2) / 3, (nations + 1) / 2, (nations + 3) / 4}) {
        if (rows >= 3) legends.push_back(in_columns(entries, keys, rows, style));
    }
    return legends;
}

}  // namespace realmgen
