// All that the formats need of compression. A build with no ISA-L uses deflate_stb.cpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/function_ref.hpp"
#include "base/workers.hpp"

namespace realmgen {

/// The bytes last only for the call.
using ByteSink = FunctionRef<void(std::string_view bytes)>;
/// Feeds all the bytes of one piece.
using PieceSource = FunctionRef<void(int piece, ByteSink feed)>;

/// Gives `packed` one zlib stream of `count` pieces, which are made and packed side by side. It is called in order, by
/// one thread at a time. Only the pieces that wait their turn are held, and the bytes do not depend on the workers.
void deflate_pieces(int count, PieceSource produce, ByteSink packed, const Workers& workers = {});

/// The CRC-32 of some bytes, whose own is `crc`, followed by `bytes`. That of no bytes is 0.
std::uint32_t extend_crc32(std::uint32_t crc, std::string_view bytes);

}  // namespace realmgen
