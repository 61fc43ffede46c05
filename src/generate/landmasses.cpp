#include "generate/landmasses.hpp"

namespace realmgen {

Components find_landmasses(const WorldData& world, const Workers& workers) {
    return {world.extent,
            [&world](int y, std::span<std::uint8_t> land) {
                const std::span<const Terrain> row = world.terrain.row(y);
                std::transform(row.begin(), row.end(), land.begin(), [](Terrain kind) { return !is_water(kind); });
            },
            workers};
}

}  // namespace realmgen
