// Worlds and campaigns from files.
#pragma once

#include <optional>
#include <string>

#include "realmgen/campaign.hpp"

namespace realmgen {

struct Save {
    World world;
    std::optional<Campaign> campaign;
};

/// Reads a save file, whatever it is called.
Result<Save> read_save(const std::string& path);

}  // namespace realmgen
