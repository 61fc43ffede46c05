// What it costs to step onto a tile. Queries, roads and regions all go by this.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "world/world_data.hpp"

namespace realmgen {

/// The most that a world may give for any one cost.
inline constexpr int max_single_cost = 250;
inline constexpr int max_step_cost = 2 * max_single_cost;

/// A view: it follows the world's layers as they change, and must not outlive them.
class Movement {
public:
    explicit Movement(const WorldData& world);

    /// 0 if the tile is not walkable.
    int cost(int tile) const {
        const int off_road = world_.river[tile] != 0 ? ford : open;
        const int on_road = world_.road_kind[tile] == RoadKind::trail ? trail : highway;
        return costs_[world_.road[tile] != 0 ? on_road : off_road][static_cast<std::size_t>(terrain_[tile])];
    }
    int cost(Point at) const { return cost(world_.extent.index(at)); }

    /// Says why if `at` is off the map or not walkable.
    Status check_walkable(Point at) const;

    int least_cost() const { return least_cost_; }

private:
    enum Way : std::uint8_t { open, ford, trail, highway, way_count };

    const WorldData& world_;
    const Layer<Terrain>& terrain_;
    std::array<std::array<int, max_terrain_types>, way_count> costs_{};
    int least_cost_ = max_step_cost;
};

/// By the standard terrain types, which every generated world has.
constexpr bool is_passable(Terrain terrain) { return terrain < Terrain::mountain || terrain > Terrain::sea; }

/// Writes 1 for each tile of a row that is walkable by the standard terrain types, and 0 for the others.
void mark_walkable(const WorldData& world, int y, std::span<std::uint8_t> marks);

std::vector<TerrainType> standard_terrain_types();
inline constexpr ExtraCosts standard_extra_costs{.trail = 2, .ford = 20};

/// For a message: "the lake near Orrin". `at` is on the map.
std::string describe_tile(const WorldData& world, Point at);

}  // namespace realmgen
