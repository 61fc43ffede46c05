#include "formats/heightmaps/heightmap_writer.hpp"

#include <ostream>

#include "base/text.hpp"
#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/images/png.hpp"

namespace realmgen {
namespace {

constexpr std::array unity_sides{33, 65, 129, 257, 513, 1025, 2049, 4097};
constexpr std::array unreal_sides{127, 253, 505, 1009, 2017, 4033, 8129};

Extent square_for(Extent map, std::span<const int> sides) {
    const int side = *std::lower_bound(sides.begin(), sides.end() - 1, std::max(map.width, map.height));
    return {side, side};
}

}  // namespace

Extent unity_heightmap_size(Extent map) { return square_for(map, unity_sides); }
Extent unreal_heightmap_size(Extent map) { return square_for(map, unreal_sides); }

void write_height_png(std::ostream& out, const Heights& heights, Extent size) {
    const std::string level = heights.sea_level ? concat(*heights.sea_level) : "";
    write_grey_png(out, size, {sea_level_keyword, level},
                   [&](const auto& take_row) { resample(heights, size, take_row); });
}

void write_r16(std::ostream& out, const Heights& heights, Extent size) {
    // Only little-endian targets are supported, so the samples are in the file's byte order already.
    resample(heights, size, [&](std::span<const std::uint16_t> row) {
        out.write(reinterpret_cast<const char*>(row.data()), static_cast<std::streamsize>(row.size_bytes()));
    });
}

}  // namespace realmgen
