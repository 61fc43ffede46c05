#include "census.hpp"

namespace realmgen::cli {
namespace {

void count_tile(const WorldData& world, Point at, Census& census) {
    const bool has_road = world.road_kind[at] != RoadKind::none;
    ++census.terrain_tiles[static_cast<std::size_t>(world.typed_terrain()[at])];
    if (has_road) ++census.road_tiles;
    const std::optional<NationId> owner = owner_at(world, at);
    if (!owner) return;
    NationCensus& nation = census.nations[*owner];
    if (has_road || world.type_at(at).passable) ++nation.land;
    for_each_side(world.extent, at, [&](Point beside, int /*side*/) {
        if (world.region[beside] == world.region[at]) return;
        const std::optional<NationId> other = owner_at(world, beside);
        if (other && other != owner) nation.neighbours.insert(*other);
    });
}

}  // namespace

Census take_census(const WorldData& world) {
    Census census;
    census.nations.resize(world.nations.size());
    for_each_point(world.extent, [&](Point at) { count_tile(world, at, census); });
    for (const Settlement& settlement : world.settlements) {
        if (settlement.kind == SettlementKind::castle) ++census.nations[settlement.nation].castles;
        if (settlement.kind == SettlementKind::village) ++census.nations[settlement.nation].villages;
    }
    return census;
}

}  // namespace realmgen::cli
