// Deals names from a recipe's own word lists, each once.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "names/namer.hpp"
#include "realmgen/story.hpp"

namespace realmgen {

class WordDeck {
public:
    WordDeck(WordLists words, Random& random) : words_(std::move(words)) {
        for (auto* list : {&words_.names, &words_.prefixes, &words_.suffixes}) random.shuffle(*list);
    }

    /// Empty once the lists are used up.
    std::string deal(Namer& namer) {
        const std::uint64_t wholes = words_.names.size();
        const std::uint64_t prefixes = words_.prefixes.size();
        while (next_ < wholes + prefixes * words_.suffixes.size()) {
            const std::uint64_t turn = next_++;
            std::string name = turn < wholes ? words_.names[static_cast<std::size_t>(turn)] : join(turn - wholes);
            if (!name.empty() && namer.reserve(name)) return name;
        }
        return {};
    }

private:
    /// Both parts change from one name to the next, and every pair comes once.
    std::string join(std::uint64_t turn) const {
        const std::uint64_t prefix = turn % words_.prefixes.size();
        const std::uint64_t suffix = (prefix + turn / words_.prefixes.size()) % words_.suffixes.size();
        return words_.prefixes[static_cast<std::size_t>(prefix)] + words_.suffixes[static_cast<std::size_t>(suffix)];
    }

    WordLists words_;
    std::uint64_t next_ = 0;
};

}  // namespace realmgen
