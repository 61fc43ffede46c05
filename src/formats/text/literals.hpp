// Values as the text formats spell them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/kinds.hpp"

namespace realmgen {

/// In double quotes, with escapes that both JSON and TOML read.
std::string quote(std::string_view text);

/// A setting's value for JSON or TOML: bare if it is a whole number, and otherwise quoted.
std::string setting_literal(std::string_view value);

/// "#rrggbb".
std::string color_text(Color color);

/// JSON and TOML give a key once. Of two in an edit, the last is the one that counts.
std::map<std::string_view, std::string_view> by_key(const std::vector<Property>& properties);

}  // namespace realmgen
