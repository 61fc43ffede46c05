// Settlements' symbols, and their names beside them.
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
};

/// By SettlementKind.
constexpr auto ranks =
    std::to_array<Rank>({{42, 9, 480, 0, 0, 0}, {27, 4, 200, 115, 0, 24}, {18, 3.8F, 105, 72, 72, 30}});
constexpr float chosen_apart = 150;  // Between full symbols, where only some get one.
constexpr float usual_dot_room = 40;
constexpr float least_shrink = 0.75F;
constexpr float most_dot_growth = 1.5F;
constexpr std::array sprite_tiles{2.9F, 2.0F, 2.0F};  // How wide the tileset draws each kind.
constexpr float flag_tiles = 1.4F;                    // How far above a tile's centre the tileset's flags fly.

const Rank& rank_of(SettlementKind kind) { return ranks[static_cast<std::size_t>(kind)]; }

/// Measured over the whole world, so that all crops at one scale agree.
float room_of(const Sheet& sheet, SettlementKind kind) {
    constexpr Extent samples{48, 48};
    const WorldData& world = sheet.world;
    const Vec2 half = Vec2{static_cast<float>(world.extent.width), static_cast<float>(world.extent.height)} * 0.5F;
    const float land = mean_over(half, samples, [&](Vec2 offset) {
        return !is_water(
            world.terrain[Point{static_cast<int>(half.x + offset.x), static_cast<int>(half.y + offset.y)}]);
    });
    const auto count = std::count_if(world.settlements.begin(), world.settlements.end(),
                                     [kind](const Settlement& settlement) { return settlement.kind <= kind; });
    const float tiles_each = land * static_cast<float>(world.extent.area()) / std::max(static_cast<float>(count), 1.0F);
    return std::sqrt(tiles_each) * sheet.view.scale / sheet.unit;
}

float symbol_size(const Sheet& sheet, SettlementKind kind, float growth) {
    if (sheet.backdrop == Backdrop::tiles)
        return std::ceil(sheet.view.scale * sprite_tiles[static_cast<std::size_t>(kind)]);
    return std::round(rank_of(kind).size * sheet.unit * growth);
}

/// Those in view: first the pinned, and then those with most vassals.
std::vector<SettlementId> by_importance(const Sheet& sheet, SettlementKind kind) {
    const std::vector<Settlement>& all = sheet.world.settlements;
    std::vector<int> weights(all.size());
    std::vector<SettlementId> ids;
    for (SettlementId id = 0; id < count_of(all); ++id) {
        if (const auto liege = all[id].liege) ++weights[*liege];
        if (all[id].pinned) weights[id] += count_of(all);
        if (all[id].kind == kind && sheet.view.shows(all[id].at)) ids.push_back(id);
    }
    std::stable_sort(ids.begin(), ids.end(), [&](SettlementId a, SettlementId b) { return weights[a] > weights[b]; });
    return ids;
}

/// One at the picture's edge is nudged inside. Centres on half pixels keep small shapes crisp and alike.
Symbol symbol_of(const Sheet& sheet, const Settlement& settlement, float size) {
    const Rect inner = sheet.page.grown(-size / 2);
    const Vec2 at = sheet.view.centre_of(settlement.at);
    const auto settle = [size](float value, float low, float high) {
        return std::min(std::max(std::round(value - size / 2) + size / 2, low), high);
    };
    const Nation& nation = sheet.world.nations[settlement.nation];
    const Vec2 centre{settle(at.x, inner.low.x, inner.high.x), settle(at.y, inner.low.y, inner.high.y)};
    const float top = std::min(flag_tiles * sheet.view.scale, centre.y - sheet.page.low.y);
    const float flag = sheet.backdrop == Backdrop::tiles ? std::max(std::floor(top - size / 2), 0.0F) : 0;
    return {centre, size, settlement.kind, nation.nomadic, nation.color, flag};
}

bool place(Sheet& sheet, const Symbol& symbol) {
    if (!sheet.is_free(symbol.bounds())) return false;
    sheet.take(symbol.bounds());
    sheet.layout.symbols.push_back(symbol);
    return true;
}

}  // namespace

Marking marking_of(const Sheet& sheet, SettlementKind kind) {
    const Rank& rank = rank_of(kind);
    const float room = room_of(sheet, kind);
    const float dot_growth = std::clamp(room / usual_dot_room, least_shrink, most_dot_growth);
    const float growth = sheet.closeness * std::clamp(std::sqrt(room / rank.ample_room), least_shrink, 1.0F);
    return {.growth = growth,
            .size = room < rank.room_for_some ? 0 : symbol_size(sheet, kind, growth),
            .apart = room < rank.room_for_all ? chosen_apart * sheet.unit : 0,
            .dot = room < rank.room_for_dots ? 0 : std::round(rank.dot * sheet.unit * dot_growth)};
}

std::vector<Marked> place_symbols(Sheet& sheet, SettlementKind kind) {
    const Marking marking = marking_of(sheet, kind);
    if (marking.size == 0) return {};
    const std::vector<Symbol>& placed = sheet.layout.symbols;
    std::vector<Marked> marked;
    for (const SettlementId id : by_importance(sheet, kind)) {
        const Settlement& settlement = sheet.world.settlements[id];
        const Symbol symbol = symbol_of(sheet, settlement, marking.size);
        const auto is_near = [&](const Symbol& other) { return length(other.centre - symbol.centre) < marking.apart; };
        if (marking.apart > 0 && !settlement.pinned && std::any_of(placed.begin(), placed.end(), is_near)) continue;
        if (place(sheet, symbol)) marked.push_back({id, symbol, marking.growth});
    }
    return marked;
}

void place_dots(Sheet& sheet, SettlementKind kind) {
    const float size = marking_of(sheet, kind).dot;
    if (size == 0) return;
    // One that has a full symbol finds its place taken.
    for (const SettlementId id : by_importance(sheet, kind))
        place(sheet, symbol_of(sheet, sheet.world.settlements[id], size));
}

void name_settlements(Sheet& sheet, std::span<const Marked> marked) {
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
    for (const auto& [id, symbol, growth] : marked) {
        const Settlement& settlement = sheet.world.settlements[id];
        const Block block = set_block(settlement.name, settlement_style(sheet, settlement.kind, growth));
        const float edge = symbol.size / 2 + block.style.halo + 1;
        const Vec2 reach = block.half + Vec2{edge, edge} + gap_in_ems * block.style.size;
        std::vector<Candidate> candidates;
        for (const Vec2 side : sides) {
            const float lift = side.y == -1 ? descender * block.style.size + symbol.flag : 0;
            const Pose pose{symbol.centre + Vec2{side.x * reach.x, side.y * reach.y - lift}};
            const float merit = -sheet.clutter(block, pose) - step_down * static_cast<float>(candidates.size());
            candidates.push_back({merit, &block, pose});
        }
        sheet.place_best(std::move(candidates), Subject::settlement, id);
    }
}

}  // namespace realmgen
