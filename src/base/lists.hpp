// Questions about whole lists. Each call of a standard algorithm instantiates many functions, which slows the build.
#pragma once

#include <utility>
#include <vector>

#include "base/function_ref.hpp"

namespace realmgen {

/// The list's end, if no item passes.
constexpr auto find_if(auto&& list, auto test) {
    auto item = list.begin();
    while (item != list.end() && !test(*item)) ++item;
    return item;
}

constexpr bool any_of(const auto& list, auto test) {
    for (const auto& item : list) {
        if (test(item)) return true;
    }
    return false;
}

constexpr bool all_of(const auto& list, auto test) {
    for (const auto& item : list) {
        if (!test(item)) return false;
    }
    return true;
}

constexpr bool none_of(const auto& list, auto test) { return !any_of(list, test); }

/// For short lists.
inline bool is_listed(const std::vector<int>& ids, int id) {
    bool found = false;
    for (const int each : ids) found |= each == id;
    return found;
}

/// The numbers below `count`, sorted. Equals keep their order.
std::vector<std::size_t> stable_order(std::size_t count, FunctionRef<bool(std::size_t, std::size_t)> is_before);

/// Slower than std::stable_sort, so not for a list of tiles.
template <class T>
void sort_stably(std::vector<T>& list, auto is_before) {
    const std::vector<std::size_t> order = stable_order(
        list.size(), [&](std::size_t one, std::size_t other) { return is_before(list[one], list[other]); });
    std::vector<T> sorted;
    sorted.reserve(list.size());
    for (const std::size_t place : order) sorted.push_back(std::move(list[place]));
    list.swap(sorted);
}

/// As std::partition_point, but it halves the list without a branch, which the processor could not foresee.
auto first_failing(auto& list, auto test) {
    auto first = list.begin();
    auto left = list.end() - first;
    for (; left > 1; left -= left / 2) first += test(first[left / 2 - 1]) ? left / 2 : 0;
    return first + (left == 1 && test(*first) ? 1 : 0);
}

inline void insert_in_order(std::vector<int>& ids, int id) {
    ids.insert(first_failing(ids, [id](int each) { return each < id; }), id);
}

}  // namespace realmgen
