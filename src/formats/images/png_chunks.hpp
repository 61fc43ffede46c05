// The checks of a PNG that stb_image does not make.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "base/function_ref.hpp"

namespace realmgen {

struct VerifiedPng {
    std::string file;  ///< With only the chunks that decide the pixels.
    std::int64_t width = 0;
    std::int64_t height = 0;
    int depth = 0;     ///< Bits a channel.
    int channels = 0;  ///< As stored, so 1 for a palette.
    bool has_palette = false;
    std::string palette;       ///< Red, green and blue for each index.
    std::string transparency;  ///< The content of the tRNS chunk.
    std::string text;          ///< Under the keyword that was asked for.
};

/// The bytes that a zlib stream unpacks to, or any number above `most` if it is more than that.
using UnpackedSize = FunctionRef<std::int64_t(std::string_view stream, std::int64_t most)>;

/// stb_image verifies no checksum. It also takes the colours that a short palette lacks from leftover memory, and
/// needs four bytes a pixel for any palette. So an image with a palette is relabelled as grey, and gives its indices.
Result<VerifiedPng> verify_png(std::string_view file, std::string_view keyword, UnpackedSize unpacked_size);

inline Error broken_png(std::string_view cause) {
    return bad_input("the PNG is damaged or cut short (", cause, "); export it again");
}

}  // namespace realmgen
