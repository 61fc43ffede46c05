#include "generate/naming/landmarks.hpp"

#include <array>

#include "generate/settle/surroundings.hpp"

namespace realmgen {

Landmark landmark_at(const WorldData& world, Point at) {
    std::array<int, terrain_count> around{};
    for (const Point step : compass) ++around[static_cast<std::size_t>(world.terrain[world.extent.clamp(at + step)])];
    const auto amid = [&](Terrain kind) {
        return world.terrain[at] == kind || around[static_cast<std::size_t>(kind)] >= 3;
    };
    const Waterside water = waterside_at(world, at);
    if (water.sea) return Landmark::harbour;
    if (amid(Terrain::desert) && (water.lake || water.river_width > 0)) return Landmark::oasis;
    if (water.lake) return Landmark::lake;
    if (pass_at(world, at)) return Landmark::pass;
    if (amid(Terrain::swamp)) return Landmark::marsh;
    if (water.ford) return Landmark::ford;
    if (amid(Terrain::hills)) return Landmark::hill;
    return amid(Terrain::forest) ? Landmark::wood : Landmark::none;
}

}  // namespace realmgen
