#include "base/lists.hpp"

#include <algorithm>
#include <numeric>

namespace realmgen {

std::vector<std::size_t> stable_order(std::size_t count, FunctionRef<bool(std::size_t, std::size_t)> is_before) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t one, std::size_t other) { return is_before(one, other); });
    return order;
}

}  // namespace realmgen
