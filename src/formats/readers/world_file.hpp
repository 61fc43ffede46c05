// A world from a save file or from its JSON.
#pragma once

#include "formats/json/world_json_reader.hpp"

namespace realmgen {

/// Ends the refusal of a file whose name has neither ending.
inline constexpr std::string_view readable_worlds_note = "Only .realm and .json files can be read";

/// Reads JSON if the name ends in .json, and otherwise a save file, which has no unknown member.
Result<JsonWorld> read_world_file(const std::string& name, const Host& host);

}  // namespace realmgen
