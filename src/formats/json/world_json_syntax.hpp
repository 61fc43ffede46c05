// A world's JSON, parsed but not yet understood.
#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/status.hpp"
#include "formats/json/layer_json.hpp"

namespace realmgen {

struct ParsedWorld {
    /// With the layers and the arrays of the outermost object left empty, and 12.0 as 12.
    std::shared_ptr<nlohmann::json> tree;
    std::map<std::string, ParsedLayer, std::less<>> layers;
};

/// Takes each item of an array of the outermost object. As a tree, a table would take ten times its room in a world.
using ItemSink = std::function<void(const std::string& array, const nlohmann::json& item)>;

Result<ParsedWorld> parse_world_json(std::string_view text, const ItemSink& sink);
/// Holds only a piece of the text at a time. Gives nothing if it is not JSON in UTF-8, since it cannot say where.
std::optional<Result<ParsedWorld>> try_parse_world_json(std::istream& in, const ItemSink& sink);

}  // namespace realmgen
