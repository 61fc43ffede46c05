// The tiles that show one map tile.
#pragma once

#include <array>
#include <string_view>

#include "art/tiles/tile_index.hpp"

namespace realmgen {

/// In drawing order. Where several things of a sort overlap, the sort has several layers, filled from the first.
enum class TileLayer : std::uint8_t {
    ground,
    edges,
    edges_2,
    edges_3,
    shore,
    rivers,
    roads,
    features,
    features_2,
    features_3,
    features_4,
    borders,
    borders_2,
    jetties,
    settlements
};

/// By TileLayer.
inline constexpr std::array<std::string_view, count_through(TileLayer::settlements)> art_layer_names{
    "ground",     "edges",      "edges_2",    "edges_3", "shore",     "rivers",  "roads", "features",
    "features_2", "features_3", "features_4", "borders", "borders_2", "jetties", "towns"};

struct TileStack {
    std::array<TileId, count_through(TileLayer::settlements)> ids{};

    TileId& operator[](TileLayer layer) { return ids[static_cast<int>(layer)]; }
    TileId operator[](TileLayer layer) const { return ids[static_cast<int>(layer)]; }

    /// Puts `id` on top in the layers from `first` to `last`. If they are full, the lowest tile gives way.
    void pile(TileLayer first, TileLayer last, TileId id) {
        int layer = static_cast<int>(first);
        const int top = static_cast<int>(last);
        if (ids[top] != no_tile) {
            for (; layer < top; ++layer) ids[layer] = ids[layer + 1];
        }
        while (layer < top && ids[layer] != no_tile) ++layer;
        ids[layer] = id;
    }
};

}  // namespace realmgen
