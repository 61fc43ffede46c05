// Pictures as PNG.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "art/image.hpp"
#include "base/function_ref.hpp"
#include "base/workers.hpp"

namespace realmgen {

struct Artwork;

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

/// Eight bits a channel. An opaque image is stored without alpha.
void write_png(std::ostream& out, const Image& image, const Workers& workers = {});
std::string png_bytes(const Image& image, const Workers& workers = {});
/// It must be opaque. Each band is packed as soon as it is drawn, so the whole picture is never in memory.
void write_png(std::ostream& out, const Artwork& artwork, const Workers& workers);

/// One with no text is left out.
struct PngText {
    std::string_view keyword;
    std::string_view text;
};

using GreyRowSink = FunctionRef<void(std::span<const std::uint16_t> row)>;

/// Sixteen bits of grey. `produce` feeds its sink every row from the top, and only one is held at a time.
void write_grey_png(std::ostream& out, Extent size, PngText note, FunctionRef<void(GreyRowSink)> produce);

}  // namespace realmgen
