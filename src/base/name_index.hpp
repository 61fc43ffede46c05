// Finds known names in a sentence.
#pragma once

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace realmgen {

/// A name counts only as whole words, and the longest wins, so "Ash" is found in neither "Ashby" nor "Ash Vale".
template <class Meaning>
class NameIndex {
public:
    /// The name must outlive the index. Of equal names, the first is found.
    void add(std::string_view name, Meaning meaning) {
        if (!name.empty()) by_word_.emplace(first_word_of(name), std::pair(name, meaning));
    }

    /// Takes a name from the front of a text that is not empty, or else a word, whose meaning is then Meaning{}.
    std::pair<std::string_view, Meaning> take_from(std::string_view& text) const {
        std::pair<std::string_view, Meaning> longest{};
        const std::string_view word = first_word_of(text);
        for (auto [found, end] = by_word_.equal_range(word); found != end; ++found) {
            const std::string_view name = found->second.first;
            const bool fits = text.starts_with(name) && (text.size() == name.size() || !is_in_word(text[name.size()]));
            if (fits && name.size() > longest.first.size()) longest = found->second;
        }
        if (longest.first.empty()) longest.first = word;
        text.remove_prefix(longest.first.size());
        return longest;
    }

private:
    /// Or else the one character that is no part of a word.
    static std::string_view first_word_of(std::string_view text) {
        const auto letters = std::find_if_not(text.begin(), text.end(), is_in_word) - text.begin();
        return text.substr(0, std::max<std::size_t>(letters, 1));
    }

    std::multimap<std::string_view, std::pair<std::string_view, Meaning>> by_word_;
};

}  // namespace realmgen
