// A battlefield as a sheet of tiles and a stack of ids for each cell. Pictures and exports both start from it.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "art/image.hpp"
#include "art/tiles/tile_index.hpp"
#include "realmgen/battlefield.hpp"

namespace realmgen {

/// In drawing order. A tree covers four cells, so trees take four layers.
enum class FieldLayer : std::uint8_t {
    ground,
    dunes,
    terraces,
    crops,
    paving,
    water,
    details,
    cliffs,
    hulls,
    bridges,
    props,
    props_2,
    props_3,
    props_4,
    deployment,
    structures
};

/// By FieldLayer.
inline constexpr std::array<std::string_view, count_through(FieldLayer::structures)> field_layer_names{
    "ground", "dunes",   "terraces", "crops",      "paving",     "water",      "details", "cliffs",
    "hulls",  "bridges", "features", "features_2", "features_3", "features_4", "zones",   "buildings"};

using FieldStack = std::array<int, count_through(FieldLayer::structures)>;

struct FieldTiles {
    /// Laid out like the world's tileset, whose fixed tiles it starts with. The rest are this field's own.
    Image sheet;
    std::vector<FieldStack> stacks;  ///< Row by row.
};

/// This leaves room on an exported sheet for the tiles of the facts. A rugged field of 256 cells a side needs about
/// 10,000.
inline constexpr int most_field_tiles = sheet_capacity - 10 * sheet_columns;

/// `livery` colours the flags and roofs. Past `most_tiles`, cells make do with tiles that are nearly right.
FieldTiles choose_field_tiles(const Battlefield& field, Rgba livery, int most_tiles = most_field_tiles);

}  // namespace realmgen
