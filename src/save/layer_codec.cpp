#include "save/layer_codec.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <vector>

#include "base/runs.hpp"
#include "realmgen/world.hpp"

namespace realmgen {
namespace {

enum class LayerCodec : std::uint8_t { raw, runs, deltas };

/// The unsigned number as wide as a layer's element.
template <class T>
using LayerWord = std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>;

/// Calls visit(tile, guess) row by row, and takes back the tile's value. The guess continues the plane through the
/// three tiles to the west and north, which suits smooth ground. Off the map they are 0.
template <class Values, class Visit>
void for_each_guess(Values& layer, Visit visit) {
    const auto [width, height] = layer.extent();
    const std::vector<std::remove_cvref_t<decltype(layer[0])>> zeros(width);
    const auto* above = zeros.data();
    for (int y = 0; y < height; ++y) {
        auto* const row = layer.row(y).data();
        int rise = 0;  // From north to south, in the column to the west.
        for (int x = 0; x < width; ++x) {
            const int north = static_cast<int>(above[x]);
            rise = static_cast<int>(visit(row[x], north + rise)) - north;
        }
        above = row;
    }
}

template <class T>
LayerCodec choose_codec(const Layer<T>& layer) {
    const T* const tiles = layer.data();
    const int area = layer.extent().area();
    int runs = 0;
    for (int tile = 1; tile < area; ++tile) runs += tiles[tile] != tiles[tile - 1] ? 1 : 0;
    if (runs < area / 2) return LayerCodec::runs;
    return sizeof(T) == 1 ? LayerCodec::raw : LayerCodec::deltas;
}

}  // namespace

template <class T>
void LayerBytes<T>::write(Bytes& out, const Layer<T>& layer) {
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
            return for_each_guess(layer, [&](T tile, int guess) {
                put_signed(out, static_cast<int>(tile) - guess);
                return tile;
            });
    }
}

template <class T>
bool LayerBytes<T>::unpack_to(ByteView bytes, std::size_t tiles) {
    ByteReader in(bytes);
    switch (static_cast<LayerCodec>(in.take_fixed<std::uint8_t>())) {
        case LayerCodec::raw: return in.remaining() == tiles * sizeof(T);
        case LayerCodec::runs:
            while (tiles > 0) {
                const std::uint64_t length = in.take_unsigned();
                if (length == 0 || length > tiles) return false;
                tiles -= static_cast<std::size_t>(length);
                in.take_unsigned();
            }
            return in.finished();
        case LayerCodec::deltas: {
            const auto ends_number = [](std::uint8_t byte) { return byte < 0x80; };
            return static_cast<std::size_t>(std::count_if(bytes.begin() + 1, bytes.end(), ends_number)) == tiles;
        }
    }
    return false;
}

template <class T>
bool LayerBytes<T>::read(ByteView bytes, Layer<T>& layer) {
    ByteReader in(bytes);
    bool fits = true;
    const auto to_tile = [&](std::uint64_t value) {
        fits = fits && value <= std::numeric_limits<LayerWord<T>>::max();
        return static_cast<T>(static_cast<LayerWord<T>>(value));
    };
    switch (static_cast<LayerCodec>(in.take_fixed<std::uint8_t>())) {
        case LayerCodec::raw: std::memcpy(layer.data(), &bytes[1], in.remaining()); return true;
        case LayerCodec::runs:
            for (std::span<T> rest = layer.values(); !rest.empty();) {
                const auto length = static_cast<std::size_t>(in.take_unsigned());
                if (const T value = to_tile(in.take_unsigned()); value != T{}) std::fill_n(rest.begin(), length, value);
                rest = rest.subspan(length);
            }
            break;
        case LayerCodec::deltas:
            for_each_guess(layer, [&](T& tile, int guess) {
                return tile = to_tile(static_cast<std::uint64_t>(in.take_signed()) + guess);
            });
            break;
    }
    return fits && in.finished();
}

template struct LayerBytes<std::uint8_t>;
template struct LayerBytes<std::uint16_t>;
template struct LayerBytes<Terrain>;
template struct LayerBytes<RoadKind>;

}  // namespace realmgen
