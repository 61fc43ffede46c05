// Worlds from files.
#pragma once

#include <string>

#include "realmgen/world.hpp"

namespace realmgen {

/// Reads a save file, whatever it is called.
Result<World> read_world(const std::string& path);

}  // namespace realmgen
