// The compression of GIF (Welch, "A technique for high-performance data compression", 1984; GIF89a, appendix F).
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace realmgen {

/// Every index must be below 2 to the power of `index_bits`, which is from 2 to 8. The codes are not yet in blocks.
std::string pack_lzw(std::span<const std::uint8_t> indices, int index_bits);

}  // namespace realmgen
