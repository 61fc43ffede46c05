// Large zeroed allocations. Pages that are never touched cost nothing.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace realmgen {

class ZeroedMemory {
public:
    ZeroedMemory() = default;
    explicit ZeroedMemory(std::size_t bytes);

    void* data() const { return block_.get(); }

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    std::unique_ptr<void, Free> block_;
};

}  // namespace realmgen
