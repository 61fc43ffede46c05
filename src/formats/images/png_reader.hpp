// The pixels of any PNG.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "art/image.hpp"
#include "base/status.hpp"

namespace realmgen {

/// Red, green, blue and alpha.
using WidePixel = std::array<std::uint16_t, 4>;

/// What takes a PNG's content.
struct PngSink {
    /// Called once the pixels are known to be there. `text` is what the file has under `keyword`.
    std::function<void(Extent size, const std::string& text)> start;
    std::function<void(int y, std::span<const WidePixel> row)> take_row;
    std::string_view keyword{};
};

/// Whether it starts as one does.
bool is_png(std::span<const std::uint8_t> bytes);
Status read_png(std::span<const std::uint8_t> bytes, int longest_side, const PngSink& sink);
/// With eight bits a channel.
Result<Image> decode_png_colors(std::span<const std::uint8_t> bytes, int longest_side);

}  // namespace realmgen
