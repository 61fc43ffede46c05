// Large zeroed allocations. Pages that are never written cost nothing.
#pragma once

#include <cstddef>
#include <memory>

namespace realmgen {

class ZeroedMemory {
public:
    ZeroedMemory() = default;
    explicit ZeroedMemory(std::size_t bytes);
    /// Starts as a copy of `original`, and not as zeros.
    ZeroedMemory(const void* original, std::size_t bytes);

    void* data() const { return block_.get(); }

private:
    struct Free {
        std::size_t mapped_bytes;  ///< 0 for a block from the heap.
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Free> block_{nullptr, Free{0}};
};

}  // namespace realmgen
