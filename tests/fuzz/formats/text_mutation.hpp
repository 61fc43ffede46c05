// Changes to JSON and TOML that mostly leave the syntax whole.
#pragma once

#include <span>
#include <string>

#include "base/bytes.hpp"
#include "base/random.hpp"

namespace realmgen::fuzz {

/// Replaces a number, a string or a word, or moves lines about. `words` are what the format knows, without quotes.
Bytes mutate_text(const Bytes& file, std::span<const std::string> words, Random& random);

}  // namespace realmgen::fuzz
