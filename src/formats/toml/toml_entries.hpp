// A TOML table as dotted keys and their values.
#pragma once

#include "base/function_ref.hpp"
#include "formats/toml/parse_toml.hpp"
#include "formats/toml/written_entry.hpp"

namespace realmgen {

/// Of a number, a flag or a text, and otherwise nothing.
std::optional<std::string> text_in(const toml::node& node);

Error wrong_kind_of_value(std::string_view origin, std::string_view key);

/// Sees each value before it becomes text, and may refuse it.
using EntryScreen = FunctionRef<Status(const std::string& key, const toml::node& node, const std::string& origin)>;

/// In the order of the file. A value of which `text_of` makes nothing is refused.
Result<std::vector<WrittenEntry>> entries_of(const toml::table& root, const std::string& path,
                                             std::optional<std::string> (*text_of)(const toml::node& node),
                                             EntryScreen screen = {});

}  // namespace realmgen
