// PNG by stb_image, which builds for every target. It is given only what png_chunks.cpp has verified.
#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include "base/zeroed_memory.hpp"
#include "formats/heightmaps/image_samples.hpp"
#include "formats/heightmaps/png_chunks.hpp"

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

/// The weights of ITU-R BT.709. They add up to 65536, so a grey keeps its value.
constexpr std::uint16_t luminance(std::uint16_t red, std::uint16_t green, std::uint16_t blue) {
    return static_cast<std::uint16_t>((13933U * red + 46871U * green + 4732U * blue + 32768U) >> 16);
}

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
Status check_png_size(const VerifiedPng& png) {
    if (png.width * png.height / 8 > best_compression * std::ssize(png.file) / png.depth)
        return broken_png(concat("too little data for ", png.width, "x", png.height));
    if (Status sides = check_image_sides(png.width, png.height); !sides) return sides;
    // stb counts in 32 bits. Only the very largest images in colour with alpha are past that.
    const std::int64_t pixels = png.width * png.height;
    const int channels = png.channels + (png.transparency.empty() ? 0 : 1);
    if (pixels * png.channels <= 1 << 30 && pixels * channels * png.depth / 8 + png.height <= INT32_MAX) return {};
    return bad_input("a PNG of ", png.width, "x", png.height, " is too large in colour with alpha; save it as grey");
}

/// stb has stretched the indices to the range of a byte. Those that the palette lacks are black.
void look_up_palette(const VerifiedPng& png, std::span<const stbi_uc> indices, Samples& samples) {
    const std::string colors = png.palette + std::string(768, '\0');
    const std::string alphas = png.transparency + std::string(256, '\xFF');
    const auto wide = [](char byte) { return static_cast<std::uint16_t>(static_cast<std::uint8_t>(byte) * 257); };
    const int stretch = 255 / ((1 << png.depth) - 1);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const std::size_t index = indices[at] / stretch;
        const char* color = &colors[3 * index];
        samples.set(at, luminance(wide(color[0]), wide(color[1]), wide(color[2])), wide(alphas[index]));
    }
}

/// `load` is the function of stb for this type of channel.
template <class Channel, class Load>
Result<Samples> unpack_png(const VerifiedPng& png, Load load) {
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

    Samples samples{size, std::vector<std::uint16_t>(size.area()), {}, png.sea_level};
    if constexpr (sizeof(Channel) == 1) {
        if (png.has_palette) {
            look_up_palette(png, {pixels.get(), samples.values.size()}, samples);
            return samples;
        }
    }
    const Channel* pixel = pixels.get();
    const auto wide = [&](int channel) {
        return static_cast<std::uint16_t>(pixel[channel] * (sizeof(Channel) == 1 ? 257 : 1));
    };
    for (std::size_t at = 0; at < samples.values.size(); ++at, pixel += channels) {
        samples.set(at, channels < 3 ? wide(0) : luminance(wide(0), wide(1), wide(2)),
                    channels % 2 == 0 ? wide(channels - 1) : std::uint16_t{UINT16_MAX});
    }
    return samples;
}

}  // namespace

Result<Samples> decode_png(std::span<const std::uint8_t> bytes) {
    const Result<VerifiedPng> png =
        verify_png({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, unpacked_size);
    if (!png) return png.error();
    if (const Status fits = check_png_size(*png); !fits) return fits.error();
    return png->depth == 16 ? unpack_png<stbi_us>(*png, stbi_load_16_from_memory)
                            : unpack_png<stbi_uc>(*png, stbi_load_from_memory);
}

}  // namespace realmgen
