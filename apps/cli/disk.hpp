// The file system, as the host of the formats. Their names for files are paths from the working folder.
#pragma once

#include "formats/host.hpp"

namespace realmgen::cli {

/// It reads pipes too, and its messages name the flags.
const Host& disk();

}  // namespace realmgen::cli
