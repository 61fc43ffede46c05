// All that the formats need of compression. A build with no zlib or libdeflate uses deflate_stb.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace realmgen {

/// The bytes last only for the call.
using ByteSink = std::function<void(std::string_view bytes)>;

/// Gives `packed` one zlib stream of `bytes`, in one piece.
void deflate_whole(std::string_view bytes, const ByteSink& packed);

/// Gives `packed` one zlib stream, in pieces, of all that `produce` feeds to its sink. It is slower than
/// deflate_whole(), but its memory does not grow with the input.
void deflate_pieces(const std::function<void(const ByteSink& feed)>& produce, const ByteSink& packed);

/// The CRC-32 of some bytes, whose own is `crc`, followed by `bytes`. That of no bytes is 0.
std::uint32_t extend_crc32(std::uint32_t crc, std::string_view bytes);

}  // namespace realmgen
