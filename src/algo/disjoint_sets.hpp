// Union-find with path halving.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace realmgen {

/// A set's root is always its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(int count = 0) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int add() {
        parents_.push_back(static_cast<int>(parents_.size()));
        return parents_.back();
    }

    int root(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    /// False if they were in one set already.
    bool join(int a, int b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

}  // namespace realmgen
