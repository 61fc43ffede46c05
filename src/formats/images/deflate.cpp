// libdeflate is the faster, but only zlib can stream.
#include "formats/images/deflate.hpp"

#include <libdeflate.h>

#define ZLIB_CONST
#include <zlib.h>

#include <cassert>
#include <memory>
#include <new>
#include <string>

#include "base/zeroed_memory.hpp"

namespace realmgen {
namespace {

constexpr int compression_level = 1;  // Higher levels cost much time and save only a few percent on our pictures.

}  // namespace

void deflate_whole(std::string_view bytes, const ByteSink& packed) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(compression_level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const ZeroedMemory buffer(room);  // Only the pages that get written cost anything.
    const std::size_t size =
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), buffer.data(), room);
    assert(size > 0);  // 0 is for too little room.
    packed({static_cast<const char*>(buffer.data()), size});
}

void deflate_pieces(const std::function<void(const ByteSink& feed)>& produce, const ByteSink& packed) {
    z_stream stream{};
    if (deflateInit(&stream, compression_level) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> closer(&stream, deflateEnd);
    std::string buffer(1 << 16, '\0');
    const auto push = [&](std::string_view bytes, int flush) {
        stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        do {
            stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
            stream.avail_out = static_cast<uInt>(buffer.size());
            // Z_BUF_ERROR only means that there was nothing left to do.
            [[maybe_unused]] const int outcome = deflate(&stream, flush);
            assert(outcome != Z_STREAM_ERROR);
            if (stream.avail_out < buffer.size()) packed({buffer.data(), buffer.size() - stream.avail_out});
        } while (stream.avail_out == 0);
    };
    produce([&](std::string_view bytes) { push(bytes, Z_NO_FLUSH); });
    push({}, Z_FINISH);
}

std::uint32_t extend_crc32(std::uint32_t crc, std::string_view bytes) {
    // A null pointer would start the sum afresh.
    return bytes.empty() ? crc : libdeflate_crc32(crc, bytes.data(), bytes.size());
}

}  // namespace realmgen
