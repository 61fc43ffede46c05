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

/// Empty if the text chunk tells of something else.
std::string_view sea_level_in(std::string_view text_chunk) {
    const std::vector<std::string_view> parts = split(text_chunk, '\0');
    return parts.size() > 1 && parts[0] == sea_level_keyword ? parts[1] : "";
}

/// The file less its metadata. stb verifies no checksum, and takes the colours that a short palette lacks from
/// leftover memory, where libspng takes black.
Result<std::string> verified_png(std::string_view file, std::string& sea_level) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
    constexpr std::string_view whole_palette_head{"\0\0\3\0PLTE", 8};
    constexpr std::size_t whole_palette = 768;
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    constexpr char ancillary_bit = 0x20;
    if (!file.starts_with(signature)) return not_a_png();
    std::string png(signature);
    bool has_pixels = false;
    for (file.remove_prefix(signature.size()); file.size() >= frame;) {
        const std::size_t length = big_endian_number(file);
        if (length > file.size() - frame) break;
        const std::string_view chunk = file.substr(0, frame + length);
        const std::string_view type = chunk.substr(4, 4);
        file.remove_prefix(chunk.size());
        if (extend_crc32(0, chunk.substr(4, 4 + length)) != big_endian_number(chunk.substr(8 + length)))
            return broken_png("invalid chunk checksum");
        has_pixels = has_pixels || type == "IDAT";
        if (type == "tEXt" && !has_pixels && sea_level.empty()) sea_level = sea_level_in(chunk.substr(8, length));
        if ((type[0] & ancillary_bit) != 0 && (type != "tRNS" || has_pixels)) continue;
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
    std::string sea_level;
    const Result<std::string> png =
        verified_png({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, sea_level);
    if (!png) return png.error();
    const auto* start = reinterpret_cast<const stbi_uc*>(png->data());
    const int length = static_cast<int>(png->size());
    Extent size;
    int channels = 0;
    if (stbi_info_from_memory(start, length, &size.width, &size.height, &channels) == 0)
        return broken_png(stbi_failure_reason());
    Result<Samples> samples = allocate_for_png(size.width, size.height, 1, length);
    if (!samples) return samples;
    samples->recorded_sea_level = sea_level;
    const int wanted = channels < 3 ? 2 : 4;
    const Allocated<stbi_us> pixels(
        stbi_load_16_from_memory(start, length, &size.width, &size.height, &channels, wanted), std::free);
    if (!pixels) return broken_png(stbi_failure_reason());
    const stbi_us* pixel = pixels.get();
    for (std::size_t at = 0; at < samples->values.size(); ++at, pixel += wanted)
        samples->set(at, wanted == 2 ? *pixel : luminance(pixel[0], pixel[1], pixel[2]), pixel[wanted - 1]);
    return samples;
}

Status write_gif(std::ostream& /*out*/, const std::function<Status(const FrameSink&)>& /*play*/) {
    return impossible("only the command line writes films");
}

}  // namespace realmgen
