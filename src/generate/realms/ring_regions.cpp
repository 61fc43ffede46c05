// The classic realms: lieges by straight line, and regions that grow as square rings.
#include "algo/chessboard_voronoi.hpp"
#include "algo/nearest_index.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

void swear_to_nearest(WorldData& world, SettlementKind kind, const NearestIndex& lieges) {
    for (Settlement& settlement : world.settlements) {
        if (settlement.kind != kind) continue;
        const SettlementId liege = lieges.nearest(settlement.at);
        settlement.liege = liege;
        settlement.nation = world.settlements[liege].nation;
    }
}

void choose_lieges(WorldDraft& draft) {
    WorldData& world = draft.world;
    NearestIndex settled_capitals(world.extent, draft.capital_count());
    for (const Nation& nation : world.nations) {
        if (!nation.nomadic) settled_capitals.insert(world.settlements[nation.capital].at, nation.capital);
    }
    swear_to_nearest(world, SettlementKind::castle, settled_capitals);

    const int first = draft.seat_count() > draft.capital_count() ? draft.capital_count() : 0;
    NearestIndex village_lieges(world.extent, draft.seat_count() - first);
    for (int id = first; id < draft.seat_count(); ++id) village_lieges.insert(world.settlements[id].at, id);
    swear_to_nearest(world, SettlementKind::village, village_lieges);
}

}  // namespace

Status grow_ring_regions(WorldDraft& draft) {
    WorldData& world = draft.world;
    choose_lieges(draft);
    std::vector<Point> seats;
    seats.reserve(world.regions.size());
    for (const Region& region : world.regions) seats.push_back(world.settlements[region.seat].at);
    // In turn n a seat takes the free tiles within n king's moves, lower id first: so each tile goes to the nearest.
    fill_chessboard_voronoi(seats, world.region);

    const std::span<const Terrain> terrain = world.terrain.values();
    const std::span<std::uint16_t> region = world.region.values();
    for (std::size_t tile = 0; tile < region.size(); ++tile) {
        region[tile] = terrain[tile] == Terrain::sea ? no_region : region[tile];
    }
    draft.recorder.add_growth(world.region, [&](Point at) { return chessboard_distance(at, seats[world.region[at]]); });
    return {};
}

}  // namespace realmgen
