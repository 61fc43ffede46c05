// An image of any kind as 16-bit greys.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/images/image_sides.hpp"

namespace realmgen {

struct Samples {
    /// A pixel that is more than half transparent is clear.
    void set(std::size_t at, std::uint16_t grey, std::uint16_t alpha) {
        values[at] = grey;
        if (alpha > UINT16_MAX / 2) return;
        clear.resize(values.size());
        clear[at] = true;
    }

    Extent size;
    std::vector<std::uint16_t> values;
    std::vector<bool> clear{};         ///< Empty if no pixel is.
    std::string recorded_sea_level{};  ///< The text that the file has under sea_level_keyword.
};

inline Result<Samples> allocate_samples(std::int64_t width, std::int64_t height) {
    if (const Status sides = check_image_sides(width, height, longest_heightmap_side); !sides) return sides.error();
    return Samples{{static_cast<int>(width), static_cast<int>(height)},
                   std::vector<std::uint16_t>(static_cast<std::size_t>(width * height))};
}

Result<Samples> decode_png(std::span<const std::uint8_t> bytes);

bool is_jpeg(std::span<const std::uint8_t> bytes);
/// A flat floor comes out flat, without the ripples that the compression leaves near its edge.
Result<Samples> decode_jpeg(std::span<const std::uint8_t> bytes);

/// Little-endian 16-bit samples, with no header. The size is `stated` if that is set, or else `map` if that fits the
/// length, or else square.
Result<Samples> decode_raw(std::span<const std::uint8_t> bytes, Extent stated, Extent map, const Wording& wording);
/// Refuses raw samples that are plainly of another byte order or, unless `size_was_stated`, of another width.
Status check_raw_layout(const Samples& samples, bool size_was_stated, const Wording& wording);

}  // namespace realmgen
