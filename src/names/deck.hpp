// Words dealt like cards, so that none comes up again until all the others have.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "names/culture.hpp"

namespace realmgen {

class Deck {
public:
    Deck() = default;
    explicit Deck(WordList list) : list_(list) {}

    std::string_view deal(Random& random) {
        if (left_ == 0) gather();
        const int chosen = random.below(left_--);
        std::swap(cards_[chosen], cards_[left_]);
        return cards_[left_];
    }

private:
    /// A list is split on first use, as a small world never touches most of them.
    void gather() {
        if (!list_.empty()) cards_.reserve(list_.size() / 3);
        while (!list_.empty()) {
            cards_.push_back(list_.substr(0, list_.find(' ')));
            list_.remove_prefix(std::min(list_.size(), cards_.back().size() + 1));
        }
        left_ = count_of(cards_);
    }

    WordList list_;
    std::vector<std::string_view> cards_;
    int left_ = 0;
};

}  // namespace realmgen
