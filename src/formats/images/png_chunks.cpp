#include "formats/images/png_chunks.hpp"

#include <algorithm>
#include <array>

#include "base/grid.hpp"
#include "formats/images/deflate.hpp"
#include "formats/images/png.hpp"

namespace realmgen {
namespace {

constexpr std::int64_t most_metadata_bytes = 1 << 26;

std::uint32_t big_endian_number(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, 4)) number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

/// What follows the first zero byte, or nothing.
std::string_view after_zero(std::string_view text) {
    const std::size_t zero = text.find('\0');
    return zero == std::string_view::npos ? "" : text.substr(zero + 1);
}

/// The zlib stream of a text or a colour profile. Empty for any other chunk.
std::string_view packed_metadata(std::string_view type, std::string_view content) {
    const std::string_view rest = after_zero(content);
    if (rest.size() < 2) return {};
    if (type == "zTXt" || type == "iCCP") return rest.substr(1);
    return type == "iTXt" && rest[0] == 1 ? after_zero(after_zero(rest.substr(2))) : "";
}

Status read_png_header(std::string_view content, VerifiedPng& png) {
    struct ColorType {
        int channels;
        int least_depth;
        int most_depth;
    };
    constexpr std::array<ColorType, 7> color_types{{{1, 1, 16}, {}, {3, 8, 16}, {1, 1, 8}, {2, 8, 16}, {}, {4, 8, 16}}};
    constexpr std::size_t header_length = 13;
    constexpr std::size_t paletted = 3;
    if (content.size() != header_length) return broken_png("its header has the wrong length");
    png.width = big_endian_number(content);
    png.height = big_endian_number(content.substr(4));
    png.depth = static_cast<std::uint8_t>(content[8]);
    const std::size_t code = static_cast<std::uint8_t>(content[9]);
    const ColorType type = code < color_types.size() ? color_types[code] : ColorType{};
    png.channels = type.channels;
    png.has_palette = code == paletted;
    if (std::min(png.width, png.height) < 1 || std::max(png.width, png.height) > INT32_MAX)
        return broken_png("invalid image size");
    if (type.channels == 0 || png.depth < type.least_depth || png.depth > type.most_depth ||
        (png.depth & (png.depth - 1)) != 0)
        return broken_png("invalid colour type or bit depth");
    return {};
}

/// Takes a file's chunks in turn, and keeps those that stb is to see.
class ChunkFilter {
public:
    ChunkFilter(std::string_view keyword, UnpackedSize unpacked_size)
        : keyword_(keyword), unpacked_size_(unpacked_size) {
        png_.file = png_signature;
    }

    /// `chunk` is all of it, with its length and checksum.
    Status take(std::string_view type, std::string_view content, std::string_view chunk) {
        constexpr char ancillary_bit = 0x20;
        if ((type == "IHDR") != (png_.channels == 0)) return broken_png("it does not have one header, at its start");
        has_pixels_ = has_pixels_ || type == "IDAT";
        if (type == "PLTE") return take_palette(content);
        if (type == "tRNS") {
            take_transparency(content, chunk);
            return {};
        }
        if ((type[0] & ancillary_bit) != 0) return has_pixels_ ? Status{} : take_metadata(type, content);
        if (type != "IDAT" || !content.empty()) png_.file += chunk;
        return type == "IHDR" ? read_png_header(content, png_) : Status{};
    }

    Result<VerifiedPng> finish() {
        constexpr std::size_t color_type_place = 25;
        if (png_.has_palette && png_.palette.empty()) return broken_png("it has no palette");
        if (png_.has_palette) png_.file[color_type_place] = 0;
        return std::move(png_);
    }

private:
    static constexpr std::size_t most_palette_colors = 256;

    Status take_palette(std::string_view colors) {
        if (colors.empty() || colors.size() > 3 * most_palette_colors || colors.size() % 3 != 0)
            return broken_png("invalid palette");
        // A picture in full colour may suggest a palette, which says nothing of its pixels.
        if (png_.has_palette) png_.palette = colors;
        return {};
    }

    /// One that comes late, has a wrong length, or is in an image with alpha is passed over.
    void take_transparency(std::string_view content, std::string_view chunk) {
        const bool fits = png_.has_palette ? content.size() <= most_palette_colors
                                           : png_.channels % 2 == 1 && count_of(content) == 2 * png_.channels;
        if (has_pixels_ || !png_.transparency.empty() || !fits) return;
        png_.transparency = content;
        if (!png_.has_palette) png_.file += chunk;
    }

    Status take_metadata(std::string_view type, std::string_view content) {
        const std::string_view packed = packed_metadata(type, content);
        metadata_room_ -= packed.empty() ? std::ssize(content) : unpacked_size_(packed, metadata_room_);
        if (metadata_room_ < 0) return bad_input("the PNG has too much metadata; export it again without any");
        const auto before_zero = [](std::string_view text) { return text.substr(0, text.find('\0')); };
        if (type == "tEXt" && png_.text.empty() && before_zero(content) == keyword_)
            png_.text = before_zero(after_zero(content));
        return {};
    }

    std::string_view keyword_;
    UnpackedSize unpacked_size_;
    VerifiedPng png_;
    bool has_pixels_ = false;
    std::int64_t metadata_room_ = most_metadata_bytes;
};

}  // namespace

Result<VerifiedPng> verify_png(std::string_view file, std::string_view keyword, UnpackedSize unpacked_size) {
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    if (!file.starts_with(png_signature)) return bad_input("not a PNG; save it as one");
    ChunkFilter filter(keyword, unpacked_size);
    for (file.remove_prefix(png_signature.size()); file.size() >= frame;) {
        const std::size_t length = big_endian_number(file);
        if (length > file.size() - frame) break;
        const std::string_view chunk = file.substr(0, frame + length);
        const std::string_view type = chunk.substr(4, 4);
        file.remove_prefix(chunk.size());
        // Dropping a damaged sea level or transparency would move the coast, so no chunk is let off.
        if (extend_crc32(0, chunk.substr(4, 4 + length)) != big_endian_number(chunk.substr(8 + length)))
            return broken_png("invalid chunk checksum");
        if (const Status taken = filter.take(type, chunk.substr(8, length), chunk); !taken) return taken.error();
        if (type == "IEND") return filter.finish();
    }
    return broken_png("it has no end");
}

}  // namespace realmgen
