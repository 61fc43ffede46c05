// The symbols of settlements and sites, and their names beside them.
#include "base/lists.hpp"
#include "render/lettering/placers.hpp"
#include "render/lettering/type_styles.hpp"

namespace realmgen {
namespace {

/// In pixels at a unit of 1. "Room" is the mean distance between settlements of this rank or higher.
struct Rank {
    float size;
    float dot;
    float ample_room;     ///< With less, symbols and names shrink.
    float room_for_all;   ///< With less, only some get a full symbol and a name.
    float room_for_some;  ///< With less, none does.
    float room_for_dots;
    float sprite_tiles;  ///< How wide the tileset draws it.
    float inked_size;    ///< The ink look draws a little view, which needs more room than an emblem.
};

/// By SettlementKind.
constexpr auto ranks = std::to_array<Rank>({{42, 9, 480, 0, 0, 0, 2.9F, 72},
                                            {27, 4, 200, 115, 0, 24, 2, 40},
                                            {18, 3.8F, 105, 72, 72, 30, 2, 28},
                                            {21, 3.8F, 105, 72, 0, 24, 2, 23}});
constexpr Rank site_rank{25, 6, 150, 72, 0, 24, 1, 29};
constexpr float chosen_apart = 150;  // Between full symbols, where only some get one.
constexpr float usual_dot_room = 40;
constexpr float least_shrink = 0.75F;
constexpr float most_dot_growth = 1.5F;
constexpr float hex_share = 0.66F;  // Of a hex's width, which no name may cover.
constexpr float hexcrawl_growth = 0.9F;
constexpr float flag_tiles = 1.4F;  // How far above a tile's centre the tileset's flags fly.

/// Measured over the whole world, so that all crops at one scale agree.
float room_of(const PageDraft& draft, int count) {
    constexpr Extent samples{48, 48};
    const WorldData& world = draft.world;
    const Vec2 half = Vec2{static_cast<float>(world.extent.width), static_cast<float>(world.extent.height)} * 0.5F;
    const float land = mean_over(half, samples, [&](Vec2 offset) {
        return !is_water(
            world.terrain[Point{static_cast<int>(half.x + offset.x), static_cast<int>(half.y + offset.y)}]);
    });
    const float tiles_each = land * static_cast<float>(world.extent.area()) / std::max(static_cast<float>(count), 1.0F);
    return std::sqrt(tiles_each) * draft.view.scale / draft.unit;
}

/// `count` places have this rank or a higher one.
Marking marking_for(const PageDraft& draft, const Rank& rank, int count) {
    const float room = room_of(draft, count);
    const float dot_growth = std::clamp(room / usual_dot_room, least_shrink, most_dot_growth);
    const float growth = draft.closeness * std::clamp(std::sqrt(room / rank.ample_room), least_shrink, 1.0F);
    if (draft.fit != nullptr) {
        // Every place is drawn, and a hexcrawl names all that it has room for.
        const bool is_named = draft.style.look == Look::hexcrawl || room >= rank.room_for_all;
        return {.growth = growth * (draft.style.look == Look::hexcrawl ? hexcrawl_growth : 1),
                .size = is_named ? std::floor(draft.fit->width * hex_share) : 0};
    }
    const float usual =
        (draft.style.look == Look::ink ? rank.inked_size * draft.closeness : rank.size) * draft.style[Measure::symbols];
    const float size = draft.style.look == Look::tiles ? std::ceil(draft.view.scale * rank.sprite_tiles)
                                                       : std::round(usual * draft.unit * growth);
    return {.growth = growth,
            .size = room < rank.room_for_some ? 0 : size,
            .apart = room < rank.room_for_all ? chosen_apart * draft.unit : 0,
            .dot = room < rank.room_for_dots ? 0 : std::round(rank.dot * draft.unit * dot_growth)};
}

/// Those in view: first the pinned, and then those with most vassals.
std::vector<SettlementId> by_importance(const PageDraft& draft, SettlementKind kind) {
    const std::vector<Settlement>& all = draft.world.settlements;
    std::vector<int> weights(all.size());
    std::vector<SettlementId> ids;
    for (SettlementId id = 0; id < count_of(all); ++id) {
        if (const auto liege = all[id].liege) ++weights[*liege];
        if (all[id].pinned) weights[id] += count_of(all);
        if (all[id].kind == kind && draft.scene.shows(all[id].at)) ids.push_back(id);
    }
    sort_stably(ids, [&](SettlementId a, SettlementId b) { return weights[a] > weights[b]; });
    return ids;
}

/// One at the picture's edge is nudged inside. Centres on half pixels keep small shapes crisp and alike.
Vec2 centre_for(const PageDraft& draft, Point tile, float size) {
    const Rect inner = draft.page.grown(-size / 2);
    const Vec2 at = draft.fit != nullptr ? draft.fit->centre_of(tile) : draft.view.centre_of(tile);
    const auto settle = [size](float value, float low, float high) {
        return std::min(std::max(std::round(value - size / 2) + size / 2, low), high);
    };
    return {settle(at.x, inner.low.x, inner.high.x), settle(at.y, inner.low.y, inner.high.y)};
}

Symbol symbol_of(const PageDraft& draft, const Site& site, float size) {
    return site_symbol(centre_for(draft, site.at, size), size, site.kind);
}

Symbol symbol_of(const PageDraft& draft, const Settlement& settlement, float size) {
    const Nation& nation = draft.world.nations[settlement.nation];
    const Vec2 centre = centre_for(draft, settlement.at, size);
    const float top = std::min(flag_tiles * draft.view.scale, centre.y - draft.page.low.y);
    const bool flies_flag = draft.style.look == Look::tiles && draft.fit == nullptr && !is_ruin(settlement);
    const float flag = flies_flag ? std::max(std::floor(top - size / 2), 0.0F) : 0;
    return {centre,       size, settlement.kind, nation.nomadic,
            nation.color, flag, std::nullopt,    settlement.at.x + settlement.at.y};
}

/// Unless its place is taken, or another is less than `apart` away.
bool place(PageDraft& draft, const Symbol& symbol, float apart = 0) {
    const std::vector<Symbol>& placed = draft.layout.symbols;
    const auto is_near = [&](const Symbol& other) { return length(other.centre - symbol.centre) < apart; };
    if (apart > 0 && any_of(placed, is_near)) return false;
    if (!draft.is_free(symbol.bounds())) return false;
    draft.take(symbol.bounds());
    draft.layout.symbols.push_back(symbol);
    return true;
}

/// Where a name may go: beside its symbol or, if an army stands there, beyond that.
std::vector<LabelSpot> spots_around(const PageDraft& draft, const Symbol& symbol, const Block& block) {
    // In order of preference.
    constexpr auto sides = std::to_array<Vec2>({{1, 0},
                                                {-1, 0},
                                                {0, 1},
                                                {0, -1},
                                                {1, -0.7F},
                                                {1, 0.7F},
                                                {-1, -0.7F},
                                                {-1, 0.7F},
                                                {0.6F, 1},
                                                {-0.6F, 1},
                                                {0.6F, -1},
                                                {-0.6F, -1}});
    constexpr float step_down = 0.025F;
    constexpr Vec2 gap_in_ems{0.18F, 0.26F};
    constexpr float descender = 0.18F;
    constexpr auto past_forces = std::to_array<float>({16, 32});  // In pixels at a unit of 1.
    std::vector<LabelSpot> candidates;
    const auto add_ring = [&](float radius) {
        const float edge = radius + block.style.halo + 1;
        const Vec2 reach = block.half + Vec2{edge, edge} + gap_in_ems * block.style.size;
        for (const Vec2 side : sides) {
            const float lift = side.y == -1 ? descender * block.style.size + symbol.flag : 0;
            const Pose pose{symbol.centre + Vec2{side.x * reach.x, side.y * reach.y - lift}};
            const float merit = -draft.clutter(block, pose) - step_down * static_cast<float>(candidates.size());
            candidates.push_back({merit, &block, pose});
        }
    };
    add_ring(symbol.size / 2);
    if (draft.is_under_forces(symbol.bounds())) {
        for (const float farther : past_forces) add_ring(symbol.size / 2 + farther * draft.unit);
    }
    return candidates;
}

}  // namespace

Marking marking_of(const PageDraft& draft, SettlementKind kind) {
    const auto count = std::count_if(draft.world.settlements.begin(), draft.world.settlements.end(),
                                     [kind](const Settlement& settlement) { return settlement.kind <= kind; });
    return marking_for(draft, ranks[static_cast<std::size_t>(kind)], static_cast<int>(count));
}

std::vector<Marked> place_symbols(PageDraft& draft, SettlementKind kind) {
    const Marking marking = marking_of(draft, kind);
    if (marking.size == 0) return {};
    std::vector<Marked> marked;
    for (const SettlementId id : by_importance(draft, kind)) {
        const Settlement& settlement = draft.world.settlements[id];
        const Symbol symbol = symbol_of(draft, settlement, marking.size);
        if (place(draft, symbol, settlement.pinned ? 0 : marking.apart)) marked.push_back({id, symbol, marking.growth});
    }
    return marked;
}

void place_dots(PageDraft& draft, SettlementKind kind) {
    const float size = marking_of(draft, kind).dot;
    if (size == 0) return;
    // One that has a full symbol finds its place taken.
    for (const SettlementId id : by_importance(draft, kind))
        place(draft, symbol_of(draft, draft.world.settlements[id], size));
}

std::vector<Marked> place_site_symbols(PageDraft& draft) {
    const std::vector<Site>& sites = draft.world.sites;
    const Marking marking = marking_for(draft, site_rank, count_of(sites));
    if (marking.size == 0) return {};
    std::vector<Marked> marked;
    for (const bool pinned : {true, false}) {
        for (int id = 0; id < count_of(sites); ++id) {
            if (sites[id].pinned != pinned || !draft.scene.shows(sites[id].at)) continue;
            const Symbol symbol = symbol_of(draft, sites[id], marking.size);
            if (place(draft, symbol, pinned ? 0 : marking.apart)) marked.push_back({id, symbol, marking.growth});
        }
    }
    return marked;
}

void place_site_dots(PageDraft& draft) {
    const float size = marking_for(draft, site_rank, count_of(draft.world.sites)).dot;
    for (const Site& site : draft.world.sites) {
        if (size > 0 && draft.scene.shows(site.at)) place(draft, symbol_of(draft, site, size));
    }
}

void name_places(PageDraft& draft, std::span<const Marked> marked) {
    for (const auto& [id, symbol, growth] : marked) {
        const Block block = symbol.site_kind ? set_block(draft.world.sites[id].name, site_style(draft, growth))
                                             : set_block(draft.world.settlements[id].name,
                                                         settlement_style(draft, symbol.kind, growth));
        draft.place_best(spots_around(draft, symbol, block), symbol.site_kind ? Subject::site : Subject::settlement,
                         id);
    }
}

}  // namespace realmgen
