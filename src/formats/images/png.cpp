// The PNG libraries pack on one thread and with zlib, so the chunks are framed here.
#include "formats/images/png.hpp"

#include <algorithm>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "base/integer_math.hpp"
#include "formats/images/deflate.hpp"
#include "formats/text/written_text.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/raster/wide_vectors.hpp"

namespace realmgen {
namespace {

constexpr char color_type_grey = 0;
constexpr char color_type_rgb = 2;
constexpr char color_type_rgba = 6;
constexpr char filter_none = 0;
constexpr char filter_up = 2;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

void write_chunk(std::ostream& out, std::string_view type, std::string_view data) {
    const std::uint32_t crc = extend_crc32(extend_crc32(0, type), data);
    out << big_endian(data.size()) << type << data << big_endian(crc);
}

/// The packed pixels and the end of the file.
void write_pixel_chunks(std::ostream& out, int pieces, PieceSource produce, const Workers& workers) {
    // A chunk may hold 2 GiB less a byte, but some readers hold one whole in memory.
    constexpr std::size_t longest = 1 << 20;
    std::string chunk;
    const auto add = [&](std::string_view packed) {
        while (chunk.size() + packed.size() > longest) {
            const std::size_t room = longest - chunk.size();
            write_chunk(out, "IDAT", chunk.append(packed.substr(0, room)));
            packed.remove_prefix(room);
            chunk.clear();
        }
        chunk += packed;
    };
    deflate_pieces(pieces, produce, add, workers);
    write_chunk(out, "IDAT", chunk);
    write_chunk(out, "IEND", "");
}

void write_png_header(std::ostream& out, Extent size, char bit_depth, char color_type) {
    out << png_signature;
    write_chunk(out, "IHDR",
                big_endian(size.width) + big_endian(size.height) + std::string{bit_depth, color_type, 0, 0, 0});
}

bool is_opaque(const Image& image) {
    std::uint8_t least = 255;
    for (const Rgba& pixel : image.values()) least = std::min(least, pixel.alpha);
    return least == 255;
}

/// Each row as its difference from the row above, which is mostly zeros on a map of tiles. The first has none above it
/// in this piece, so it is left as it is. So are all the rows of a picture with an alpha, which is a sheet of pixel
/// art, and packs better with its few colours kept.
REALMGEN_WIDE_VECTORS void feed_rows(const Image& image, int top, int bottom, bool has_alpha, ByteSink feed) {
    const std::size_t width = image.extent().width;
    const std::vector<Rgba> nothing(width, {0, 0, 0, 0});
    std::string filtered(1 + (has_alpha ? 4 : 3) * width, filter_none);
    for (int y = top; y < bottom; ++y, filtered[0] = has_alpha ? filter_none : filter_up) {
        const auto* __restrict row = reinterpret_cast<const std::uint8_t*>(image.row(y).data());
        const auto* __restrict above =
            reinterpret_cast<const std::uint8_t*>(y > top ? image.row(y - 1).data() : nothing.data());
        char* __restrict change = &filtered[1];
        if (has_alpha) std::copy_n(row, 4 * width, change);
        for (std::size_t x = 0; !has_alpha && x < width; ++x) {
            for (std::size_t channel = 0; channel < 3; ++channel)
                change[3 * x + channel] = static_cast<char>(row[4 * x + channel] - above[4 * x + channel]);
        }
        feed(filtered);
    }
}

}  // namespace

void write_png(std::ostream& out, const Image& image, const Workers& workers) {
    constexpr int piece_pixels = 1 << 20;
    const Extent size = image.extent();
    const bool has_alpha = !is_opaque(image);
    const int rows = divide_up(piece_pixels, size.width);
    write_png_header(out, size, 8, has_alpha ? color_type_rgba : color_type_rgb);
    const auto feed_piece = [&](int piece, ByteSink feed) {
        feed_rows(image, piece * rows, std::min((piece + 1) * rows, size.height), has_alpha, feed);
    };
    write_pixel_chunks(out, divide_up(size.height, rows), feed_piece, workers);
}

std::string png_bytes(const Image& image, const Workers& workers) {
    return text_written_by([&](std::ostream& out) { write_png(out, image, workers); });
}

void write_png(std::ostream& out, const Artwork& artwork, const Workers& workers) {
    const Rasterizer rasterizer(artwork);
    write_png_header(out, artwork.page.size, 8, color_type_rgb);
    const auto feed_band = [&](int index, ByteSink feed) {
        const Band band = rasterizer.draw_band(index);
        feed_rows(band.image, 0, band.box.size.height, false, feed);
    };
    write_pixel_chunks(out, rasterizer.band_count(), feed_band, workers);
}

void write_grey_png(std::ostream& out, Extent size, PngText note, FunctionRef<void(GreyRowSink)> produce) {
    std::vector<std::uint16_t> above(size.width);
    std::string filtered(1 + 2 * above.size(), filter_up);
    const auto feed_all = [&](int /*piece*/, ByteSink feed) {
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
    write_pixel_chunks(out, 1, feed_all, {});
}

}  // namespace realmgen
