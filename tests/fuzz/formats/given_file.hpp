// Files for the readers, in memory.
#pragma once

#include <string_view>

#include "formats/memory_host.hpp"

namespace realmgen::fuzz {

inline Bytes bytes_of_text(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace realmgen::fuzz
