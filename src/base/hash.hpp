// Hashes that are the same on every platform. None is cryptographic.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace realmgen {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014): a bijection that mixes every bit into every other.
constexpr std::uint64_t mix64(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31);
}

inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15ULL;

constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    return mix64((hash + golden_gamma) ^ value);
}

/// A cheap hash of a lattice point, for noise and for per-tile variety.
constexpr std::uint32_t hash_point(std::uint32_t seed, int x, int y) {
    std::uint32_t hash = seed + static_cast<std::uint32_t>(x) * 0x9E3779B1U;
    hash ^= static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    hash = (hash ^ (hash >> 16)) * 0x7FEB352DU;
    hash = (hash ^ (hash >> 15)) * 0x846CA68BU;
    return hash ^ (hash >> 16);
}

/// Any change within one aligned 8-byte word is certain to change the result.
std::uint64_t hash_bytes(std::span<const std::byte> bytes);
std::uint64_t hash_text(std::string_view text);

/// Sixteen lower-case hex digits.
std::string hash_to_text(std::uint64_t hash);

}  // namespace realmgen
