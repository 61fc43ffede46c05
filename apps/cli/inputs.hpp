// Worlds and campaigns from files.
#pragma once

#include <optional>
#include <string>

#include "realmgen/campaign.hpp"

namespace realmgen::cli {

struct Save {
    World world;
    std::optional<Campaign> campaign;
    std::string unknown_member{};  ///< Of a world's JSON: the first that was passed over.
};

/// Reads a world's JSON if the name ends in .json, and otherwise a save file.
Result<Save> read_save(const std::string& path);

}  // namespace realmgen::cli
