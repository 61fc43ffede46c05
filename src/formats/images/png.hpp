// Pictures as PNG.
#pragma once

#include <functional>
#include <iosfwd>
#include <string_view>

#include "art/image.hpp"

namespace realmgen {

/// Eight bits a channel. An opaque image is stored without alpha.
void write_png(std::ostream& out, const Image& image);
/// The same, but an opaque image is encoded in its own memory.
void write_png(std::ostream& out, Image&& image);

/// One with no text is left out.
struct PngText {
    std::string_view keyword;
    std::string_view text;
};

using GreyRowSink = std::function<void(std::span<const std::uint16_t> row)>;

/// Sixteen bits of grey. `produce` feeds its sink every row from the top, and only one is held at a time.
void write_grey_png(std::ostream& out, Extent size, PngText note,
                    const std::function<void(const GreyRowSink&)>& produce);

}  // namespace realmgen
