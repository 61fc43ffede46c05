#include "base/hash.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace realmgen {

// Layers are hashed and saved as they lie in memory.
static_assert(std::endian::native == std::endian::little, "realmgen needs a little-endian target");

namespace {

constexpr std::size_t word_size = sizeof(std::uint64_t);

std::uint64_t read_word(const std::byte* at, std::size_t size = word_size) {
    std::uint64_t word = 0;
    std::memcpy(&word, at, size);
    return word;
}

}  // namespace

std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
    // Independent lanes keep the multiplier busy. Every step is a bijection of its lane, so no change is lost.
    constexpr std::size_t lane_count = 8;
    constexpr std::size_t stripe = lane_count * word_size;
    std::uint64_t hash = bytes.size();
    std::size_t offset = 0;
    if (bytes.size() >= stripe) {
        std::array<std::uint64_t, lane_count> lanes{1, 2, 3, 4, 5, 6, 7, 8};
        for (; offset + stripe <= bytes.size(); offset += stripe) {
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                const std::uint64_t product =
                    (lanes[lane] ^ read_word(&bytes[offset + lane * word_size])) * golden_gamma;
                lanes[lane] = product ^ (product >> 29);
            }
        }
        for (const std::uint64_t lane : lanes) hash = hash_combine(hash, lane);
    }
    for (; offset < bytes.size(); offset += word_size) {
        hash = hash_combine(hash, read_word(&bytes[offset], std::min(word_size, bytes.size() - offset)));
    }
    return hash;
}

std::uint64_t hash_text(std::string_view text) {
    return hash_bytes(std::as_bytes(std::span<const char>(text.data(), text.size())));
}

std::string hash_to_text(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4) *digit = "0123456789abcdef"[hash & 15];
    return text;
}

}  // namespace realmgen
