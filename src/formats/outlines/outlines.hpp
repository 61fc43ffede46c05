// The outlines of areas of tiles, as polygons that are valid by the OGC's Simple Features rules.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "base/layer.hpp"

namespace realmgen {

/// The tile corners at which an outline turns; (x, y) is the north-west corner of that tile. The first is not repeated
/// at the end. A ring never touches itself, but may touch another at a corner.
using Ring = std::vector<Point>;

/// Tiles joined by edges. With north up, the first ring runs anticlockwise around them and the rest clockwise around
/// their holes.
using Polygon = std::vector<Ring>;

/// Fills in the labels of one row.
using LabelRow = FunctionRef<void(int y, std::span<std::uint16_t> labels)>;

/// The polygons of each label below `label_count`, in the order of their first tiles. Other labels are left out.
std::vector<std::vector<Polygon>> trace_outlines(Extent extent, int label_count, LabelRow label_row);
std::vector<std::vector<Polygon>> trace_outlines(const Layer<std::uint16_t>& labels, int label_count);

}  // namespace realmgen
