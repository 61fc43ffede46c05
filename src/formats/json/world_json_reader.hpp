// A world from its JSON, which anyone may have edited.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "formats/host.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

struct JsonWorld {
    World world;
    std::string unknown_member;  ///< The first that is not part of the format, and so not of the world. May be empty.
};

/// The world is safe to use, but may break the game's rules: see check_world().
Result<JsonWorld> read_world_json(const std::string& path, const Host& host);

/// Each value is judged alone; validate() judges the whole.
Result<Recipe> read_recipe_json(const nlohmann::json& json);

}  // namespace realmgen
