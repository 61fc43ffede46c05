// Whether the world has the terrain types that its recipe lists, each on its share.
#include <array>
#include <cstdlib>

#include "world/check/audit.hpp"

namespace realmgen {

void check_own_terrain(Audit& audit) {
    const WorldData& world = audit.world;
    if (world.recipe.terrain_types.empty()) return;
    std::array<std::int64_t, max_terrain_types> tiles{};
    std::array<std::int64_t, terrain_count> by_base{};
    for_each_run(world.typed_terrain().values(), [&](int begin, int end, Terrain kind) {
        tiles[static_cast<std::size_t>(kind)] += end - begin;
        by_base[static_cast<std::size_t>(world.base_of(kind))] += end - begin;
    });
    const auto tiles_of = [&](Terrain base) { return by_base[static_cast<std::size_t>(base)]; };
    const std::int64_t land = world.extent.area() - tiles_of(Terrain::lake) - tiles_of(Terrain::sea);
    const bool keeps_shares = !audit.gave_way("terrain_types") && !audit.is_edited;
    for (int index = 0; index < count_of(world.recipe.terrain_types); ++index) {
        const TerrainTypeRule& rule = world.recipe.terrain_types[index];
        const int id = terrain_count + index;
        if (id >= count_of(world.terrain_types) || world.terrain_types[id].name != trim(rule.name) ||
            world.terrain_types[id].base != rule.base) {
            audit.report("terrain_types", std::nullopt, "there is no terrain type as [[terrain_type]] number ",
                         index + 1, " asks");
            continue;
        }
        // Within one point, and one tile more for rounding.
        const std::int64_t room = is_water(rule.base) ? tiles_of(rule.base) : land;
        if (!keeps_shares || std::abs(100 * tiles[id] - rule.percent * room) <= room + 100) continue;
        audit.report("terrain_types", std::nullopt, rule.name, " covers ", tiles[id], " of ", room,
                     " tiles, but its percent is ", rule.percent);
    }
}

}  // namespace realmgen
