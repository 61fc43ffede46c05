// Runs of random edits, each held to what docs/editing.md promises. It needs only the core.
#pragma once

#include <map>
#include <string>

#include "realmgen/realmgen.hpp"

namespace realmgen::test {

/// How many edits of each action were made, and how many refused.
struct EditTally {
    std::map<std::string_view, int> made;
    int refused = 0;
};

/// What an edit changed that it had no business to. Empty if there is nothing.
std::string breach_of_locality(const World& before, const World& after, const Edit& edit, Area reported);

/// The first broken promise, with the edit that broke it. Empty if there is none.
std::string try_random_edits(const World& world, int seed, int count, EditTally& tally);
/// The same, with days of war in between.
std::string try_random_edits(Campaign campaign, int seed, int count, EditTally& tally);

}  // namespace realmgen::test
