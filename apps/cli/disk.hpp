// The file system, as the host of the formats. Their names for files are paths from the working folder.
#pragma once

#include "formats/host.hpp"

namespace realmgen::cli {

/// It reads pipes too, and its messages name the flags.
const Host& disk();

struct Source {
    std::string name;
    const Host& host;
};

/// For an option that takes "-" for standard input.
Source file_or_standard_input(const std::string& path);

}  // namespace realmgen::cli
