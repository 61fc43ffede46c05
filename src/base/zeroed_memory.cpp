#include "base/zeroed_memory.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace realmgen {
namespace {

/// As new does, so that one handler serves both. It frees some memory, or does not return.
void ask_for_room() {
    if (const std::new_handler handler = std::get_new_handler()) return handler();
    static_cast<void>(std::fputs("realmgen: out of memory; try a smaller map\n", stderr));
    std::abort();
}

#ifdef MADV_HUGEPAGE
constexpr std::size_t huge_page = std::size_t{2} << 20;

/// Faulting in small pages takes longer than most stages take to fill them. `bytes` is a whole number of huge pages.
void* map_huge_pages(std::size_t bytes) {
    void* const mapped = mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return nullptr;
    const std::size_t lead = (huge_page - reinterpret_cast<std::uintptr_t>(mapped) % huge_page) % huge_page;
    std::byte* const block = static_cast<std::byte*>(mapped) + lead;
    if (lead > 0) munmap(mapped, lead);
    munmap(block + bytes, huge_page - lead);
    madvise(block, bytes, MADV_HUGEPAGE);  // Only a hint: small pages serve if it is refused.
    return block;
}
#endif

}  // namespace

ZeroedMemory::ZeroedMemory(std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (bytes >= huge_page / 2) {
        const std::size_t rounded = (bytes + huge_page - 1) / huge_page * huge_page;
        block_ = {map_huge_pages(rounded), Free{rounded}};
    }
#endif
    while (block_ == nullptr) {
        // calloc, unlike new, hands over the system's fresh pages without writing to them.
        block_ = {std::calloc(std::max<std::size_t>(bytes, 1), 1), Free{0}};
        if (block_ == nullptr) ask_for_room();
    }
}

ZeroedMemory::ZeroedMemory(const void* original, std::size_t bytes) {
    // A campaign copies its world every year, and the heap can use the same pages again without clearing them.
    constexpr std::size_t largest_from_heap = std::size_t{4} << 20;
    if (bytes <= largest_from_heap) block_.reset(std::malloc(bytes));
    if (block_ == nullptr) *this = ZeroedMemory(bytes);
    if (bytes > 0) std::memcpy(data(), original, bytes);
}

void ZeroedMemory::Free::operator()(void* block) const {
#ifdef MADV_HUGEPAGE
    if (mapped_bytes > 0) {
        munmap(block, mapped_bytes);
        return;
    }
#endif
    std::free(block);
}

}  // namespace realmgen
