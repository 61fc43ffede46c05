// Layers are nearly all of a world's JSON, so they have loops of their own.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/layer.hpp"
#include "formats/json/json_writer.hpp"
#include "world/limits.hpp"

namespace realmgen {

/// One row of the map to a line.
template <class T>
void write_layer(JsonWriter& json, std::string_view name, const Layer<T>& layer);

/// An array in "layers". The map's size may come later in the file, so it is judged afterwards.
struct ParsedLayer {
    void add(std::uint16_t value) {
        if (++count <= max_tiles) values.push_back(value);
    }

    std::vector<std::uint16_t> values;     ///< No more than the largest map has.
    std::size_t count = 0;                 ///< Of items in the file.
    std::optional<std::size_t> first_bad;  ///< The first item that no layer could hold.
};

/// Reads the items at the start of `text` that are plainly a tile and a comma, and returns their length. The last of
/// them is left, so that the parser goes on from an item, as it expects to after an opening bracket.
std::size_t read_plain_tiles(std::string_view text, bool may_be_none, ParsedLayer& layer);

}  // namespace realmgen
