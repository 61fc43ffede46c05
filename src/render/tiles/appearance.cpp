#include "render/tiles/appearance.hpp"

#include <tuple>

#include "render/tiles/choosers.hpp"

namespace realmgen {
namespace {

Town town_of(const WorldData& world, const Settlement& settlement) {
    const bool nomadic = world.nations[settlement.nation].nomadic;
    if (settlement.kind == SettlementKind::capital) return nomadic ? Town::great_camp : Town::capital;
    if (settlement.kind == SettlementKind::castle) return Town::castle;
    if (nomadic) return Town::camp;
    return roll(Dice::town, settlement.at) % 2 == 0 ? Town::village : Town::hamlet;
}

}  // namespace

Appearance::Appearance(const WorldData& world) : land_(world) {
    constexpr Extent square{town_side, town_side};
    for (const Settlement& settlement : world.settlements) {
        const TileBlock block = livery_of(settlement.nation).towns;
        for_each_point(square, [&](Point part) {
            const Point at = settlement.at + part - Point{town_side / 2, town_side / 2};
            if (!world.extent.contains(at)) return;
            const int rank = at == settlement.at ? -1 : static_cast<int>(settlement.kind);
            towns_.push_back({world.extent.index(at), rank, block.id(town_of(world, settlement), square.index(part))});
        });
    }
    // A site shows over the outskirts of any town.
    for (const Site& site : world.sites) towns_.push_back({world.extent.index(site.at), -1, site_tiles.id(0, 0)});
    std::sort(towns_.begin(), towns_.end(),
              [](TownTile a, TownTile b) { return std::tie(a.index, a.rank, a.id) < std::tie(b.index, b.rank, b.id); });
}

void Appearance::row(Point start, std::span<TileStack> stacks) const {
    const WorldData& world = land_.world();
    Around<Ground> around{};
    const auto slide_to = [&](int x) {
        const auto ground = [&](int down) { return land_.ground(world.extent.clamp({x + 1, start.y + down})); };
        around = {around[1], around[2], ground(-1), around[4], around[5], ground(0), around[7], around[8], ground(1)};
    };
    slide_to(start.x - 2);
    slide_to(start.x - 1);
    auto town = std::partition_point(towns_.begin(), towns_.end(),
                                     [&](TownTile tile) { return tile.index < world.extent.index(start); });
    Point at = start;
    for (TileStack& stack : stacks) {
        slide_to(at.x);
        stack = {};
        choose_ground(land_, at, around, stack);
        choose_ways(land_, at, stack);
        choose_features(land_, at, stack);
        choose_borders(world, at, stack);
        for (; town != towns_.end() && town->index == world.extent.index(at); ++town) {
            if (stack[TileLayer::settlements] == no_tile) stack[TileLayer::settlements] = town->id;
        }
        ++at.x;
    }
}

TileStack Appearance::at(Point tile) const {
    TileStack stack;
    row(tile, {&stack, 1});
    return stack;
}

}  // namespace realmgen
