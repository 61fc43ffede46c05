#include "census.hpp"

#include "base/runs.hpp"

namespace realmgen::cli {
namespace {

int count_roads(std::span<const RoadKind> kinds) {
    int count = 0;
    for_each_run(kinds, [&](int begin, int end, RoadKind kind) { count += kind == RoadKind::none ? 0 : end - begin; });
    return count;
}

/// `length` tiles of one region, eastward from `first`.
void count_stretch(const WorldData& world, Point first, int length, Census& census) {
    const auto along = [&](const auto& layer, int y) { return layer.row(y).subspan(first.x, length); };
    int walkable = 0;
    for_each_run(along(world.typed_terrain(), first.y), [&](int begin, int end, Terrain kind) {
        census.terrain_tiles[static_cast<std::size_t>(kind)] += end - begin;
        walkable += world.type_of(kind).passable
                        ? end - begin
                        : count_roads(along(world.road_kind, first.y).subspan(begin, end - begin));
    });

    const std::optional<NationId> owner = owner_at(world, first);
    if (!owner) return;
    census.nations[*owner].land += walkable;
    const auto meet = [&](Point beside) {
        const std::optional<NationId> other = owner_at(world, beside);
        if (!other || other == owner) return;
        census.nations[*owner].neighbours.insert(*other);
        census.nations[*other].neighbours.insert(*owner);
    };
    if (first.x > 0) meet(first - Point{1, 0});
    if (first.y == 0) return;
    for_each_run(along(world.region, first.y - 1), [&](int begin, int /*end*/, std::uint16_t /*region*/) {
        meet(first + Point{begin, -1});
    });
}

}  // namespace

Census take_census(const WorldData& world) {
    Census census;
    census.nations.resize(world.nations.size());
    for (int y = 0; y < world.extent.height; ++y) {
        census.road_tiles += count_roads(world.road_kind.row(y));
        for_each_run(world.region.row(y), [&](int begin, int end, std::uint16_t /*region*/) {
            count_stretch(world, {begin, y}, end - begin, census);
        });
    }
    for (const Settlement& settlement : world.settlements) {
        if (settlement.kind == SettlementKind::castle) ++census.nations[settlement.nation].castles;
        if (settlement.kind == SettlementKind::village) ++census.nations[settlement.nation].villages;
    }
    return census;
}

}  // namespace realmgen::cli
