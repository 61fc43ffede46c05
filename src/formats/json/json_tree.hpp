// JSON that a person wrote, as a tree.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "realmgen/result.hpp"

namespace realmgen {

/// Each takes tens of bytes in a tree, however few it takes in the text.
inline constexpr std::size_t most_tree_values = 10'000'000;

struct JsonTreeRules {
    std::size_t deepest = SIZE_MAX;
    /// The refusal of bad syntax has its cause between these.
    std::string_view before_cause{};
    std::string_view after_cause{};
};

/// Also refuses a key that is given twice, of which the parser would silently keep the last.
Result<nlohmann::json> parse_json_tree(std::string_view text, const JsonTreeRules& rules);

}  // namespace realmgen
