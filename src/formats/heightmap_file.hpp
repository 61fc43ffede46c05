// A designer's own land, from a PNG or a raw .r16 file.
#pragma once

#include <string>

#include "base/grid.hpp"
#include "base/status.hpp"
#include "realmgen/story.hpp"

namespace realmgen {

/// Terrain editors favour a power of two, plus one.
inline constexpr int longest_heightmap_side = 16385;

/// Fills in the samples and size from `named.file`. A .r16 file stores no size, so it takes that of `named` if there is
/// one, or else `map` if that fits the file's length, or else it is square.
Result<Heightmap> read_heightmap(Heightmap named, Extent map);

}  // namespace realmgen
