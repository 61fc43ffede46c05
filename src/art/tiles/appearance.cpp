#include "art/tiles/appearance.hpp"

#include <tuple>

#include "art/tiles/choosers.hpp"
#include "world/ruins.hpp"

namespace realmgen {
namespace {

Town town_of(const WorldData& world, const Settlement& settlement) {
    const bool nomadic = world.nations[settlement.nation].nomadic;
    if (settlement.kind == SettlementKind::capital) return nomadic ? Town::great_camp : Town::capital;
    if (settlement.kind == SettlementKind::castle) return Town::castle;
    if (nomadic) return Town::camp;
    return roll(Dice::town, settlement.at) % 2 == 0 ? Town::village : Town::hamlet;
}

TileId first_tile_of(const WorldData& world, SettlementId id) {
    const Settlement& settlement = world.settlements[id];
    if (is_ruin(settlement)) return ruin_tiles.id(was_seat(world, id) ? Ruin::castle : Ruin::village, 0);
    return livery_of(settlement.nation).towns.id(town_of(world, settlement), 0);
}

}  // namespace

Appearance::Appearance(const WorldData& world) : land_(world) {
    constexpr Extent square{town_side, town_side};
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Settlement& settlement = world.settlements[id];
        const TileId first = first_tile_of(world, id);
        for_each_point(square, [&](Point part) {
            const Point at = settlement.at + part - Point{town_side / 2, town_side / 2};
            if (!world.extent.contains(at)) return;
            const int rank = at == settlement.at ? -1 : static_cast<int>(settlement.kind);
            towns_.push_back({world.extent.index(at), rank, static_cast<TileId>(first + square.index(part))});
        });
    }
    // A site shows over the outskirts of any town.
    for (const Site& site : world.sites) towns_.push_back({world.extent.index(site.at), -1, site_tiles.id(0, 0)});
    std::sort(towns_.begin(), towns_.end(),
              [](TownTile a, TownTile b) { return std::tie(a.index, a.rank, a.id) < std::tie(b.index, b.rank, b.id); });
}

TileStack Appearance::at(Point tile) const { return AppearanceRows(*this, tile.x, 1).row(tile.y).front(); }

AppearanceRows::AppearanceRows(const Appearance& appearance, int first_column, int width)
    : appearance_(appearance),
      first_column_(first_column),
      grounds_(first_column - 1, width + 2),
      stands_(first_column - stand_reach, width + stand_reach),
      stacks_(width) {}

std::span<TileStack> AppearanceRows::row(int y) {
    const Landscape& land = appearance_.land_;
    const WorldData& world = land.world();
    const auto grounds = grounds_.from(y - 1, [&](Point at) { return land.ground(land.nearest(at)); });
    const auto stands = stands_.from(y - stand_reach, [&](Point at) { return stands_from(land, at); });
    std::fill(stacks_.begin(), stacks_.end(), TileStack{});
    for (int x = 0; x < count_of(stacks_); ++x) {
        const Point at{first_column_ + x, y};
        TileStack& stack = stacks_[x];
        Around<Ground> around;
        for (int tile = 0; tile < count_of(around); ++tile) around[tile] = grounds[tile / 3][x + tile % 3];
        choose_ground(land, at, around, stack);
        if (!land.own_tiles().empty()) choose_own_ground(land, at, stack);
        choose_ways(land, at, stack);
        choose_features(land, at, {stands[0] + x, stands[1] + x, stands[2] + x}, stack);
        choose_borders(world, at, stack);
    }
    const int first = world.extent.index({first_column_, y});
    const auto& towns = appearance_.towns_;
    auto town = std::partition_point(towns.begin(), towns.end(), [&](const auto& tile) { return tile.index < first; });
    for (; town != towns.end() && town->index < first + count_of(stacks_); ++town) {
        TileId& shown = stacks_[town->index - first][TileLayer::settlements];
        if (shown == no_tile) shown = town->id;
    }
    return stacks_;
}

}  // namespace realmgen
