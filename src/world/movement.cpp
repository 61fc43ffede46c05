#include "world/movement.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "world/fields.hpp"

namespace realmgen {

Movement::Movement(const WorldData& world) : world_(world), terrain_(world.typed_terrain()) {
    for (int terrain = 0; terrain < count_of(world.terrain_types); ++terrain) {
        const TerrainType& type = world.terrain_types[terrain];
        costs_[open][terrain] = type.passable ? type.cost : 0;
        costs_[ford][terrain] = type.passable ? type.cost + world.extra_costs.ford : 0;
        costs_[trail][terrain] = type.road_cost + world.extra_costs.trail;
        costs_[highway][terrain] = type.road_cost;
        least_cost_ = std::min({least_cost_, type.road_cost, type.passable ? type.cost : type.road_cost});
    }
}

Status Movement::check_walkable(Point at) const {
    if (!world_.extent.contains(at)) return bad_input(at, " is off the map");
    if (cost(at) == 0) return impossible(at, " is not walkable");
    return {};
}

std::string describe_tile(const WorldData& world, Point at) {
    const auto nearest =
        std::min_element(world.settlements.begin(), world.settlements.end(), [at](const auto& one, const auto& other) {
            return distance_squared(one.at, at) < distance_squared(other.at, at);
        });
    if (nearest == world.settlements.end()) return concat("the ", world.type_at(at).name, " at ", at);
    return concat("the ", world.type_at(at).name, nearest->at == at ? " at " : " near ", nearest->name);
}

void mark_walkable(const WorldData& world, int y, std::span<std::uint8_t> marks) {
    const std::span<const Terrain> terrain = world.terrain.row(y);
    // With no branch, this vectorises.
    std::transform(terrain.begin(), terrain.end(), world.road.row(y).begin(), marks.begin(),
                   [](Terrain kind, std::uint8_t road) { return (is_passable(kind) ? 1 : 0) | (road != 0 ? 1 : 0); });
}

std::vector<TerrainType> standard_terrain_types() {
    const auto type = [](Terrain terrain, int cost, int road_cost) {
        return TerrainType{std::string(name_of(terrain)), is_passable(terrain), cost, road_cost};
    };
    return {
        type(Terrain::grassland, 10, 5), type(Terrain::forest, 18, 6), type(Terrain::mountain, 0, 14),
        type(Terrain::lake, 0, 12),      type(Terrain::sea, 0, 12),    type(Terrain::hills, 20, 8),
        type(Terrain::steppe, 10, 5),    type(Terrain::desert, 16, 7), type(Terrain::swamp, 32, 9),
        type(Terrain::snow, 24, 9),
    };
}

}  // namespace realmgen
