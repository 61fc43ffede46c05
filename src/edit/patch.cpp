#include "edit/patch.hpp"

namespace realmgen::editing {
namespace {

void trade_tiles(WorldData& world, std::vector<TileMap<TileState>::Entry>& tiles) {
    for (auto& [at, kept] : tiles) {
        const TileState state = std::exchange(kept, state_at(world, at));
        world.elevation[at] = state.elevation;
        world.region[at] = state.region;
        world.terrain[at] = state.terrain;
        world.typed_terrain()[at] = state.type;
        world.road[at] = state.road;
        world.road_kind[at] = state.road_kind;
        world.river[at] = state.river;
        world.river_width[at] = state.river_width;
        world.moisture[at] = state.moisture;
    }
}

}  // namespace

TileState state_at(const WorldData& world, Point at) {
    const int tile = world.extent.index(at);
    return {world.elevation[tile],       world.region[tile],      world.terrain[tile],
            world.typed_terrain()[tile], world.road[tile],        world.road_kind[tile],
            world.river[tile],           world.river_width[tile], world.moisture[tile]};
}

void Patch::undo(WorldData& world) {
    trade_tiles(world, tiles);
    for (auto trade = trades.rbegin(); trade != trades.rend(); ++trade) (*trade)(world);
}

void Patch::redo(WorldData& world) {
    for (Trade& trade : trades) trade(world);
    trade_tiles(world, tiles);
}

}  // namespace realmgen::editing
