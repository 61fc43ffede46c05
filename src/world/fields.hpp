// The one list of a world's fields. Hashing, saving, loading and JSON all walk it, so none can forget a field.
// Their order is part of the hash and of the save format.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "world/world_data.hpp"

namespace realmgen {

/// T or const T, so that one list serves readers and writers.
template <class Actual, class T>
concept MaybeConst = std::is_same_v<std::remove_const_t<Actual>, T>;

/// The words that stand for an enum's values in text.
constexpr auto value_names(SettlementKind /*kind*/) {
    return std::array<std::string_view, 3>{"capital", "castle", "village"};
}
constexpr auto value_names(RoadKind /*kind*/) {
    return std::array<std::string_view, 4>{"none", "trail", "highway", "ferry"};
}
constexpr auto value_names(FeatureKind /*kind*/) {
    return std::array<std::string_view, 7>{"sea", "bay", "lake", "range", "island", "forest", "desert"};
}
constexpr auto value_names(Terrain /*kind*/) {
    return std::array<std::string_view, terrain_count>{"grassland", "forest", "mountain", "lake",  "sea",
                                                       "hills",     "steppe", "desert",   "swamp", "snow"};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return value_names(value)[static_cast<std::size_t>(value)];
}

// Each for_each_field calls visit(name, field).

void for_each_field(MaybeConst<Spacing> auto& spacing, auto&& visit) {
    visit("capital", spacing.capital);
    visit("castle", spacing.castle);
    visit("village", spacing.village);
}

void for_each_field(MaybeConst<TerrainType> auto& type, auto&& visit) {
    visit("name", type.name);
    visit("passable", type.passable);
    visit("cost", type.cost);
    visit("road_cost", type.road_cost);
}

void for_each_field(MaybeConst<ExtraCosts> auto& costs, auto&& visit) {
    visit("trail", costs.trail);
    visit("ford", costs.ford);
}

void for_each_field(MaybeConst<Nation> auto& nation, auto&& visit) {
    visit("name", nation.name);
    visit("capital", nation.capital);
    visit("nomadic", nation.nomadic);
    visit("color", nation.color);
    visit("culture", nation.culture);
}

void for_each_field(MaybeConst<Settlement> auto& settlement, auto&& visit) {
    visit("kind", settlement.kind);
    visit("name", settlement.name);
    visit("x", settlement.at.x);
    visit("y", settlement.at.y);
    visit("nation", settlement.nation);
    visit("liege", settlement.liege);
    visit("pinned", settlement.pinned);
}

void for_each_field(MaybeConst<Site> auto& site, auto&& visit) {
    visit("kind", site.kind);
    visit("name", site.name);
    visit("x", site.at.x);
    visit("y", site.at.y);
    visit("pinned", site.pinned);
}

void for_each_field(MaybeConst<Region> auto& region, auto&& visit) {
    visit("seat", region.seat);
    visit("name", region.name);
}

void for_each_field(MaybeConst<Route> auto& route, auto&& visit) {
    visit("from", route.from);
    visit("to", route.to);
    visit("path", route.path);
}

void for_each_field(MaybeConst<River> auto& river, auto&& visit) {
    visit("name", river.name);
    visit("path", river.path);
}

void for_each_field(MaybeConst<Feature> auto& feature, auto&& visit) {
    visit("kind", feature.kind);
    visit("name", feature.name);
    visit("x", feature.at.x);
    visit("y", feature.at.y);
    visit("area", feature.area);
}

void for_each_field(MaybeConst<Concession> auto& concession, auto&& visit) {
    visit("rule", concession.rule);
    visit("reason", concession.reason);
}

void for_each_field(MaybeConst<CarvedTile> auto& tile, auto&& visit) {
    visit("x", tile.at.x);
    visit("y", tile.at.y);
    visit("former", tile.former);
}

/// Calls visit(name, chunk_tag, layer).
void for_each_layer(MaybeConst<WorldData> auto& world, auto&& visit) {
    visit("elevation", "ELEV", world.elevation);
    visit("terrain", "TERR", world.terrain);
    visit("road", "ROAD", world.road);
    visit("road_kind", "RKND", world.road_kind);
    visit("river", "RIVR", world.river);
    visit("river_width", "RWID", world.river_width);
    visit("moisture", "MOIS", world.moisture);
    visit("region", "REGN", world.region);
}

/// Calls visit(name, chunk_tag, table) for all but the recipe, the size and the layers.
void for_each_table(MaybeConst<WorldData> auto& world, auto&& visit) {
    visit("spacing", "SPAC", world.spacing);
    visit("terrain_types", "TYPE", world.terrain_types);
    visit("extra_costs", "COST", world.extra_costs);
    visit("nations", "NATS", world.nations);
    visit("settlements", "SETS", world.settlements);
    visit("sites", "SITE", world.sites);
    visit("regions", "REGS", world.regions);
    visit("routes", "ROUT", world.routes);
    visit("rivers", "RIVS", world.rivers);
    visit("features", "FEAT", world.features);
    visit("carved", "CARV", world.carved);
    visit("concessions", "CONC", world.concessions);
}

}  // namespace realmgen
