// Files with one JSON object a line, as people and their scripts write them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "realmgen/result.hpp"

namespace realmgen {

/// What the lines of a file are.
struct LineKind {
    std::string_view noun;  ///< With its article, such as "an order".
    std::string_view example;
    /// In bytes. This also bounds how deep a line can nest, and the parser does not recurse.
    std::size_t longest = 0;
};

/// Refuses a member that is given twice.
Result<nlohmann::json> parse_json_line(std::string_view line, const LineKind& kind);

/// Removes the lines up to the first that is not blank, and adds them to `number`. Empty at the end of the text.
std::string_view take_json_line(std::string_view& text, int& number);
/// Those that are not blank.
std::size_t count_json_lines(std::string_view text);

/// Trimmed and composed. Nothing if it has a control character.
std::optional<std::string> plain_line(std::string_view text);

}  // namespace realmgen
