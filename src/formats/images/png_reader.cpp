// PNG by stb_image, which builds for every target. It is given only what png_chunks.cpp has verified.
#include "formats/images/png_reader.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

#include "base/zeroed_memory.hpp"
#include "formats/images/image_sides.hpp"
#include "formats/images/png.hpp"
#include "formats/images/png_chunks.hpp"

namespace realmgen {
namespace {

/// stb doubles its buffer for as long as a stream goes on, whatever the image's size. Its allocator takes no argument
/// for a limit, so that is kept for each thread.
struct GrowthLimit {
    std::size_t most_bytes = 0;
    bool reached = false;
};
thread_local GrowthLimit growth_limit;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void* grow_within_limit(void* block, std::size_t bytes) {
    growth_limit.reached = bytes > growth_limit.most_bytes;
    return growth_limit.reached ? nullptr : std::realloc(block, bytes);
}

}  // namespace
}  // namespace realmgen

#define STBI_MALLOC std::malloc
#define STBI_REALLOC realmgen::grow_within_limit
#define STBI_FREE std::free
#define STBI_ONLY_PNG
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace realmgen {
namespace {

constexpr std::int64_t best_compression = 1032;  // No deflate stream unpacks to more times its length.

std::string_view stb_fault() { return stbi_failure_reason() != nullptr ? stbi_failure_reason() : "bad data"; }

/// A stream that is broken counts as the most that it could have held, which bounds the time that many can take.
std::int64_t unpacked_size(std::string_view stream, std::int64_t most) {
    const std::int64_t room = std::min(most + 1, best_compression * std::ssize(stream));
    const ZeroedMemory buffer(static_cast<std::size_t>(room));  // Only the pages that get written cost anything.
    const int size = stbi_zlib_decode_buffer(static_cast<char*>(buffer.data()), static_cast<int>(room), stream.data(),
                                             static_cast<int>(stream.size()));
    return size < 0 ? room : size;
}

/// Refuses a size that its data could not fill, so that a false one costs no memory.
Status check_png_size(const VerifiedPng& png, int longest_side) {
    if (png.width * png.height / 8 > best_compression * std::ssize(png.file) / png.depth)
        return broken_png(concat("too little data for ", png.width, "x", png.height));
    if (Status sides = check_image_sides(png.width, png.height, longest_side); !sides) return sides;
    // stb counts in 32 bits. Only the very largest images in colour with alpha are past that.
    const std::int64_t pixels = png.width * png.height;
    const int channels = png.channels + (png.transparency.empty() ? 0 : 1);
    if (pixels * png.channels <= 1 << 30 && pixels * channels * png.depth / 8 + png.height <= INT32_MAX) return {};
    return bad_input("a PNG of ", png.width, "x", png.height, " is too large in colour with alpha; save it as grey");
}

/// `load` is the function of stb for this type of channel.
template <class Channel>
Status unpack_channels(const VerifiedPng& png, auto load, const PngSink& sink) {
    constexpr std::int64_t slack = 1 << 20;
    const std::int64_t rows_bytes = ((png.width * png.channels * png.depth + 7) / 8 + 1) * png.height;
    const std::int64_t most = std::min<std::int64_t>(2 * (rows_bytes + std::ssize(png.file)) + slack, UINT32_MAX);
    growth_limit = {static_cast<std::size_t>(most)};
    Extent size;
    int channels = 0;
    const std::unique_ptr<Channel, decltype(&std::free)> pixels(
        load(reinterpret_cast<const stbi_uc*>(png.file.data()), static_cast<int>(png.file.size()), &size.width,
             &size.height, &channels, 0),
        std::free);
    if (!pixels && growth_limit.reached) return broken_png("more data than its size holds");
    if (!pixels && stb_fault() == "outofmem") throw std::bad_alloc();
    if (!pixels) return broken_png(stb_fault());

    sink.start(size, png.text);
    // stb has stretched a palette's indices to the range of a byte. Those that the palette lacks are black.
    const std::string colors = png.palette + std::string(768, '\0');
    const std::string alphas = png.transparency + std::string(256, '\xFF');
    const int stretch = std::max(255 / ((1 << png.depth) - 1), 1);
    const auto of_byte = [](char byte) { return static_cast<std::uint16_t>(static_cast<std::uint8_t>(byte) * 257); };
    const Channel* pixel = pixels.get();
    const auto wide = [&](int channel) {
        return static_cast<std::uint16_t>(pixel[channel] * (sizeof(Channel) == 1 ? 257 : 1));
    };
    std::vector<WidePixel> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        for (WidePixel& taken : row) {
            if (png.has_palette) {
                const std::size_t index = *pixel / stretch;
                taken = {of_byte(colors[3 * index]), of_byte(colors[3 * index + 1]), of_byte(colors[3 * index + 2]),
                         of_byte(alphas[index])};
            } else {
                const int step = channels < 3 ? 0 : 1;
                taken = {wide(0), wide(step), wide(2 * step),
                         channels % 2 == 0 ? wide(channels - 1) : std::uint16_t{UINT16_MAX}};
            }
            pixel += channels;
        }
        sink.take_row(y, row);
    }
    return {};
}

std::string_view as_letters(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

bool is_png(std::span<const std::uint8_t> bytes) { return as_letters(bytes).starts_with(png_signature); }

Status read_png(std::span<const std::uint8_t> bytes, int longest_side, const PngSink& sink) {
    const Result<VerifiedPng> png = verify_png(as_letters(bytes), sink.keyword, unpacked_size);
    if (!png) return png.error();
    if (Status fits = check_png_size(*png, longest_side); !fits) return fits;
    return png->depth == 16 ? unpack_channels<stbi_us>(*png, stbi_load_16_from_memory, sink)
                            : unpack_channels<stbi_uc>(*png, stbi_load_from_memory, sink);
}

Result<Image> decode_png_colors(std::span<const std::uint8_t> bytes, int longest_side) {
    Image image;
    const auto start = [&](Extent size, const std::string& /*text*/) { image = Image(size); };
    const auto take_row = [&](int y, std::span<const WidePixel> row) {
        const auto narrow = [](std::uint16_t channel) { return static_cast<std::uint8_t>(channel >> 8); };
        std::transform(row.begin(), row.end(), image.row(y).begin(), [&](const WidePixel& pixel) {
            return Rgba{narrow(pixel[0]), narrow(pixel[1]), narrow(pixel[2]), narrow(pixel[3])};
        });
    };
    if (const Status read = read_png(bytes, longest_side, {start, take_row}); !read) return read.error();
    return image;
}

}  // namespace realmgen
