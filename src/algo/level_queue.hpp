// A priority queue for 16-bit levels that takes them in any order, in constant time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

/// The lowest level comes out first, and the newest of equals first.
template <class Item>
class LevelQueue {
public:
    bool empty() const { return size_ == 0; }

    void push(std::uint16_t level, Item item) {
        int slot = free_;
        if (slot == 0) {
            slot = count_of(entries_);
            entries_.emplace_back();
        } else {
            free_ = entries_[slot].next;
        }
        entries_[slot] = {item, heads_[level]};
        heads_[level] = slot;
        used_levels_[level / 64] |= bit(level);
        used_words_[level / 4096] |= bit(level / 64);
        used_groups_ |= bit(level / 4096);
        ++size_;
    }

    int lowest_level() const {
        const int group = std::countr_zero(used_groups_);
        const int word = group * 64 + std::countr_zero(used_words_[group]);
        return word * 64 + std::countr_zero(used_levels_[word]);
    }

    Item pop() {
        const int level = lowest_level();
        const int slot = heads_[level];
        Entry& entry = entries_[slot];
        heads_[level] = entry.next;
        if (entry.next == 0 && (used_levels_[level / 64] ^= bit(level)) == 0 &&
            (used_words_[level / 4096] ^= bit(level / 64)) == 0) {
            used_groups_ ^= bit(level / 4096);
        }
        entry.next = free_;
        free_ = slot;
        --size_;
        return entry.item;
    }

private:
    struct Entry {
        Item item{};
        int next = 0;
    };

    static std::uint64_t bit(int index) { return std::uint64_t{1} << (index & 63); }

    std::vector<Entry> entries_{1};  ///< Slot 0 stands for none.
    std::vector<int> heads_ = std::vector<int>(65536);
    std::array<std::uint64_t, 1024> used_levels_{};
    std::array<std::uint64_t, 16> used_words_{};
    std::uint64_t used_groups_ = 0;
    int free_ = 0;
    int size_ = 0;
};

}  // namespace realmgen
