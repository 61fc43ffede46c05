// Where each cell's water goes: a tree grown up from the outlets, lowest cell first (Barnes, Lehman and Mulla,
// "Priority-Flood", 2014). As in Amit Patel's mapgen4, hollows are not filled first, so water crosses them by their
// lowest ground and not in parallel lines.
#pragma once

#include <cstdint>
#include <vector>

#include "base/layer.hpp"

namespace realmgen {

struct Drainage {
    /// The cell that each drains into. An outlet drains into itself.
    Layer<int> receiver;
    /// All cells but the outlets, each after its receiver.
    std::vector<int> upstream_order;

    /// Adds each cell's value to all the cells downstream of it.
    void accumulate(Layer<int>& flow) const {
        for (auto cell = upstream_order.rbegin(); cell != upstream_order.rend(); ++cell)
            flow[receiver[*cell]] += flow[*cell];
    }
};

enum class EdgeOutlets : std::uint8_t {
    lowest,  ///< One on each long stretch of the edge, which makes for long valleys.
    all,
};

/// Cells of height 0 are outlets, and so are cells on the grid's edge.
/// Each square of cells is joined along one diagonal, picked by `seed`: courses cannot cross, and favour no direction.
Drainage find_drainage(const Layer<std::uint16_t>& heights, EdgeOutlets edge, std::uint32_t seed);

}  // namespace realmgen
