// What an edit replaced. It can be traded with what the world has now, so one patch serves both undo and redo.
#pragma once

#include <functional>

#include "base/tile_map.hpp"
#include "world/world_data.hpp"

namespace realmgen::editing {

/// One tile of every layer.
struct TileState {
    std::uint16_t elevation = 0;
    std::uint16_t region = 0;
    Terrain terrain{};  ///< A built-in kind.
    Terrain type{};     ///< The same, or one of the game's own.
    std::uint8_t road = 0;
    RoadKind road_kind{};
    std::uint8_t river = 0;
    std::uint8_t river_width = 0;
    std::uint8_t moisture = 0;

    friend bool operator==(const TileState&, const TileState&) = default;
};

TileState state_at(const WorldData& world, Point at);

struct Patch {
    /// Each changes one thing in the tables, and changes it back when it is called again.
    using Trade = std::function<void(WorldData&)>;

    void undo(WorldData& world);
    void redo(WorldData& world);

    std::vector<TileMap<TileState>::Entry> tiles;
    std::vector<Trade> trades;
    Area area;
    bool moves_settlements = false;
};

}  // namespace realmgen::editing
