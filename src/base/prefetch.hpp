// A hint for memory that will be needed soon, in an order that the processor cannot foresee.
#pragma once

#include <cstddef>
#include <cstdint>

namespace realmgen {

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
    // GCC takes a function that only prefetches for one without effect, and drops the calls to it.
    __asm__ volatile("");
#endif
}

/// For a record that is larger than a line of the cache.
void prefetch_whole(const auto& record) {
    constexpr std::size_t line = 64;
    for (std::size_t at = 0; at < sizeof record; at += line) prefetch(reinterpret_cast<const char*>(&record) + at);
}

/// For a list that is one of too many being filled for the processor to follow. It may well end before there.
inline void prefetch_beyond(const void* last) {
    constexpr std::uintptr_t lead = 96;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past the end.
    prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(last) + lead));
}

}  // namespace realmgen
