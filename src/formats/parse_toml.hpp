// What the readers of TOML files share.
#pragma once

#include <toml++/toml.h>

#include <string>

#include "realmgen/result.hpp"

namespace realmgen {

/// `mend` is the advice that follows an error of syntax.
Result<toml::table> parse_toml(const std::string& text, const std::string& path, std::string_view mend);

/// A file that the TOML file at `path` names, as a path from the working folder.
Result<std::string> file_beside(const std::string& path, std::string name);

}  // namespace realmgen
