// Stand-ins for the files of src/formats that call compiled libraries, which WebAssembly lacks. stb does their work.
#include <array>
#include <cstdlib>
#include <memory>
#include <string>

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

namespace {

std::uint32_t big_endian_number(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, 4)) number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

/// The file less its metadata. stb verifies no checksum, and takes the colours that a short palette lacks from
/// leftover memory, where libspng takes black.
Result<std::string> verified_png(std::string_view file) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
    constexpr std::string_view whole_palette_head{"\0\0\3\0PLTE", 8};
    constexpr std::size_t whole_palette = 768;
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    constexpr char ancillary_bit = 0x20;
    if (!file.starts_with(signature)) return not_a_png();
    std::string png(signature);
    for (file.remove_prefix(signature.size()); file.size() >= frame;) {
        const std::size_t length = big_endian_number(file);
        if (length > file.size() - frame) break;
        const std::string_view chunk = file.substr(0, frame + length);
        const std::string_view type = chunk.substr(4, 4);
        file.remove_prefix(chunk.size());
        if ((type[0] & ancillary_bit) != 0) continue;
        if (extend_crc32(0, chunk.substr(4, 4 + length)) != big_endian_number(chunk.substr(8 + length)))
            return broken_png("invalid chunk checksum");
        if (type == "PLTE" && length < whole_palette) {
            png.append(whole_palette_head).append(chunk.substr(8, length)).append(whole_palette - length + 4, 0);
        } else {
            png += chunk;
        }
        if (type == "IEND") return png;
    }
    return broken_png("it has no end");
}

}  // namespace

Result<Samples> decode_png(std::span<const std::uint8_t> bytes) {
    const Result<std::string> png = verified_png({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    if (!png) return png.error();
    const auto* start = reinterpret_cast<const stbi_uc*>(png->data());
    const int length = static_cast<int>(png->size());
    Extent size;
    int channels = 0;
    if (stbi_info_from_memory(start, length, &size.width, &size.height, &channels) == 0)
        return broken_png(stbi_failure_reason());
    Result<Samples> samples = allocate_for_png(size.width, size.height, 1, length);
    if (!samples) return samples;
    const int wanted = channels < 3 ? 1 : 3;
    const Allocated<stbi_us> pixels(
        stbi_load_16_from_memory(start, length, &size.width, &size.height, &channels, wanted), std::free);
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
