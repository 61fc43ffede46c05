// Stand-ins for the files of src/formats that call compiled libraries, which WebAssembly lacks. stb does their work.
#include <array>
#include <cstdlib>
#include <memory>

#include "formats/deflate.hpp"
#include "formats/gif.hpp"
#include "formats/png_samples.hpp"

#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace realmgen {

template <class T>
using Allocated = std::unique_ptr<T, decltype(&std::free)>;

void deflate_whole(std::string_view bytes, const ByteSink& packed) {
    constexpr int fastest = 5;
    int size = 0;
    auto* input = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
    const Allocated<unsigned char> stream(stbi_zlib_compress(input, static_cast<int>(bytes.size()), &size, fastest),
                                          std::free);
    if (!stream) throw std::bad_alloc();
    packed({reinterpret_cast<const char*>(stream.get()), static_cast<std::size_t>(size)});
}

/// stb takes its input in one piece.
void deflate_pieces(const std::function<void(const ByteSink& feed)>& produce, const ByteSink& packed) {
    std::string whole;
    produce([&](std::string_view bytes) { whole += bytes; });
    deflate_whole(whole, packed);
}

/// stb's cannot go on from an earlier sum.
std::uint32_t extend_crc32(std::uint32_t crc, std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t rest = byte;
            for (int bit = 0; bit < 8; ++bit) rest = rest >> 1 ^ (rest % 2 == 0 ? 0 : 0xEDB88320U);
            remainders[byte] = rest;
        }
        return remainders;
    }();
    crc = ~crc;
    for (const char byte : bytes) crc = crc >> 8 ^ table[(crc ^ static_cast<std::uint8_t>(byte)) % 256];
    return ~crc;
}

Result<Samples> decode_png(std::span<const std::uint8_t> bytes) {
    if (!std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()).starts_with("\x89PNG"))
        return not_a_png();
    const int length = static_cast<int>(bytes.size());
    Extent size;
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), length, &size.width, &size.height, &channels) == 0)
        return broken_png(stbi_failure_reason());
    Result<Samples> samples = allocate_for_png(size.width, size.height, 1, length);
    if (!samples) return samples;
    const int wanted = channels < 3 ? 1 : 3;
    const Allocated<stbi_us> pixels(
        stbi_load_16_from_memory(bytes.data(), length, &size.width, &size.height, &channels, wanted), std::free);
    if (!pixels) return broken_png(stbi_failure_reason());
    const stbi_us* pixel = pixels.get();
    for (std::uint16_t& value : samples->values) {
        value = wanted == 1 ? *pixel : luminance(pixel[0], pixel[1], pixel[2]);
        pixel += wanted;
    }
    return samples;
}

Status write_gif(std::ostream& /*out*/, const std::function<Status(const FrameSink&)>& /*play*/) {
    return impossible("only the command line writes films");
}

}  // namespace realmgen
