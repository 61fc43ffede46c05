// What the determinism test works out, to be held against the files beside it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace realmgen {

/// In a file, the line "subject part value". None of the three has a space in it.
struct Finding {
    std::string subject;
    std::string part;
    std::string value;

    std::string key() const { return subject + ' ' + part; }
};

struct Findings {
    std::vector<Finding> frozen;        ///< No release may change these.
    std::vector<Finding> this_release;  ///< These must only be the same on every platform.
};

inline std::string hash_of_save(const std::vector<std::uint8_t>& bytes) {
    return hash_to_text(hash_bytes(std::as_bytes(std::span(bytes))));
}

/// Each edition's recipes after every stage, and their battlefields.
void find_worlds(Findings& findings);
void find_huge_worlds(Findings& findings);
/// The defaults, word lists and costs, of which any few worlds show only a part.
void find_edition_data(Findings& findings);
void find_campaigns(Findings& findings);
/// Random edits on worlds and campaigns. A later release may repair differently.
void find_edits(Findings& findings);
/// A later release may derive them differently.
void find_hexes(Findings& findings);
/// What the saves of released versions hold. `folder` is tests/releases.
void find_stored_saves(const std::string& folder, Findings& findings);

}  // namespace realmgen
