// Elevation for terrain engines. docs/heightmaps.md describes the files.
#pragma once

#include <iosfwd>

#include "formats/heightmaps/resample.hpp"

namespace realmgen {

// The least square that the engine recommends and that loses no detail, or else its largest.
Extent unity_heightmap_size(Extent map);
Extent unreal_heightmap_size(Extent map);

// Both resample to `size`, and start with the north row.
void write_height_png(std::ostream& out, const Heights& heights, Extent size);
void write_r16(std::ostream& out, const Heights& heights, Extent size);

}  // namespace realmgen
