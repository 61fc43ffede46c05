// Whole files, read with errors that name the path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "base/status.hpp"

namespace realmgen {

/// Reads pipes too. Refuses more than `most_bytes`.
Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::uintmax_t most_bytes);

}  // namespace realmgen
