// Many short lists that never change, end to end, so that they take few lines of the processor's cache.
#pragma once

#include <span>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

template <class T>
class PackedLists {
public:
    explicit PackedLists(const std::vector<std::vector<T>>& lists = {}) {
        for (const std::vector<T>& list : lists) {
            items_.insert(items_.end(), list.begin(), list.end());
            starts_.push_back(count_of(items_));
        }
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::span<const T> operator[](int list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }

private:
    std::vector<T> items_;
    std::vector<int> starts_{0};  ///< Of each list, and then their end.
};

}  // namespace realmgen
