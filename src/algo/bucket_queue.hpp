// The priority queue of Dial's algorithm (1969), for searches whose steps cost small whole numbers.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <vector>

namespace realmgen {

/// Items come out cheapest first, and the newest of equals first, on every platform.
template <class Item>
class BucketQueue {
public:
    /// No item may cost less than the last one taken, or more than `widest_step` above it.
    explicit BucketQueue(int widest_step)
        : buckets_(std::size_t{2} << (31 - std::countl_zero(static_cast<unsigned>(widest_step) | 1U))),
          mask_(static_cast<int>(buckets_.size()) - 1) {}

    bool empty() const { return size_ == 0; }
    /// Of the last item taken.
    int cost() const { return cost_; }

    void restart(int cost) {
        while (size_ > 0) {
            std::vector<Item>& bucket = buckets_[cost_++ & mask_];
            size_ -= bucket.size();
            bucket.clear();
        }
        cost_ = cost;
    }

    void push(int cost, Item item) {
        assert(cost >= cost_ && cost - cost_ <= mask_);
        buckets_[cost & mask_].push_back(item);
        ++size_;
    }

    /// The item that comes out after so many others, if it costs the same as the last one and no more are pushed.
    const Item* peek(std::size_t others) const {
        const std::vector<Item>& bucket = buckets_[cost_ & mask_];
        return others < bucket.size() ? &bucket[bucket.size() - 1 - others] : nullptr;
    }

    Item pop() {
        assert(!empty());
        while (buckets_[cost_ & mask_].empty()) ++cost_;
        std::vector<Item>& bucket = buckets_[cost_ & mask_];
        const Item item = bucket.back();
        bucket.pop_back();
        --size_;
        return item;
    }

private:
    std::vector<std::vector<Item>> buckets_;
    int mask_;
    int cost_ = 0;
    std::size_t size_ = 0;
};

}  // namespace realmgen
