// A user's own tileset, and which of its tiles show what.
#pragma once

#include <map>

#include "base/status.hpp"
#include "formats/tiled/document.hpp"
#include "realmgen/world.hpp"

namespace realmgen::tiled {

struct TileChoice {
    std::vector<int> tiles;  ///< Variants, or with `by_sides` one for each mask of sides.
    bool by_sides = false;
};

inline constexpr int side_masks = 16;
inline constexpr std::string_view default_key = "default";

/// In drawing order.
enum class MappedLayer : std::uint8_t { ground, features, rivers, roads, borders, towns };
inline constexpr std::array<std::string_view, 6> mapped_layer_names{"ground", "features", "rivers",
                                                                    "roads",  "borders",  "towns"};

using ChoiceTable = std::map<std::string, TileChoice, std::less<>>;

struct Mapping {
    std::string image;
    SheetGrid grid;
    std::array<ChoiceTable, mapped_layer_names.size()> tables{};  ///< By MappedLayer.

    /// Keys of terrain that are not built in, each with the mistake that it is unless a world has such a type.
    std::vector<std::pair<std::string, Error>> own_keys{};

    Status check_own_keys(std::span<const TerrainType> types) const;
    /// The entry for one of the game's own types, in any letter case, or else null.
    const TileChoice* find_own(MappedLayer layer, std::string_view name) const;
    /// The entry for `key`, or else the table's default, or else null.
    const TileChoice* find(MappedLayer layer, std::string_view key) const;
};

/// A layer whose cells have the gid cell_at(point).
template <class CellAt>
CellLayer layer_of(std::string_view name, CellAt cell_at, bool visible = true) {
    const auto row = [cell_at](int y, std::span<Gid> cells) {
        for (int x = 0; x < count_of(cells); ++x) cells[x] = cell_at(Point{x, y});
    };
    return {name, row, visible};
}

/// The mask of the sides for which holds(neighbour). Past the map's edge, the neighbour is `at` itself.
template <class Holds>
int sides_where(Extent map, Point at, Holds holds) {
    int mask = 0;
    for (int side = 0; side < 4; ++side) mask |= holds(map.clamp(at + side_steps[side])) ? side_bit(side) : 0;
    return mask;
}

/// The mapped tileset comes first in a map. Without a choice, the cell is empty.
Gid pick(const TileChoice* choice, Point at, int sides);

/// With a Wang set for each entry that joins up by sides.
MapTileset mapped_tileset(const Mapping& mapping);

}  // namespace realmgen::tiled
