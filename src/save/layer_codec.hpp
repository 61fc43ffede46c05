// A layer as bytes: raw, as runs, or as deltas, whichever suits it.
#pragma once

#include "base/bytes.hpp"
#include "base/layer.hpp"

namespace realmgen {

/// For each type of tile that a world's layers have.
template <class T>
struct LayerBytes {
    static void write(Bytes& out, const Layer<T>& layer);
    /// Whether the bytes unpack to exactly so many tiles. It allocates nothing, so a false size costs no memory.
    static bool unpack_to(ByteView bytes, std::size_t tiles);
    /// Fills a new layer, which is all zeros, from bytes that pass unpack_to(). False if a value does not fit a tile.
    static bool read(ByteView bytes, Layer<T>& layer);
};

}  // namespace realmgen
