#include "base/zeroed_memory.hpp"

#include <algorithm>
#include <cstdio>

namespace realmgen {

// calloc, unlike new, hands over the system's fresh pages without writing to them.
ZeroedMemory::ZeroedMemory(std::size_t bytes) : block_(std::calloc(std::max<std::size_t>(bytes, 1), 1)) {
    if (block_ == nullptr) {
        static_cast<void>(std::fputs("realmgen: out of memory; try a smaller map\n", stderr));
        std::abort();
    }
}

}  // namespace realmgen
