// A layer as bytes: raw, as runs, or as deltas, whichever suits it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "base/bytes.hpp"
#include "base/layer.hpp"
#include "base/runs.hpp"

namespace realmgen {

enum class LayerCodec : std::uint8_t { raw, runs, deltas };

/// The unsigned number as wide as a layer's element.
template <class T>
using LayerWord = std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>;

/// Continues the plane through the three tiles to the west and north, which suits smooth ground.
template <class T>
int predict_tile(const Layer<T>& layer, Point at) {
    const auto value = [&](int x, int y) { return x < 0 || y < 0 ? 0 : static_cast<int>(layer[Point{x, y}]); };
    return value(at.x - 1, at.y) + value(at.x, at.y - 1) - value(at.x - 1, at.y - 1);
}

template <class T>
LayerCodec choose_codec(const Layer<T>& layer) {
    std::size_t runs = 0;
    for (int tile = 1; tile < layer.extent().area(); ++tile) runs += layer[tile] != layer[tile - 1] ? 1 : 0;
    if (runs < layer.size() / 2) return LayerCodec::runs;
    return sizeof(T) == 1 ? LayerCodec::raw : LayerCodec::deltas;
}

template <class T>
void write_layer(Bytes& out, const Layer<T>& layer) {
    const LayerCodec codec = choose_codec(layer);
    out.push_back(static_cast<std::uint8_t>(codec));
    switch (codec) {
        case LayerCodec::raw: return put_bytes(out, bytes_of(layer.values()));
        case LayerCodec::runs:
            return for_each_run(layer.values(), [&](int begin, int end, T value) {
                put_unsigned(out, end - begin);
                put_unsigned(out, static_cast<LayerWord<T>>(value));
            });
        case LayerCodec::deltas:
            return for_each_point(layer.extent(), [&](Point at) {
                put_signed(out, static_cast<int>(layer[at]) - predict_tile(layer, at));
            });
    }
}

/// Fills a layer that has its size already. Fails `in` unless the bytes give every tile exactly once.
template <class T>
void read_layer(ByteReader& in, Layer<T>& layer) {
    const auto to_tile = [&](std::uint64_t value) {
        if (value > std::numeric_limits<LayerWord<T>>::max()) in.fail();
        return static_cast<T>(static_cast<LayerWord<T>>(value));
    };
    switch (static_cast<LayerCodec>(in.take_fixed<std::uint8_t>())) {
        case LayerCodec::raw:
            if (const ByteView bytes = in.take_bytes(layer.values().size_bytes()); !bytes.empty()) {
                std::memcpy(layer.data(), bytes.data(), bytes.size());
            }
            return;
        case LayerCodec::runs:
            for (std::span<T> rest = layer.values(); !rest.empty();) {
                const std::uint64_t length = in.take_unsigned();
                if (length == 0 || length > rest.size()) return in.fail();
                std::fill_n(rest.begin(), length, to_tile(in.take_unsigned()));
                rest = rest.subspan(static_cast<std::size_t>(length));
            }
            return;
        case LayerCodec::deltas:
            return for_each_point(layer.extent(), [&](Point at) {
                layer[at] = to_tile(static_cast<std::uint64_t>(in.take_signed()) + predict_tile(layer, at));
            });
    }
    in.fail();
}

}  // namespace realmgen
