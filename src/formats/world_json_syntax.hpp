// A world's JSON, parsed but not yet understood.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.hpp"

namespace realmgen {

/// An array in "layers". The map's size may come later in the file, so it is judged afterwards.
struct ParsedLayer {
    std::vector<std::uint16_t> values;     ///< No more than the largest map has.
    std::size_t count = 0;                 ///< Of items in the file.
    std::optional<std::size_t> first_bad;  ///< The first item that no layer could hold.
};

struct ParsedWorld {
    std::shared_ptr<nlohmann::json> tree;  ///< With the layers' arrays left empty, and 12.0 as 12.
    std::map<std::string, ParsedLayer, std::less<>> layers;
};

Result<ParsedWorld> parse_world_json(std::string_view text);
/// Holds only a piece of the text at a time. Gives nothing unless it is valid JSON in UTF-8.
std::optional<ParsedWorld> try_parse_world_json(std::istream& in);

}  // namespace realmgen
