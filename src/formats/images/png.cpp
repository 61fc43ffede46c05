// Nearly all of a PNG's time goes into deflate. The PNG libraries are tied to zlib, so the chunks are framed here
// and libdeflate, which is faster, packs the pixels.
#include "formats/images/png.hpp"

#include <algorithm>
#include <cstring>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/images/deflate.hpp"

namespace realmgen {
namespace {

constexpr char color_type_grey = 0;
constexpr char color_type_rgb = 2;
constexpr char color_type_rgba = 6;
constexpr char filter_up = 2;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

void write_chunk(std::ostream& out, std::string_view type, std::string_view data) {
    const std::uint32_t crc = extend_crc32(extend_crc32(0, type), data);
    out << big_endian(data.size()) << type << data << big_endian(crc);
}

/// A chunk may hold 2 GiB less a byte, but some readers hold one whole in memory.
void write_pixel_chunks(std::ostream& out, std::string_view packed) {
    constexpr std::size_t longest = 1 << 20;
    for (std::size_t at = 0; at < packed.size(); at += longest) write_chunk(out, "IDAT", packed.substr(at, longest));
}

void write_png_header(std::ostream& out, Extent size, char bit_depth, char color_type) {
    out << "\x89PNG\r\n\x1A\n";
    write_chunk(out, "IHDR",
                big_endian(size.width) + big_endian(size.height) + std::string{bit_depth, color_type, 0, 0, 0});
}

bool is_opaque(const Image& image) {
    std::uint8_t least = 255;
    for (const Rgba& pixel : image.values()) least = std::min(least, pixel.alpha);
    return least == 255;
}

/// Each row as its difference from the row above, which is mostly zeros on a map of tiles. With three channels, `rows`
/// may be the image's own memory: a row is read before it is written, and never grows.
template <int channels>
void write_image(std::ostream& out, const Image& image, char* rows) {
    const Extent size = image.extent();
    std::vector<char> above(sizeof(Rgba) * size.width);
    std::vector<char> change(above.size());
    char* next = rows;
    for (int y = 0; y < size.height; ++y) {
        const char* const row = reinterpret_cast<const char*>(image.row(y).data());
        std::transform(row, row + above.size(), above.begin(), change.begin(), std::minus<char>());
        std::copy_n(row, above.size(), above.begin());
        *next++ = filter_up;
        const char* pixel = change.data();
        for (int x = 0; x < size.width; ++x, pixel += sizeof(Rgba), next += channels)
            std::memcpy(next, pixel, channels);
    }
    write_png_header(out, size, 8, channels == 4 ? color_type_rgba : color_type_rgb);
    deflate_whole({rows, static_cast<std::size_t>(next - rows)},
                  [&](std::string_view packed) { write_pixel_chunks(out, packed); });
    write_chunk(out, "IEND", "");
}

}  // namespace

void write_png(std::ostream& out, const Image& image) {
    const ZeroedMemory rows(image.values().size_bytes() + image.extent().height);
    (is_opaque(image) ? write_image<3> : write_image<4>)(out, image, static_cast<char*>(rows.data()));
}

void write_png(std::ostream& out, Image&& image) {
    if (!is_opaque(image)) return write_png(out, std::as_const(image));
    Image spent = std::move(image);
    write_image<3>(out, spent, reinterpret_cast<char*>(spent.data()));
}

void write_grey_png(std::ostream& out, Extent size, PngText note,
                    const std::function<void(const GreyRowSink&)>& produce) {
    std::vector<std::uint16_t> above(size.width);
    std::string filtered(1 + 2 * above.size(), filter_up);
    const auto feed_rows = [&](const ByteSink& feed) {
        produce([&](std::span<const std::uint16_t> row) {
            for (std::size_t x = 0; x < above.size(); ++x) {
                filtered[2 * x + 1] = static_cast<char>((row[x] >> 8) - (above[x] >> 8));
                filtered[2 * x + 2] = static_cast<char>(row[x] - above[x]);
                above[x] = row[x];
            }
            feed(filtered);
        });
    };
    write_png_header(out, size, 16, color_type_grey);
    if (!note.text.empty()) write_chunk(out, "tEXt", (std::string(note.keyword) + '\0').append(note.text));
    deflate_pieces(feed_rows, [&](std::string_view packed) { write_pixel_chunks(out, packed); });
    write_chunk(out, "IEND", "");
}

}  // namespace realmgen
