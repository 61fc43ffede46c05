// What the two decoders of PNG share: libspng's, and its stand-in for WebAssembly.
#pragma once

#include "formats/image_samples.hpp"

namespace realmgen {

/// The weights of ITU-R BT.709. They add up to 65536, so a grey keeps its value.
constexpr std::uint16_t luminance(std::uint16_t red, std::uint16_t green, std::uint16_t blue) {
    return static_cast<std::uint16_t>((13933U * red + 46871U * green + 4732U * blue + 32768U) >> 16);
}

inline Error not_a_png() {
    return bad_input("a heightmap is a PNG, a JPEG or a raw .r16 or .raw file, and this is none of those");
}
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

}  // namespace realmgen
