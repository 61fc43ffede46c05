// A TOML table as dotted keys and their values.
#pragma once

#include "formats/toml/parse_toml.hpp"
#include "formats/toml/written_entry.hpp"

namespace realmgen {

/// Of a number, a flag or a text, and otherwise nothing.
std::optional<std::string> text_in(const toml::node& node);

/// In the order of the file. A value of which `text_of` makes nothing is refused.
Result<std::vector<WrittenEntry>> entries_of(const toml::table& root, const std::string& path,
                                             std::optional<std::string> (*text_of)(const toml::node& node));

}  // namespace realmgen
