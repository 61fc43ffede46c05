// Random draws that are the same on every platform, as the standard library's are not.
#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>
#include <utility>

#include "base/grid.hpp"
#include "base/hash.hpp"

namespace realmgen {

/// SplitMix64. Draw once per statement: compilers order a call's arguments differently.
class Random {
public:
    /// The stream named `label`. Streams of one seed are independent, so drawing from one never moves another.
    Random(std::uint64_t seed, std::string_view label) : state_(hash_combine(mix64(seed), hash_text(label))) {}

    std::uint64_t next64() { return mix64(state_ += golden_gamma); }
    std::uint32_t next32() { return static_cast<std::uint32_t>(next64() >> 32); }

    /// From 0 to `bound` - 1.
    int below(int bound) {
        assert(bound > 0);
        return static_cast<int>((std::uint64_t{next32()} * static_cast<std::uint64_t>(bound)) >> 32);
    }
    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }
    bool chance(int percent) { return below(100) < percent; }

    Point point_in(Extent extent) {
        const int x = below(extent.width);
        return {x, below(extent.height)};
    }

    template <class Container>
    const auto& pick(const Container& items) {
        return items[below(count_of(items))];
    }

    template <class Container>
    void shuffle(Container& items) {
        for (int last = count_of(items) - 1; last > 0; --last) std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace realmgen
