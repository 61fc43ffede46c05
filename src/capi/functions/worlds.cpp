// Questions put to a world, where C answers otherwise than C++.
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {

Result<Tile> world_tile(const World& world, Point at) {
    if (const Status on_map = check_on_map(world, at); !on_map) return on_map.error();
    return world.tile(at).value_or(Tile{});
}

/// By straight line; ties go to the lower id.
Result<std::optional<SettlementId>> world_nearest_settlement(const World& world, Point at) {
    if (const Status on_map = check_on_map(world, at); !on_map) return on_map.error();
    return world.nearest_settlement(at);
}

/// Fails if an end is off the map or not walkable, or if no way joins them. The path lasts until another is found.
Result<const realmgen_path*> pathfinder_find(realmgen_pathfinder& pathfinder, Point from, Point to) {
    Result<Path> path = pathfinder.value.find(from, to);
    if (!path) return path.error();
    return pathfinder.lent.hold(*std::move(path));
}

/// An audit against every guarantee. A sound world has no faults. At most 20 are listed for each rule.
Faults world_check(const World& world) { return box_of<Faults>(check_world(world)); }

int faults_count(const Faults& faults) { return count_of(faults.records); }
Result<const realmgen_fault*> faults_get(const Faults& faults, int index) {
    return row(faults.records, index, "fault");
}

/// `host_data` is the game's own, and is stored as it is. Without it, what the world was loaded with is kept.
Bytes world_save(const World& world, std::optional<std::span<const std::uint8_t>> host_data) {
    return {host_data ? save(world, *host_data) : save(world)};
}

std::span<const std::uint8_t> bytes_get(const Bytes& bytes) { return bytes.content; }

}  // namespace realmgen::capi
