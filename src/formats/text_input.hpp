// Text files, in whichever Unicode form an editor saved them.
#pragma once

#include <cstdint>
#include <string>

#include "base/status.hpp"

namespace realmgen {

/// Reads UTF-8 or UTF-16 of either byte order, with or without a byte-order mark, and gives UTF-8 without one.
/// Line ends are kept. Anything else is refused with its line.
Result<std::string> read_text_file(const std::string& path, std::uintmax_t most_bytes);

}  // namespace realmgen
