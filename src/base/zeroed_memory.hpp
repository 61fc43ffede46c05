// Large zeroed allocations. On a big map, page faults cost more than most stages do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace realmgen {

enum class Use : std::uint8_t {
    dense,   ///< Most of it will be touched: ask for huge pages.
    sparse,  ///< Little of it will: small pages, so that the rest costs nothing.
};

class ZeroedMemory {
public:
    ZeroedMemory() = default;
    ZeroedMemory(std::size_t bytes, Use use);

    void* data() const { return start_; }

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    std::unique_ptr<void, Free> block_;
    void* start_ = nullptr;
};

}  // namespace realmgen
