// A grid of heights at another size, one row at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/function_ref.hpp"
#include "base/grid.hpp"

namespace realmgen {

struct Heights {
    Extent extent;
    std::span<const std::uint16_t> samples;  ///< Row by row.
    std::optional<int> sea_level{};
};

/// The row lasts only for the call.
using HeightRowSink = FunctionRef<void(std::span<const std::uint16_t> row)>;

/// Each side of both grids must be at least 2. The outermost samples stay the outermost, as the vertices of a mesh do,
/// and an edge depends on that edge alone. No sample leaves the range of those around it. At the same size it copies.
void resample(const Heights& heights, Extent size, HeightRowSink take_row);

}  // namespace realmgen
