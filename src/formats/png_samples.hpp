// A PNG of any kind as 16-bit greys.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/errors.hpp"
#include "formats/heightmap_file.hpp"

namespace realmgen {

struct Samples {
    Extent size;
    std::vector<std::uint16_t> values;
};

inline Result<Samples> allocate_samples(std::int64_t width, std::int64_t height) {
    if (width > longest_heightmap_side || height > longest_heightmap_side) {
        return bad_input("the image is ", width, "x", height, "; shrink it to at most ", longest_heightmap_side,
                         " a side");
    }
    return Samples{{static_cast<int>(width), static_cast<int>(height)},
                   std::vector<std::uint16_t>(static_cast<std::size_t>(width * height))};
}

/// The weights of ITU-R BT.709. They add up to 65536, so a grey keeps its value.
constexpr std::uint16_t luminance(std::uint16_t red, std::uint16_t green, std::uint16_t blue) {
    return static_cast<std::uint16_t>((13933U * red + 46871U * green + 4732U * blue + 32768U) >> 16);
}

inline Error not_a_png() { return bad_input("a heightmap is a PNG or a raw .r16 file, and this is neither"); }
inline Error broken_png(std::string_view cause) {
    return bad_input("the PNG is damaged or cut short (", cause, "); export it again");
}

/// For a PNG of `file_bytes`. Refuses a size that its data could not fill, so that a false one costs no memory.
inline Result<Samples> allocate_for_png(std::int64_t width, std::int64_t height, int bits, std::int64_t file_bytes) {
    constexpr std::int64_t best_compression = 1032;  // No deflate stream unpacks to more times its length.
    if (width * height / 8 > best_compression * file_bytes / bits)
        return broken_png(concat("too little data for ", width, "x", height));
    return allocate_samples(width, height);
}

Result<Samples> decode_png(std::span<const std::uint8_t> bytes);

}  // namespace realmgen
