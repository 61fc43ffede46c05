// Whole files, read with errors that name the path.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "realmgen/result.hpp"

namespace realmgen {

/// Reads pipes too. Refuses more than `most_bytes`.
Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::uintmax_t most_bytes);

}  // namespace realmgen
