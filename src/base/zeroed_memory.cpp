#include "base/zeroed_memory.hpp"

#include <algorithm>
#include <cstdio>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace realmgen {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

#ifdef MADV_HUGEPAGE
constexpr bool has_huge_pages = true;
void advise_huge_pages(void* start, std::size_t bytes) { madvise(start, bytes, MADV_HUGEPAGE); }
#else
constexpr bool has_huge_pages = false;
void advise_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}
#endif

}  // namespace

ZeroedMemory::ZeroedMemory(std::size_t bytes, Use use) {
    const bool huge = has_huge_pages && use == Use::dense && bytes >= huge_page;
    std::size_t room = std::max<std::size_t>(bytes, 1) + (huge ? huge_page : 0);
    // calloc, unlike new, hands over the system's fresh pages without writing to them.
    block_.reset(std::calloc(room, 1));
    start_ = block_.get();
    if (start_ == nullptr) {
        static_cast<void>(std::fputs("realmgen: out of memory; try a smaller map\n", stderr));
        std::abort();
    }
    if (huge && std::align(huge_page, bytes, start_, room) != nullptr) advise_huge_pages(start_, bytes);
}

}  // namespace realmgen
