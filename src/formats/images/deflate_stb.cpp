// The stand-in for deflate.cpp under Emscripten, which has no ISA-L. stb does its work.
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>

#include "formats/images/deflate.hpp"

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace realmgen {

/// stb takes its input in one piece.
void deflate_pieces(int count, PieceSource produce, ByteSink packed, const Workers& /*workers*/) {
    constexpr int fastest = 5;
    std::string whole;
    for (int piece = 0; piece < count; ++piece) produce(piece, [&](std::string_view bytes) { whole += bytes; });
    int size = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> stream(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(whole.data()), count_of(whole), &size, fastest), std::free);
    if (!stream) throw std::bad_alloc();
    packed({reinterpret_cast<const char*>(stream.get()), static_cast<std::size_t>(size)});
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

}  // namespace realmgen
