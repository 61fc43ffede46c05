// Runs of equal values.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace realmgen {

/// Where the run that starts at `begin` ends. It compares eight bytes at a time, since runs on a map are long.
template <class T>
int end_of_run(std::span<const T> values, int begin) {
    constexpr int per_word = sizeof(std::uint64_t) / sizeof(T);
    const auto size = static_cast<int>(values.size());
    int end = begin + 1;
    for (; end + per_word <= size; end += per_word) {
        std::uint64_t these = 0;
        std::uint64_t previous = 0;
        std::memcpy(&these, &values[end], sizeof these);
        std::memcpy(&previous, &values[end - 1], sizeof previous);
        if (these != previous) return end + std::countr_zero(these ^ previous) / (64 / per_word);
    }
    while (end < size && values[end] == values[begin]) ++end;
    return end;
}

/// Calls visit(begin, end, value) for each run.
template <class T, class Visit>
void for_each_run(std::span<const T> values, Visit visit) {
    for (int begin = 0; begin < static_cast<int>(values.size());) {
        const int end = end_of_run(values, begin);
        visit(begin, end, values[begin]);
        begin = end;
    }
}

}  // namespace realmgen
