// A designer's own land, from a PNG, a JPEG or a raw file.
#pragma once

#include <string>

#include "base/grid.hpp"
#include "formats/host.hpp"
#include "realmgen/story.hpp"
#include "recipe/editions.hpp"

namespace realmgen {

/// Terrain editors favour a power of two, plus one.
inline constexpr int longest_heightmap_side = 16385;

/// Of the text chunk in which our own PNG records its sea level.
inline constexpr std::string_view sea_level_keyword = "realmgen sea level";

bool is_raw_heightmap_name(std::string_view path);

/// Fills in the samples, size and sea level from `named.file`. A raw file stores no size, so it takes that of `named`
/// if there is one, or else `map` if that fits the file's length, or else it is square.
Result<Heightmap> read_heightmap(Heightmap named, Extent map, const Edition& edition, const Host& host);

}  // namespace realmgen
